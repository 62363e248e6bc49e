/** Joins the compiled program to the elements of page.html. */

import { createAddress } from "./address.js";
import { Core } from "./core.js";
import { createFiles } from "./files.js";
import { createKeyboard } from "./keyboard.js";
import { createPainter } from "./painter.js";
import { listenToFingers, listenToMouse } from "./pointer.js";
import { createReader } from "./reader.js";
import { PRIVATE_FOLDER, openStorage } from "./storage.js";
import { createTab } from "./tab.js";

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 */
function element(id, kind) {
    const found = document.getElementById(id);
    if (!(found instanceof kind)) throw new Error(`the page has no ${id}`);
    return found;
}

/** @param {unknown} cause */
function showFailure(cause) {
    element("failure", HTMLParagraphElement).textContent =
        `halfplane has stopped (${cause}). Reload the page, or try a newer browser.`;
}

async function start() {
    const core = new Core(), screen = element("screen", HTMLCanvasElement);
    const storage = await openStorage(core);
    const painter = createPainter(core, screen);
    const files = createFiles(core, storage.store);
    const reader = createReader(core, element("reader", HTMLDivElement),
        element("overlay", HTMLDivElement), element("news", HTMLDivElement));
    const keyboard = createKeyboard(core, screen, element("field", HTMLInputElement),
        reader.hasFocus);
    const tab = createTab(core, screen, reader.updateAtRest);
    const address = createAddress(core, files.has);
    await core.load(element("program", HTMLScriptElement).text, {
        painter: painter.imports,
        files: files.imports,
        storage: storage.imports,
        keyboard: keyboard.imports,
        reader: reader.imports,
        tab: tab.imports,
        address: address.imports,
    });
    await painter.loadFonts();

    core.page = core.c.page_new(storage.store ? core.lend(PRIVATE_FOLDER) : 0,
        core.lend(storage.runName), core.lend(address.base), document.fullscreenEnabled);
    tab.listen();
    files.listen();
    keyboard.listen();
    reader.listen();
    address.listen();
    listenToMouse(core, screen);
    listenToFingers(core, screen);
}

addEventListener("error", (event) => showFailure(event.message));
start().catch((cause) => {
    showFailure(cause);
    throw cause;
});
