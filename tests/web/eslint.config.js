import js from "@eslint/js";
import globals from "globals";

export default [
    js.configs.recommended,
    {
        rules: {
            eqeqeq: "error",
            "max-len": ["error", 100],
            "no-eval": "error",
            "no-shadow": "error",
            "no-var": "error",
            "prefer-const": "error",
            // A scene's text must stay text.
            "no-restricted-properties": ["error", { property: "innerHTML" },
                { property: "outerHTML" }, { property: "insertAdjacentHTML" }],
        },
    },
    { files: ["src/**"], languageOptions: { globals: globals.browser } },
    { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
