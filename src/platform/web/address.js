/** The address's fragment, and what this entry of the tab's history needs after a reload. */

/** @import { Address, Core } from "./core.js" */

/** @param {Core} core */
export function createAddress(core) {
    const [base] = location.href.split("#");
    const fragment = () => core.lend(location.hash.slice(1));

    /**
     * @param {{ keptWork: string, course: string } | null} note
     * @param {string} address
     */
    function replace(note, address) {
        try {
            history.replaceState(note, "", address);
        } catch {
            // A sandboxed frame may not, and nobody sees its address.
        }
    }

    function listen() {
        const { keptWork = "", course = "" } = history.state ?? {};
        core.c.page_resume(core.page, fragment(), core.lend(keptWork), core.lend(course));
        addEventListener("hashchange", () => core.c.page_follow_link(core.page, fragment()));
    }

    const imports = {
        /** @param {Address} address */
        setFragment(address) {
            const text = core.text(address);
            replace(history.state, text ? `${base}#${text}` : base);
        },

        /** @type {(keptWork: Address, course: Address) => void} */
        note(keptWork, course) {
            replace({ keptWork: core.text(keptWork), course: core.text(course) }, location.href);
        },
    };
    return { imports, listen, base };
}
