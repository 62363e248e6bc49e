/** WebAssembly has its own compiler, C library and size_t. The answers must not notice. */
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import test, { after } from "node:test";

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {(size: number) => number} malloc
 * @property {(name: number, text: number, length: number) => number} reports
 */

const FOLDERS = ["tests/cases", "tests/scene/fixtures", "assets/lessons", "assets/scenes"];

const compiled = new WebAssembly.Module(fs.readFileSync(`${process.env.BUILD}/wasm/report.wasm`));
const scratch = fs.mkdtempSync(`${os.tmpdir()}/halfplane-`);
after(() => fs.rmSync(scratch, { recursive: true }));

/** @param {string} path */
function nativeReports(path) {
    const [text, json] = [[], ["--json"]].map((flags) =>
        spawnSync(`${process.env.HALFPLANE}`, ["--report", ...flags, path],
            { encoding: "latin1" }));
    return text.status === 0 ? text.stdout + json.stdout : text.stderr;
}

/** @param {string} path */
function wasmReports(path) {
    const system = new Proxy({}, { get: (_, name) => () => assert.fail(`called ${String(name)}`) });
    const { memory, _initialize, malloc, reports } = /** @type {Exports} */ (
        new WebAssembly.Instance(compiled, { wasi_snapshot_preview1: system }).exports);
    /** @param {Buffer} bytes */
    function place(bytes) {
        const address = malloc(bytes.length + 1);
        Buffer.from(memory.buffer).set([...bytes, 0], address);
        return address;
    }
    _initialize();
    const text = fs.readFileSync(path);
    const start = reports(place(Buffer.from(path)), place(text), text.length);
    const bytes = Buffer.from(memory.buffer);
    return bytes.toString("latin1", start, bytes.indexOf(0, start));
}

for (const folder of FOLDERS)
    test(`the reports on ${folder} are the native ones, byte for byte`, () => {
        const names = fs.readdirSync(folder).filter((name) => name.endsWith(".scene"));
        assert.ok(names.length > 0);
        for (const name of names)
            assert.equal(wasmReports(`${folder}/${name}`), nativeReports(`${folder}/${name}`));
    });

test("so are those on nearly degenerate scenes, from subnormal to huge", () => {
    let seed = 1;
    const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
    for (let exponent = -1060; exponent <= 1000; exponent += 103) {
        /** @type {(x: number, y: number) => string} */
        const point = (x, y) => `(${x * 2 ** exponent}, ${y * 2 ** exponent})`;
        const [x, y, t] = [random(), random(), random()];
        const triangles = Array.from({ length: 20 }, () => {
            const far = 1 + random();
            return `triangle ${point(0, 0)} ${point(x * far, y * far)} ${point(-random(), 1)}\n`;
        });
        const path = `${scratch}/hard.scene`;
        fs.writeFileSync(path, `${triangles.join("")}probe ${point(x * t, y * t)}
            polygon ${point(0, 0)} ${point(2, 0)} ${point(2, 2)} ${point(x, 2 + y)}
            line ${point(x, y)} ${point(x * t, y * t)}`);
        const native = nativeReports(path);
        assert.match(native, /"triangles"/);
        assert.equal(wasmReports(path), native);
    }
});
