/** The address's fragment, and what this entry of the tab's history needs after a reload. */

/** @import { Address, Core } from "./core.js" */

/** @param {Core} core */
export function createAddress(core) {
    const [base] = location.href.split("#");
    const fragment = () => core.lend(location.hash.slice(1));

    /**
     * @param {string} keptWork
     * @param {string} address
     */
    function replace(keptWork, address) {
        try {
            history.replaceState(keptWork, "", address);
        } catch {
            // A sandboxed frame may not, and nobody sees its address.
        }
    }

    function listen() {
        core.c.page_resume(core.page, fragment(), core.lend(history.state ?? ""));
        addEventListener("hashchange", () => core.c.page_follow_link(core.page, fragment()));
    }

    const imports = {
        /** @param {Address} address */
        setFragment(address) {
            const text = core.text(address);
            replace(history.state, text ? `${base}#${text}` : base);
        },

        /** @param {Address} name */
        setKeptWork(name) {
            replace(core.text(name), location.href);
        },
    };
    return { imports, listen, base };
}
