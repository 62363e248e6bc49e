/** Keys, the on-screen keyboard and the clipboard. */

/** @import { Address, Core } from "./core.js" */

/** An on-screen keyboard tells of Backspace only if there is something to delete. */
const PADDING = " ".repeat(200);

/**
 * As ui/input.h has them. Windows reports AltGr as Ctrl and Alt.
 * @param {KeyboardEvent | MouseEvent} event
 */
export function modifiersOf(event) {
    const shift = event.shiftKey ? 1 : 0;
    if (event.getModifierState("AltGraph")) return shift;
    return shift | (event.ctrlKey || event.metaKey ? 2 : 0) | (event.altKey ? 4 : 0);
}

/** On a keyboard with another alphabet, V is known by its place. @param {KeyboardEvent} event */
function mayPaste({ key, code, ctrlKey, metaKey, shiftKey }) {
    return ctrlKey || metaKey ? /^v$/i.test(key) || code === "KeyV" : shiftKey && key === "Insert";
}

/**
 * @param {Core} core
 * @param {HTMLCanvasElement} screen
 * @param {HTMLInputElement} field Unseen. Focusing it brings up an on-screen keyboard.
 * @param {() => boolean} isReading Whether the focus is in the HTML of reader.js, which keeps it.
 */
export function createKeyboard(core, screen, field, isReading) {
    /** What the field held when it was last relayed. */
    let relayed = "";
    let followsEscape = false;
    /** Until an embedded figure is used, the focus belongs to the page around it. */
    let mayTakeFocus = window === top;
    /** What had the focus before the field took it for a paste. @type {Element | null} */
    let lender = null;

    /** A browser need not paste unless something editable has the focus. */
    function borrowFocus() {
        if (document.activeElement?.matches(":read-write")) return;
        lender = document.activeElement;
        field.focus();
    }

    function returnFocus() {
        if (lender && document.activeElement === field)
            (lender instanceof HTMLElement && lender !== document.body ? lender : screen).focus();
        lender = null;
    }

    /** @param {KeyboardEvent} event */
    function relayKey(event) {
        // Tab selects, so Esc and then Tab is the keyboard's way out of the page.
        const leaves = followsEscape && event.key === "Tab";
        if (event.key !== "Shift") followsEscape = event.key === "Escape";
        if (event.isComposing || leaves) return;
        if (core.c.page_key(core.page, core.lend(event.key), core.lend(event.code),
            modifiersOf(event), event.repeat))
            event.preventDefault();
        else if (mayPaste(event)) borrowFocus();
    }

    /** On-screen keyboards and input methods rewrite the field's end, and name no keys. */
    function relayField() {
        const before = [...relayed], after = [...field.value];
        relayed = field.value;
        let same = 0;
        while (same < before.length && before[same] === after[same]) same++;
        for (let i = same; i < before.length; i++)
            core.c.page_key(core.page, core.lend("Backspace"), core.lend(""), 0, false);
        if (same < after.length) core.c.page_type(core.page, core.lend(after.slice(same).join("")));
    }

    function listen() {
        addEventListener("keydown", relayKey);
        addEventListener("keyup", returnFocus);
        addEventListener("mousedown", () => (followsEscape = false));
        for (const type of ["pointerdown", "keydown"])
            addEventListener(type, () => (mayTakeFocus = true), { capture: true });
        field.addEventListener("input", relayField);
        // A screen reader has a labelled field of its own, and need not meet this one in passing.
        field.addEventListener("blur", () => (field.ariaHidden = String(document.hasFocus())));
        addEventListener("paste", (event) => {
            event.preventDefault();
            returnFocus();
            core.c.page_paste(core.page, core.lend(event.clipboardData?.getData("text") ?? ""));
        });
    }

    const imports = {
        /** Unlike navigator.clipboard, it works in frames and over HTTP. @param {Address} text */
        copy(text) {
            const { activeElement } = document;
            const focused = activeElement === field || isReading() ? activeElement : screen;
            const source = document.createElement("textarea");
            Object.assign(source, { value: core.text(text), readOnly: true, className: "unseen" });
            document.body.append(source);
            source.select();
            document.execCommand("copy");
            source.remove();
            if (focused === field) field.ariaHidden = "false";
            if (focused instanceof HTMLElement) focused.focus();
        },

        /** For a tablet. After a refusal the keys still paste, as the program has said. */
        requestPaste() {
            navigator.clipboard?.readText().then(
                (text) => core.c.page_paste(core.page, core.lend(text)), () => {});
        },

        /** @param {number} isTyping */
        setTyping(isTyping) {
            if (isReading()) return;
            if (isTyping && mayTakeFocus) {
                field.ariaHidden = "false";
                field.value = relayed = PADDING;
                field.focus();
            } else if (document.activeElement === field) {
                screen.focus();
            }
        },
    };
    return { imports, listen };
}
