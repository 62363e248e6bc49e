/** The page in real Chromium, known to the tests only by what it paints, says and downloads. */
import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @import { BrowserContext, Page } from "playwright-core" */
/** @typedef {{ x: number, y: number }} Place In CSS pixels. */
/** @typedef {Place & { text: string }} Line Of text, by its middle. */
/** @typedef {{ painted?: Line[], past: string, afterFrame: () => Promise<unknown> }} Watch */

export const PAGE_FILE = `${process.env.BUILD}/halfplane.html`;
export const PAGE_URL = pathToFileURL(PAGE_FILE).href;
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = {
    viewport: { width: 390, height: 750 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true,
};

/** Only a failing test waits this long, so a busy machine has all the time that it needs. */
export const PATIENCE_MILLISECONDS = 60_000;

export function launch() {
    const executablePath = process.env.CHROMIUM ??
        execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
    return chromium.launch({ executablePath, args: ["--disable-gpu"] });
}

/** Runs in the page, and leaves a Watch on its window. */
function watchPainting() {
    const { fillText } = CanvasRenderingContext2D.prototype, request = requestAnimationFrame;
    /** @type {Line[]} */
    let lines = [];
    /** @type {Watch} */
    const watch = { past: "", afterFrame: () => new Promise((done) => request(done)) };
    Reflect.set(window, "watch", watch);
    // Playwright asks for frames too, and paints nothing in them.
    window.requestAnimationFrame = (paint) => request((time) => {
        lines = [];
        paint(time);
        if (lines.length) watch.painted = lines;
        watch.past += `${lines.map((line) => line.text).join(" ")}\n`;
    });
    /** @type {(this: CanvasRenderingContext2D, text: string, x: number, y: number) => void} */
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
        const { width, actualBoundingBoxAscent } = this.measureText(text);
        if (this.canvas.isConnected)
            lines.push({
                text,
                x: (x + width / 2) / devicePixelRatio,
                y: (y - actualBoundingBoxAscent / 2) / devicePixelRatio,
            });
        fillText.call(this, text, x, y);
    };
}

export class Visit {
    /** Console errors, exceptions and requests, none of which there should be. @type {string[]} */
    faults = [];

    /** @param {Page} page */
    constructor(page) {
        this.page = page;
        this.frame = page.mainFrame();
        page.setDefaultTimeout(PATIENCE_MILLISECONDS);
        page.on("pageerror", (error) => this.faults.push(error.message));
        page.on("console", (message) =>
            message.type() === "error" && this.faults.push(message.text()));
        page.on("request", (request) =>
            request.isNavigationRequest() || this.faults.push(request.url()));
    }

    /** @param {BrowserContext} context */
    static async begin(context, url = PAGE_URL) {
        const visit = new Visit(await context.newPage());
        await visit.page.addInitScript(watchPainting);
        await visit.page.goto(url);
        return visit;
    }

    /** @returns {Promise<Line[]>} */
    async lines() {
        await this.frame.waitForFunction(() => Reflect.get(window, "watch").painted);
        return this.frame.evaluate(async () => {
            await Reflect.get(window, "watch").afterFrame();
            return Reflect.get(window, "watch").painted;
        });
    }

    async text() {
        return (await this.lines()).map((line) => line.text).join(" ");
    }

    /** Waits for the pattern, which may run over several lines. @param {RegExp} pattern */
    async sees(pattern, read = () => this.text()) {
        const deadline = Date.now() + PATIENCE_MILLISECONDS;
        while (!pattern.test(await read()))
            if (Date.now() > deadline) throw new Error(`no ${pattern} in: ${await this.text()}`);
    }

    /** A notice may have gone by the time that a busy machine looks. @param {RegExp} pattern */
    isTold(pattern) {
        return this.sees(pattern, async () => {
            await this.lines();
            return this.frame.evaluate(() => Reflect.get(window, "watch").past);
        });
    }

    /** The topmost line that is this text or matches this pattern. @param {string|RegExp} label */
    async find(label) {
        const found = (await this.lines()).findLast(({ text }) =>
            label instanceof RegExp ? label.test(text) : text === label);
        if (!found) throw new Error(`no "${label}" in: ${await this.text()}`);
        return found;
    }

