/** The page's size, its first frame, the frames of a drag and its rest, in Chromium with no GPU. */
import fs from "node:fs";
import { DESKTOP, PAGE_FILE, PAGE_URL, Visit, launch } from "./visit.js";

/** @import { Page } from "playwright-core" */
/** @import { Place } from "./visit.js" */

const STARTS = 11, DRAG_FRAMES = 200, IDLE_MILLISECONDS = 3000;

/**
 * @param {string} name
 * @param {number} figure
 * @param {string} unit
 * @param {number} target
 */
function print(name, figure, unit, target) {
    console.log(`${name.padEnd(44)}${figure.toFixed(1).padStart(8)} ${unit}  target ${target}`,
        figure > target ? "MISSED" : "");
}

/**
 * @param {number[]} figures
 * @param {number} share
 */
function percentile(figures, share) {
    return [...figures].sort((a, b) => a - b)[Math.floor(figures.length * share)];
}

/** Runs in the page. A canvas puts off its painting, and reading a pixel makes it finish. */
function timeFrames() {
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (paint) => request((time) => {
        const start = performance.now();
        paint(time);
        document.querySelector("canvas")?.getContext("2d")?.getImageData(0, 0, 1, 1);
        dispatchEvent(new CustomEvent("painted", { detail: performance.now() - start }));
    });
    Reflect.set(window, "firstFrame", new Promise((done) =>
        addEventListener("painted", () => done(performance.now()))));
}

/**
 * Runs in the page. Each time is that of a move and of its frame.
 * @param {{ from: Place, frames: number }} drag
 */
async function dragInCircles({ from, frames }) {
    /** @type {(type: string, x: number, y: number) => unknown} */
    const send = (type, x, y) => document.querySelector("canvas")?.dispatchEvent(
        new MouseEvent(type, { clientX: x, clientY: y, buttons: 1, bubbles: true }));
    const times = [];
    send("mousedown", from.x, from.y);
    for (let i = 1; i <= frames; i++) {
        const start = performance.now();
        send("mousemove", from.x + 60 * Math.sin(i / 8), from.y + 60 * (1 - Math.cos(i / 8)));
        const moving = performance.now() - start;
        times.push(moving + await new Promise((done) => addEventListener("painted",
            (event) => done(/** @type {CustomEvent} */ (event).detail), { once: true })));
    }
    send("mouseup", from.x, from.y);
    return times;
}

/**
 * The milliseconds for which the page's thread has the processor. A busy machine adds little.
 * @param {Page} page
 * @param {() => Promise<unknown>} action
 */
async function processorTime(page, action) {
    const session = await page.context().newCDPSession(page);
    const seconds = async (/** @type {string} */ metric) =>
        (await session.send("Performance.getMetrics")).metrics
            .find(({ name }) => name === metric)?.value ?? NaN;
    await session.send("Performance.enable", { timeDomain: "threadTicks" });
    await action();
    return {
        all: 1000 * await seconds("TaskDuration"),
        script: 1000 * await seconds("ScriptDuration"),
    };
}

const browser = await launch();

/** In a fresh profile, so nothing is cached. Returns the time from navigation to pixels too. */
async function open() {
    const page = await (await browser.newContext(DESKTOP)).newPage();
    await page.addInitScript(timeFrames);
    await page.goto(PAGE_URL);
    /** @type {number} */
    const milliseconds = await page.evaluate(() => Reflect.get(window, "firstFrame"));
    return { page, milliseconds };
}

print("Size", fs.statSync(PAGE_FILE).size / 1000, "kB", 1500);

const starts = [];
while (starts.length < STARTS) {
    const { page, milliseconds } = await open();
    starts.push(milliseconds);
    await page.context().close();
}
print("First frame, median", percentile(starts, 0.5), "ms", 1000);
print("First frame, slowest", Math.max(...starts), "ms", 1000);

// Watching what is painted takes time, so another tab finds the places.
const scout = await Visit.begin(await browser.newContext(DESKTOP));
/** @type {[name: string, key: string, from: Place][]} */
const drags = [["a corner on the Board", "1", await scout.place(-8, 9)],
    ["the line on the Board", "1", await scout.place(10, 8)],
    ["the 3D view round", "2", { x: 60, y: 120 }],
    ["the Magnifier", "3", { x: 300, y: 300 }],
    ["Pixels", "4", { x: 300, y: 300 }],
    ["a corner in the Camera", "5", { x: 106, y: 472 }]];
await scout.page.context().close();
for (const [name, key, from] of drags) {
    const { page } = await open();
    await page.keyboard.press(key);
    /** @type {number[]} */
    let times = [];
    const { all } = await processorTime(page, async () =>
        (times = await page.evaluate(dragInCircles, { from, frames: DRAG_FRAMES })));
    print(`Dragging ${name}, median`, percentile(times, 0.5), "ms", 16);
    print("    95th percentile", percentile(times, 0.95), "ms", 16);
    print("    processor time, mean", all / DRAG_FRAMES, "ms", 16);
    if (key === "4") {
        const rest = () => page.waitForTimeout(IDLE_MILLISECONDS);
        await rest();
        print("Script in 3 idle seconds", (await processorTime(page, rest)).script, "ms", 0);
    }
    await page.context().close();
}
await browser.close();
