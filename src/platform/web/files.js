/** Files as the host sees them: the private ones, those that the user chose, and downloads. */

/** @import { Address, Core } from "./core.js" */
/** @import { Contents } from "./storage.js" */
import { PRIVATE_FOLDER, keepFiles, keptFiles } from "./storage.js";

/** A download that has not begun by then is one that the user has left unanswered. */
const DOWNLOAD_MILLISECONDS = 600_000;

/**
 * @param {string} path
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
function download(path, bytes) {
    const link = document.createElement("a");
    link.download = path.slice(path.lastIndexOf("/") + 1);
    link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MILLISECONDS);
}

/**
 * The files directly in a dropped folder.
 * @param {FileSystemDirectoryEntry} folder
 */
async function filesIn(folder) {
    const reader = folder.createReader();
    /** @type {File[]} */
    const files = [];
    for (;;) {
        /** @type {FileSystemEntry[]} */
        const entries = await new Promise((done, fail) => reader.readEntries(done, fail));
        if (!entries.length) return files;
        for (const entry of /** @type {FileSystemFileEntry[]} */ (entries))
            if (entry.isFile) files.push(await new Promise((done, fail) => entry.file(done, fail)));
    }
}

/**
 * @param {Core} core
 * @param {Storage | null} store
 */
export function createFiles(core, store) {
    /** @type {Map<string, Contents>} */
    const chosen = new Map(keptFiles());
    const chooser = document.createElement("input");
    Object.assign(chooser, { type: "file", multiple: true });

    /**
     * @param {string} path
     * @param {File} file
     */
    async function take(path, file) {
        chosen.set(path, await file.slice(0, core.c.page_file_limit()).arrayBuffer().then(
            (bytes) => new Uint8Array(bytes), () => "the browser cannot read it"));
    }

    /** @param {string} name Of a file, or of a folder with its final slash or without. */
    function filesOf(name) {
        const folder = name.replace(/\/?$/, "/");
        return [...chosen].filter(([path]) => path === name || path.startsWith(folder));
    }

    /** The copy of what the tab shows goes when the tab does. @param {string} path */
    const storeOf = (path) =>
        store && path.startsWith(`${PRIVATE_FOLDER}shown-`) ? sessionStorage : store;

    /** A reload needs only the latest folder, and the course in use. @param {string} name */
    const keep = (name) =>
        keepFiles([...new Map([...filesOf(history.state?.course ?? ""), ...filesOf(name)])]);

    /** @param {File} file */
    async function openFile(file) {
        await take(file.name, file);
        core.c.page_open(core.page, core.lend(file.name));
    }

    /**
     * @param {string} folder
     * @param {File[]} files
     */
    async function openFolder(folder, files) {
        for (const [path] of filesOf(folder)) chosen.delete(path);
        for (const file of files)
            if (/\.scene$/i.test(file.name)) await take(`${folder}/${file.name}`, file);
        keep(folder);
        core.c.page_open(core.page, core.lend(folder));
    }

    /**
     * Several make a folder. An earlier release stored their progress under this name.
     * @param {File[]} files
     */
    async function openFiles(files) {
        const [first] = files.map((file) => file.name.replace(/\.scene$/i, "")).sort();
        if (files.length === 1) await openFile(files[0]);
        if (files.length > 1) await openFolder(`${first} and ${files.length - 1} more`, files);
    }

    /** @param {FileSystemDirectoryEntry} folder */
    async function openDroppedFolder(folder) {
        const files = await filesIn(folder).catch(() => null);
        if (files) return openFolder(folder.name, files);
        chosen.set(folder.name, "the browser cannot read the folder; drop its files instead");
        core.c.page_open(core.page, core.lend(folder.name));
        chosen.delete(folder.name);
    }

    function listen() {
        chooser.addEventListener("change", () => {
            void openFiles([...(chooser.files ?? [])]);
            chooser.value = "";
        });
        addEventListener("dragover", (event) => event.preventDefault());
        addEventListener("drop", (event) => {
            event.preventDefault();
            const files = [...(event.dataTransfer?.files ?? [])];
            const entry = files.length === 1 && event.dataTransfer?.items[0].webkitGetAsEntry();
            if (entry && entry.isDirectory)
                void openDroppedFolder(/** @type {FileSystemDirectoryEntry} */ (entry));
            else void openFiles(files);
        });
    }

    const imports = {
        /** @type {(address: Address, limit: number, bytes: Address, cause: Address) => boolean} */
        read(address, limit, bytes, cause) {
            const path = core.text(address);
            const stored = path.startsWith(PRIVATE_FOLDER) ? storeOf(path)?.getItem(path) : null;
            const file = typeof stored === "string"
                ? new TextEncoder().encode(stored)
                : chosen.get(path) ?? "No such file or directory";
            if (typeof file === "string") core.append(cause, file);
            else core.append(bytes, file.subarray(0, limit >>> 0));
            return typeof file !== "string";
        },

        /** @type {(address: Address, bytes: Address, size: number, cause: Address) => boolean} */
        write(address, bytes, size, cause) {
            const path = core.text(address), contents = core.bytes(bytes, size);
            if (!path.startsWith(PRIVATE_FOLDER)) {
                download(path, contents);
                return true;
            }
            try {
                storeOf(path)?.setItem(path, new TextDecoder().decode(contents));
                return true;
            } catch {
                core.append(cause, "the browser's storage is full");
                return false;
            }
        },

        /** @param {Address} path */
        remove(path) {
            storeOf(core.text(path))?.removeItem(core.text(path));
        },

        /** @type {(address: Address, names: Address) => void} */
        list(address, names) {
            const folder = core.text(address).replace(/\/?$/, "/");
            for (const path of folder === PRIVATE_FOLDER ? Object.keys(store ?? {}) : chosen.keys())
                if (path.startsWith(folder)) core.append(names, `${path.slice(folder.length)}\0`);
        },

        choose() {
            chooser.click();
        },
    };
    return { imports, listen, has: (/** @type {string} */ name) => filesOf(name).length > 0 };
}