    /**
     * A place on the Board, worked out from the numbers along its axes.
     * @param {number} x
     * @param {number} y
     */
    async place(x, y) {
        const marks = (await this.lines()).filter(({ text }) => /^-?\d+$/.test(text));
        const [row] = marks.map((mark) => marks.filter((other) => Math.abs(other.y - mark.y) < 2))
            .sort((a, b) => b.length - a.length);
        const [upright] = marks.filter((mark) => !row.includes(mark));
        const unit = (row[1].x - row[0].x) / (Number(row[1].text) - Number(row[0].text));
        return {
            x: row[0].x + (x - Number(row[0].text)) * unit,
            y: upright.y - (y - Number(upright.text)) * unit,
        };
    }

    /** Red, green, blue and alpha. @param {Place} place */
    colorAt(place) {
        return this.page.evaluate(({ x, y }) => [...document.querySelector("canvas")
            ?.getContext("2d")?.getImageData(x * devicePixelRatio, y * devicePixelRatio, 1, 1)
            .data ?? []], place);
    }

    /** The file that Save as writes. */
    async savedText() {
        await this.press("Control+Shift+S");
        return (await this.download(() => this.press("Enter"))).bytes.toString();
    }

    /** What is on the clipboard, found by pasting it into a plain page. */
    async clipboard() {
        const page = await this.page.context().newPage();
        await page.setContent("<textarea autofocus></textarea>");
        await page.press("textarea", "Control+v");
        const text = await page.inputValue("textarea");
        await page.close();
        return text;
    }

    /** @param {string} text */
    async copyElsewhere(text) {
        const page = await this.page.context().newPage();
        await page.setContent("<textarea></textarea>");
        await page.fill("textarea", text);
        for (const key of ["Control+a", "Control+c"]) await page.press("textarea", key);
        await page.close();
    }

    /** @param {(string | RegExp)[]} labels */
    async click(...labels) {
        for (const label of labels) {
            const { x, y } = await this.find(label);
            await this.page.mouse.click(x, y);
        }
    }

    /** @param {(string | RegExp)[]} labels */
    async tap(...labels) {
        for (const label of labels) {
            const { x, y } = await this.find(label);
            await this.page.touchscreen.tap(x, y);
        }
    }

    /** @param {string[]} keys */
    async press(...keys) {
        await this.lines();
        for (const key of keys) await this.page.keyboard.press(key);
    }

    /**
     * @param {Place} from
     * @param {Place} to
     */
    async drag(from, to) {
        await this.page.mouse.move(from.x, from.y);
        await this.page.mouse.down();
        await this.page.mouse.move(to.x, to.y, { steps: 4 });
        await this.page.mouse.up();
    }

    /** They all move together. @param {[from: Place, to: Place][]} fingers */
    async swipe(...fingers) {
        const session = await this.page.context().newCDPSession(this.page);
        /** @param {number} t */
        const at = (t) => fingers.map(([from, to], id) =>
            ({ id, x: from.x + (to.x - from.x) * t, y: from.y + (to.y - from.y) * t }));
        await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
        for (const t of [0.25, 0.5, 0.75, 1])
            await session.send("Input.dispatchTouchEvent",
                { type: "touchMove", touchPoints: at(t) });
        await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
        await session.detach();
    }

    /** The name and the bytes of what it downloads. @param {() => Promise<void>} action */
    async download(action) {
        const [file] = await Promise.all([this.page.waitForEvent("download"), action()]);
        const bytes = Buffer.concat(await (await file.createReadStream()).toArray());
        return { name: file.suggestedFilename(), bytes };
    }

    /** Opens them through the browser's chooser. @param {Record<string, string>} files By name. */
    async choose(files) {
        const [chooser] = await Promise.all(
            [this.page.waitForEvent("filechooser"), this.press("Control+o")]);
        await chooser.setFiles(Object.entries(files).map(([name, text]) =>
            ({ name, mimeType: "text/plain", buffer: Buffer.from(text) })));
    }
}
