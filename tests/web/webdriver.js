/** Debian's Firefox and WebKitGTK, which Playwright cannot drive, behind WebDriver's commands. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import os from "node:os";
import { setTimeout } from "node:timers/promises";
import { PATIENCE_MILLISECONDS } from "./visit.js";

/** Each command's name in Firefox's Marionette, and its path in WebDriver. */
const PATHS = {
    Navigate: "url", Refresh: "refresh", ExecuteScript: "execute/sync", PerformActions: "actions",
};

/** @typedef {(command: keyof typeof PATHS, parameters: object) => Promise<unknown>} Send */

/**
 * Repeats it until it does not throw.
 * @template T
 * @param {() => T | Promise<T>} attempt
 */
export async function eventually(attempt) {
    for (const deadline = Date.now() + PATIENCE_MILLISECONDS; ; await setTimeout(50)) {
        try {
            return await attempt();
        } catch (error) {
            if (Date.now() > deadline) throw error;
        }
    }
}

/** A folder to be the home of some programs, which see nothing of the user's desktop. */
export class Desk {
    home = fs.mkdtempSync(`${os.tmpdir()}/halfplane-`);
    /** @type {import("node:child_process").ChildProcess[]} */
    programs = [];

    /** @type {(command: string[], env?: object) => Promise<import("node:stream").Readable>} */
    async start([name, ...words], env = {}) {
        const program = spawn(name, words, {
            stdio: ["ignore", "pipe", "ignore"],
            env: { PATH: process.env.PATH, HOME: this.home, TMPDIR: this.home,
                DBUS_SESSION_BUS_ADDRESS: "disabled:", ...env },
        });
        await once(program, "spawn");
        this.programs.unshift(program);
        return program.stdout.resume();
    }

    async clear() {
        for (const program of this.programs) if (program.kill()) await once(program, "exit");
        await eventually(() => fs.rmSync(this.home, { recursive: true }));
    }
}

/** @type {(desk: Desk) => Promise<Send>} */
export async function startFirefox(desk) {
    // It picks a free port, and can look up none of its maker's hosts.
    fs.writeFileSync(`${desk.home}/user.js`,
        'user_pref("marionette.port", 0); user_pref("network.dns.disabled", true);');
    await desk.start(["firefox-esr", "--headless", "--marionette", "--profile", desk.home]);
    const port = await eventually(() =>
        JSON.parse(fs.readFileSync(`${desk.home}/MarionetteActivePort`, "utf8")));
    const socket = net.connect(port, "127.0.0.1"), chunks = socket[Symbol.asyncIterator]();

    /** A message is its length, a colon and JSON. Only one is ever on its way. */
    async function receive() {
        for (let bytes = Buffer.alloc(0); ;) {
            bytes = Buffer.concat([bytes, (await chunks.next()).value]);
            const body = bytes.subarray(bytes.indexOf(":") + 1);
            if (body.length === parseInt(String(bytes))) return JSON.parse(String(body));
        }
    }

    /** @type {(command: string, parameters: object) => Promise<unknown>} */
    async function send(command, parameters) {
        const message = JSON.stringify([0, 0, `WebDriver:${command}`, parameters]);
        socket.write(`${Buffer.byteLength(message)}:${message}`);
        const [, , error, result] = await receive();
        if (error) throw new Error(`${command}: ${error.message}`);
        return result?.value;
    }

    await receive();
    await send("NewSession", {});
    return send;
}

/** @type {(desk: Desk) => Promise<Send>} */
export async function startWebKit(desk) {
    const [display] = await once(await desk.start(["Xvfb", "-displayfd", "1"]), "data");
    // The driver cannot pick a free port itself.
    const placeholder = net.createServer().listen(0, "127.0.0.1");
    await once(placeholder, "listening");
    const { port } = /** @type {net.AddressInfo} */ (placeholder.address());
    await once(placeholder.close(), "close");
    await desk.start(["WebKitWebDriver", "--host=127.0.0.1", `--port=${port}`],
        { DISPLAY: `:${parseInt(display)}` });
    await eventually(async () => (await fetch(`http://127.0.0.1:${port}/status`)).json());

    /** @type {(path: string, parameters: object) => Promise<{ sessionId?: string }>} */
    async function post(path, parameters) {
        const response = await fetch(`http://127.0.0.1:${port}/${path}`,
            { method: "POST", body: JSON.stringify(parameters) });
        const { value } = await response.json();
        if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
        return value;
    }

    const { sessionId } = await post("session", { capabilities: {} });
    return (command, parameters) => post(`session/${sessionId}/${PATHS[command]}`, parameters);
}
