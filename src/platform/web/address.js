/** The address's fragment, and what this entry of the tab's history needs after a reload. */

/** @import { Address, Core } from "./core.js" */

/**
 * @param {Core} core
 * @param {(path: string) => boolean} canOpen Storage may have had no room for a file.
 */
export function createAddress(core, canOpen) {
    const [base] = location.href.split("#");
    // The program's first event replaces the note.
    const { keptWork = "", path = "", course = "" } = history.state ?? {};
    const fragment = () => core.lend(location.hash.slice(1));

    /**
     * @param {{ keptWork: string, path: string, course: string } | null} note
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
        core.c.page_resume(core.page, fragment(), core.lend(keptWork),
            core.lend(canOpen(path) ? path : ""), core.lend(course));
        addEventListener("hashchange", () => core.c.page_follow_link(core.page, fragment()));
    }

    const imports = {
        /** @param {Address} address */
        setFragment(address) {
            const text = core.text(address);
            replace(history.state, text ? `${base}#${text}` : base);
        },

        /** @type {(keptWork: Address, path: Address, course: Address) => void} */
        note(...texts) {
            const [copy, folder, inUse] = texts.map((text) => core.text(text));
            replace({ keptWork: copy, path: folder, course: inUse }, location.href);
        },
    };
    return { imports, listen, base };
}
