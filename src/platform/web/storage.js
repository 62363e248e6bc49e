/** The host's private folder, in the site's storage, and which of its runs are still going on. */

/** @import { Address, Core } from "./core.js" */

/** Other pages of the site share the storage, so this starts each key. */
export const PRIVATE_FOLDER = "/halfplane/";

/** @typedef {Uint8Array | string} Contents A file's bytes, or why there are none. */

const FILES = `${PRIVATE_FOLDER}files`;

/**
 * Holds on to the user's files for as long as the tab lasts.
 * @param {[string, Contents][]} files By path.
 */
export function keepFiles(files) {
    const decoder = new TextDecoder();
    try {
        sessionStorage.removeItem(FILES);
        sessionStorage.setItem(FILES, JSON.stringify(files.flatMap(([path, bytes]) =>
            typeof bytes === "string" ? [] : [[path, decoder.decode(bytes)]])));
    } catch {
        // After a reload they have to be chosen again.
    }
}

/** @returns {[string, Contents][]} */
export function keptFiles() {
    try {
        /** @type {[string, string][]} */
        const files = JSON.parse(sessionStorage.getItem(FILES) ?? "[]");
        return files.map(([path, text]) => [path, new TextEncoder().encode(text)]);
    } catch {
        return [];
    }
}

/** @param {Core} core */
export async function openStorage(core) {
    const runName = `${Date.now()}-${Math.random().toString(36).slice(2)}`;
    /** @type {Storage | null} */
    let store = null;
    /** @type {LockInfo[]} */
    let locks = [];
    try {
        store = localStorage;
        // The browser lets go of a lock however a page ends. It gives none over plain HTTP.
        locks = (await navigator.locks.query()).held ?? [];
        void navigator.locks.request(PRIVATE_FOLDER + runName, () => new Promise(() => {}));
    } catch {
        // The program runs without either.
    }

    const imports = {
        /** A run that began later cannot have been counted. @param {Address} address */
        isRunning(address) {
            const name = core.text(address);
            return name > runName || locks.some((lock) => lock.name === PRIVATE_FOLDER + name);
        },
    };
    return { imports, store, runName };
}
