/**
 * What a screen reader finds: the frame's blocks as real HTML, out of sight behind the canvas.
 *
 * The program writes each region's HTML afresh, in explain/html.c. This file changes only what
 * differs from the last time, so that the focus and a reader's place survive. It also reads out
 * what is new, and hands the use of a control back to the program.
 */

/** @import { Address, Core } from "./core.js" */

/** A screen reader is told where things came to rest, so no frame of a drag pays for the HTML. */
const REST_MILLISECONDS = 300;

const CONTROL = "[data-action]";

/** What is read out when it is new. The words are the ids of blocks. */
const NEWS = [
    "h2", "[data-id=answer] p", "[data-done]", "#overlay [aria-current]",
    "[data-id=course-commands] [data-primary]",
    ...["notice", "dialog-detail", "selection", "area", "prompt", "reply", "caption"]
        .map((id) => `[data-id=${id}] p`),
].join();

/* ---- Updating in place ---- */

/**
 * What tells a control, or anything that holds one, from its siblings. It is "" for mere words.
 * @param {Node} node
 */
function identityOf(node) {
    if (!(node instanceof HTMLElement)) return "";
    const control = node.matches(CONTROL) ? node : node.querySelector(CONTROL);
    if (!control) return "";
    return `${node.nodeName} ${node.dataset.id ?? control.getAttribute("data-action")}`;
}

/**
 * @param {Node} node
 * @param {Node} model Of the same kind.
 */
function updateNode(node, model) {
    if (!(node instanceof Element && model instanceof Element)) {
        if (node.nodeValue !== model.nodeValue) node.nodeValue = model.nodeValue;
        return;
    }
    for (const name of node.getAttributeNames())
        if (!model.hasAttribute(name) && name !== "tabindex") node.removeAttribute(name);
    for (const { name, value } of model.attributes)
        if (node.getAttribute(name) !== value) node.setAttribute(name, value);
    if (node instanceof HTMLInputElement && node.value !== node.defaultValue)
        node.value = node.defaultValue;
    updateChildren(node, model);
}

/**
 * A node that is kept is never moved, since moving it would take the focus from it.
 * @param {Element} parent
 * @param {Element} model It loses the children that the parent lacked.
 */
function updateChildren(parent, model) {
    const wanted = [...model.childNodes], identities = wanted.map(identityOf);
    const old = [...parent.childNodes].map((node) => ({ node, identity: identityOf(node) }));
    wanted.forEach((child, i) => {
        // Words may be dropped on the way to a match, but no control that is still wanted.
        const place = old.findIndex(({ node, identity }) => identity
            ? identities.includes(identity, i)
            : !identities[i] && node.nodeName === child.nodeName);
        if (place < 0 || old[place].identity !== identities[i]) {
            parent.insertBefore(child, old[0]?.node ?? null);
            return;
        }
        for (const { node } of old.splice(0, place)) node.remove();
        updateNode(old.splice(0, 1)[0].node, child);
    });
    for (const { node } of old) node.remove();
}

/**
 * An overlay's first block is its title, whose id says what kind it is.
 * @param {HTMLElement} overlay
 * @param {HTMLElement} model
 */
function nameOverlay(overlay, model) {
    const title = model.firstElementChild;
    const isMenu = title?.getAttribute("data-id") === "menu";
    overlay.hidden = !title;
    overlay.setAttribute("role", isMenu ? "menu" : "dialog");
    overlay.setAttribute("aria-label", title?.textContent ?? "");
    // A menu may hold nothing but its items.
    if (isMenu) title?.remove();
}

/* ---- The reader's part of the page ---- */

/**
 * @param {Core} core
 * @param {HTMLElement} root Its children are the regions, in the order of ui/frame.h.
 * @param {HTMLElement} overlay One of them.
 * @param {HTMLElement} news The live region.
 */
