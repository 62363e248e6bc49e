/** The compiled C program, and the way to pass it text and bytes. */

/** @typedef {number} Address A place in the program's memory. */

/**
 * What app/web/main.c exports. C takes a boolean as 0 or 1.
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {(size: number) => Address} malloc
 * @property {(block: Address) => void} free
 * @property {(buffer: Address, bytes: Address, size: number) => void} buffer_append
 * @property {() => void} paint_load_fonts
 * @property {() => number} page_file_limit
 * @property {(privateFolder: Address, runName: Address, address: Address,
 *     canFillScreen: boolean) => Address} page_new
 * @property {(page: Address) => void} page_paint
 * @property {(page: Address) => void} page_wake
 * @property {(page: Address, width: number, height: number, density: number) => void} page_resize
 * @property {(page: Address, x: number, y: number, modifiers: number) => void} page_move
 * @property {(page: Address, x: number, y: number, modifiers: number, isDown: boolean,
 *     isSecondary: boolean, isTwice: boolean) => void} page_button
 * @property {(page: Address, x: number, y: number, modifiers: number, away: number,
 *     sideways: number) => void} page_wheel
 * @property {(page: Address) => void} page_leave
 * @property {(page: Address, name: Address, place: Address, modifiers: number,
 *     repeats: boolean) => number} page_key
 * @property {(page: Address, text: Address) => void} page_type
 * @property {(page: Address, text: Address) => void} page_paste
 * @property {(page: Address, path: Address) => void} page_open
 * @property {(page: Address, fingers: number, ...places: number[]) => void} page_touch
 * @property {(page: Address) => void} page_describe
 * @property {(page: Address, action: Address) => void} page_press
 * @property {(page: Address, action: Address, value: number) => void} page_slide
 * @property {(page: Address, action: Address, text: Address) => void} page_fill
 * @property {(page: Address, fragment: Address) => void} page_follow_link
 * @property {(page: Address) => number} page_suspend
 * @property {(page: Address, fragment: Address, keptWork: Address,
 *     path: Address, course: Address) => void} page_resume
 * @property {(page: Address) => void} page_leave_full_screen
 */

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** @param {string} base64 */
export function bytesOfBase64(base64) {
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
    return bytes;
}

/** The C library writes and exits only when memory has run out. */
const system = new Proxy({}, {
    get: () => () => {
        throw new Error("out of memory");
    },
});

export class Core {
    c = /** @type {Exports} */ ({});
    page = 0;

    /**
     * @param {string} packed The module, gzipped and in base 64.
     * @param {WebAssembly.Imports} imports What browser.h declares.
     */
    async load(packed, imports) {
        const stream = new Response(bytesOfBase64(packed)).body?.pipeThrough(
            new DecompressionStream("gzip"));
        const { instance } = await WebAssembly.instantiate(
            await new Response(stream).arrayBuffer(),
            { ...imports, wasi_snapshot_preview1: system });
        this.c = /** @type {Exports} */ (instance.exports);
        this.c._initialize();
    }

    /**
     * A view that lasts until the program next allocates.
     * @param {Address} address
     * @param {number} size
     */
    bytes(address, size) {
        return new Uint8Array(this.c.memory.buffer, address, size);
    }

    /** @param {Address} address Of a C string. */
    text(address) {
        const rest = new Uint8Array(this.c.memory.buffer, address);
        return decoder.decode(rest.subarray(0, rest.indexOf(0)));
    }

    /**
     * A C string that lasts until the running script returns to the browser.
     * @param {string} text
     */
    lend(text) {
        const address = this.#copy(encoder.encode(`${text}\0`));
        queueMicrotask(() => this.c.free(address));
        return address;
    }

    /**
     * @param {Address} buffer
     * @param {Uint8Array | string} contents
     */
    append(buffer, contents) {
        const bytes = typeof contents === "string" ? encoder.encode(contents) : contents;
        const address = this.#copy(bytes);
        this.c.buffer_append(buffer, address, bytes.length);
        this.c.free(address);
    }

    /** @param {Uint8Array} bytes */
    #copy(bytes) {
        const address = this.c.malloc(bytes.length + 1);
        if (!address) throw new Error("out of memory");
        this.bytes(address, bytes.length).set(bytes);
        return address;
    }
}
