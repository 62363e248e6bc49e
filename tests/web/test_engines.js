/** One short job in the two other engines, by keyboard, judged by the HTML for screen readers. */
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import test from "node:test";
import { pathToFileURL } from "node:url";
import { PAGE_URL } from "./visit.js";
import { Desk, eventually, startFirefox, startWebKit } from "./webdriver.js";

const STARTERS = { "firefox-esr": startFirefox, WebKitWebDriver: startWebKit };
/** As WebDriver writes them. */
const CTRL = "\uE009", ENTER = "\uE007";
const TRIANGLE = "[(0, 0), (31, 0), (0, 17)]", CORNERS = /\(31, 0\).*\(0, 17\)/;

/** Runs in the page. A browser's own dialog is out of reach, so this reads what it is handed. */
function watchDownloads() {
    const { createObjectURL } = URL;
    URL.createObjectURL = (file) => {
        void /** @type {Blob} */ (file).text().then((text) => Reflect.set(window, "saved", text));
        return createObjectURL(file);
    };
}

/** Runs in the page. Its words count only if it has painted, and has met no error. */
function wordsOfPage() {
    const canvas = document.querySelector("canvas")?.getContext("2d");
    return document.getElementById("failure")?.textContent ||
        canvas?.getImageData(0, 0, 1, 1).data[3] && document.getElementById("reader")?.textContent;
}

for (const [name, start] of Object.entries(STARTERS))
    test(`${name} pastes, takes an answer, reloads and saves`, { timeout: 600_000 }, async (t) => {
        // On Debian, make has refused to begin without it.
        if (spawnSync("sh", ["-c", `command -v ${name}`]).status) return t.skip("not installed");
        const desk = new Desk();
        t.after(() => desk.clear());
        const send = await start(desk);

        /** @param {() => unknown} script */
        const run = (script) => send("ExecuteScript", { script: `return (${script})()`, args: [] });
        /** @type {(pattern: RegExp, read?: () => unknown) => Promise<void>} */
        const sees = (pattern, read = wordsOfPage) =>
            eventually(async () => assert.match(String(await run(read)), pattern));
        /** The keys of one chord are held together. @param {string[]} chords */
        const press = (...chords) => send("PerformActions", {
            actions: [{ type: "key", id: "keys", actions: chords.flatMap((chord) => [
                ...[...chord].map((value) => ({ type: "keyDown", value })),
                ...[...chord].reverse().map((value) => ({ type: "keyUp", value }))]) }],
        });

        fs.writeFileSync(`${desk.home}/notes.html`, `<textarea autofocus>${TRIANGLE}</textarea>`);
        await send("Navigate", { url: pathToFileURL(`${desk.home}/notes.html`).href });
        await sees(/TEXTAREA/, () => document.activeElement?.tagName);
        await press(`${CTRL}a`, `${CTRL}c`);

        await send("Navigate", { url: PAGE_URL });
        await sees(/P is inside/);
        await press(`${CTRL}v`);
        await sees(CORNERS);

        await send("Navigate", { url: `${PAGE_URL}#lesson=which-side` });
        await sees(/What is the arrow QR\?/);
        await press(..."5, 1", ENTER);
        await sees(/5 across and 1 up/);
        await press(ENTER);
        await sees(/What is QR × QP\?/);

        await send("Refresh", {});
        await sees(/What is QR × QP\?/);
        await run(() => [...document.querySelectorAll("button")]
            .find((button) => /^Leave/.test(button.getAttribute("aria-label") ?? ""))?.click());
        await sees(CORNERS);

        await run(watchDownloads);
        await press(`${CTRL}s`, ENTER);
        await sees(/^triangle \(0, 0\) \(31, 0\) \(0, 17\)/m, () => Reflect.get(window, "saved"));
    });