export function createReader(core, root, overlay, news) {
    const regions = /** @type {HTMLElement[]} */ ([...root.children]);
    let rest = 0;
    /** The news that was there the last time. @type {Set<string>} */
    let known = new Set();
    /** Where the focus goes back to when the overlay closes. @type {HTMLElement | null} */
    let opener = null;

    const hasFocus = () => root.contains(document.activeElement);

    /** @param {Element} within */
    const controlsOf = (within) =>
        /** @type {HTMLElement[]} */ ([...within.querySelectorAll(CONTROL)]);

    /** Someone who can see must not have to tab through controls that cannot be seen. */
    function setTabStops(areStops = hasFocus()) {
        for (const control of controlsOf(root)) control.tabIndex = areStops ? 0 : -1;
    }

    function announce() {
        const now = new Set([...root.querySelectorAll(NEWS)].map((part) => part.textContent ?? ""));
        const fresh = [...now].filter((line) => line && !known.has(line));
        known = now;
        if (fresh.length)
            news.replaceChildren(...fresh.map((line) =>
                Object.assign(document.createElement("p"), { textContent: line })));
    }

    /**
     * The focus goes into an overlay that opens, and back when it closes. If its control has gone,
     * it goes to another that does the same, or else to the region that held it.
     * @param {HTMLElement} focused Before the update.
     * @param {HTMLElement | undefined} region That held it.
     */
    function keepFocus(focused, region) {
        if (!overlay.hidden) {
            if (overlay.contains(focused)) return;
            if (region !== overlay) opener = focused;
            const [first = overlay] = controlsOf(overlay);
            first.focus();
            if (first instanceof HTMLInputElement) first.select();
        } else if (region === overlay) {
            (opener?.isConnected ? opener : root.querySelector("main"))?.focus();
        } else if (!focused.isConnected) {
            const twin = controlsOf(root).find((c) => c.dataset.action === focused.dataset.action);
            (twin ?? (region?.hidden ? root.querySelector("main") : region))?.focus();
        }
    }

    function update() {
        clearTimeout(rest);
        const focused = hasFocus() ? /** @type {HTMLElement} */ (document.activeElement) : null;
        const region = regions.find((part) => part.contains(focused));
        core.c.page_describe(core.page);
        if (focused) keepFocus(focused, region);
        setTabStops();
        announce();
    }

    function updateAtRest() {
        clearTimeout(rest);
        rest = setTimeout(update, REST_MILLISECONDS);
    }

    /** @param {Event} event */
    function use({ type, target }) {
        if (!(target instanceof HTMLElement) || !target.dataset.action) return;
        const isInput = target instanceof HTMLInputElement;
        if (isInput !== (type === "input")) return;
        // Some screen readers press a control without focusing it.
        target.focus();
        const action = core.lend(target.dataset.action);
        if (!isInput) core.c.page_press(core.page, action);
        else if (target.type === "range") core.c.page_slide(core.page, action, +target.value);
        else core.c.page_fill(core.page, action, core.lend(target.value));
        update();
    }

    /**
     * The arrows move along a menu or a row of tabs. Returns whether the key was one of those.
     * @param {HTMLElement} control
     * @param {string} key
     */
    function moveAlong(control, key) {
        const list = control.closest("[role=menu], [role=tablist]");
        const [back, on] =
            list === overlay ? ["ArrowUp", "ArrowDown"] : ["ArrowLeft", "ArrowRight"];
        if (!list || (key !== back && key !== on)) return false;
        const items = controlsOf(list);
        items.at((items.indexOf(control) + (key === on ? 1 : -1)) % items.length)?.focus();
        return true;
    }

    /**
     * A key that works a control stops here. Any other goes on to the program, in keyboard.js.
     * @param {KeyboardEvent} event
     */
    function keepKey(event) {
        const { key, target } = event;
        if (!(target instanceof HTMLElement) || key === "Escape" || /^F\d/.test(key)) return;
        const isInput = target instanceof HTMLInputElement;
        if (isInput && target.type === "text" && key === "Enter") {
            // As on the canvas, typing again replaces an answer that was wrong.
            target.select();
        } else if (moveAlong(target, key)) {
            event.preventDefault();
            event.stopPropagation();
        } else if (isInput || key === "Tab" ||
            (target.matches(CONTROL) && !event.shiftKey && (key === "Enter" || key === " "))) {
            event.stopPropagation();
        }
    }

    function listen() {
        root.addEventListener("click", use);
        root.addEventListener("input", use);
        root.addEventListener("keydown", keepKey);
        root.addEventListener("paste", (event) =>
            event.target instanceof HTMLInputElement && event.stopPropagation());
        root.addEventListener("focusin", () => setTabStops(true));
        root.addEventListener("focusout", ({ relatedTarget }) =>
            setTabStops(relatedTarget instanceof Node && root.contains(relatedTarget)));
    }

    const imports = {
        /** @type {(index: number, html: Address, isCovered: number) => void} */
        show(index, html, isCovered) {
            const region = regions[index];
            const model = new DOMParser().parseFromString(core.text(html), "text/html").body;
            region.hidden = !model.firstChild;
            region.inert = Boolean(isCovered);
            if (region === overlay) nameOverlay(overlay, model);
            updateChildren(region, model);
        },
    };
    return { imports, listen, hasFocus, updateAtRest };
}
