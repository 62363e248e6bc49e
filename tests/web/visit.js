/** The page in real Chromium, known to the tests only by what it paints, says and downloads. */
import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const PAGE_FILE = `${process.env.BUILD}/halfplane.html`;
export const PAGE_URL = pathToFileURL(PAGE_FILE).href;
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = {
    viewport: { width: 390, height: 750 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true,
};

export function launch() {
    const executablePath = process.env.CHROMIUM ??
        execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
    return chromium.launch({ executablePath, args: ["--disable-gpu"] });
}

/** Runs in the page. Notes each frame's lines of text, with their middles. */
function watchPainting() {
    const { fillText } = CanvasRenderingContext2D.prototype, request = requestAnimationFrame;
    window.painted = [];
    window.frameCount = 0;
    window.afterFrame = () => new Promise((done) => request(done));
    window.requestAnimationFrame = (paint) => request(() => {
        window.painted = [];
        window.frameCount++;
        paint();
    });
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
        const { width, actualBoundingBoxAscent } = this.measureText(text);
        if (this.canvas.isConnected)
            window.painted.push({
                text,
                x: (x + width / 2) / devicePixelRatio,
                y: (y - actualBoundingBoxAscent / 2) / devicePixelRatio,
            });
        fillText.call(this, text, x, y);
    };
}

export class Visit {
    /** Console errors, exceptions and requests, none of which there should be. */
    faults = [];

    static async begin(context, url = PAGE_URL) {
        const visit = new Visit(), page = await context.newPage();
        visit.page = visit.frame = page;
        page.setDefaultTimeout(30_000);
        page.on("pageerror", (error) => visit.faults.push(error.message));
        page.on("console", (message) =>
            message.type() === "error" && visit.faults.push(message.text()));
        page.on("request", (request) =>
            request.isNavigationRequest() || visit.faults.push(request.url()));
        await page.addInitScript(watchPainting);
        await page.goto(url);
        return visit;
    }

    async lines() {
        await this.frame.waitForFunction(() => window.frameCount > 0);
        return this.frame.evaluate(() => window.afterFrame().then(() => window.painted));
    }

    async text() {
        return (await this.lines()).map((line) => line.text).join(" ");
    }

    /** Waits for the pattern, which may run over several lines. */
    async sees(pattern) {
        const deadline = Date.now() + 15_000;
        while (!pattern.test(await this.text()))
            if (Date.now() > deadline) throw new Error(`no ${pattern} in: ${await this.text()}`);
    }

    /** The topmost line that is this text or matches this pattern. */
    async find(label) {
        const found = (await this.lines()).findLast(({ text }) =>
            label instanceof RegExp ? label.test(text) : text === label);
        if (!found) throw new Error(`no "${label}" in: ${await this.text()}`);
        return found;
    }

    /** A place on the Board, worked out from the labels of the x axis and of the y axis. */
    async place(x, y) {
        const marks = (await this.lines()).filter(({ text }) => /^-?\d+$/.test(text));
        const row = marks.filter((mark) => Math.abs(mark.y - marks[0].y) < 2);
        const upright = marks.find((mark) => !row.includes(mark));
        const unit = (row.at(-1).x - row[0].x) / (row.at(-1).text - row[0].text);
        return { x: row[0].x + (x - row[0].text) * unit, y: upright.y - (y - upright.text) * unit };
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

    async click(...labels) {
        for (const label of labels) {
            const { x, y } = await this.find(label);
            await this.page.mouse.click(x, y);
        }
    }

    async tap(...labels) {
        for (const label of labels) {
            const { x, y } = await this.find(label);
            await this.page.touchscreen.tap(x, y);
        }
    }

    async press(...keys) {
        await this.lines();
        for (const key of keys) await this.page.keyboard.press(key);
    }

    async drag(from, to) {
        await this.page.mouse.move(from.x, from.y);
        await this.page.mouse.down();
        await this.page.mouse.move(to.x, to.y, { steps: 4 });
        await this.page.mouse.up();
    }

    /** Each finger is a pair of places, and they all move together. */
    async swipe(...fingers) {
        const session = await this.page.context().newCDPSession(this.page);
        const at = (t) => fingers.map(([from, to], id) =>
            ({ id, x: from.x + (to.x - from.x) * t, y: from.y + (to.y - from.y) * t }));
        await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
        for (const t of [0.25, 0.5, 0.75, 1])
            await session.send("Input.dispatchTouchEvent",
                { type: "touchMove", touchPoints: at(t) });
        await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
        await session.detach();
    }

    /** The name and the bytes of what `action` downloads. */
    async download(action) {
        const [file] = await Promise.all([this.page.waitForEvent("download"), action()]);
        const bytes = Buffer.concat(await (await file.createReadStream()).toArray());
        return { name: file.suggestedFilename(), bytes };
    }

    /** Opens files, given as {name: text}, through the browser's chooser. */
    async choose(files) {
        const [chooser] = await Promise.all(
            [this.page.waitForEvent("filechooser"), this.press("Control+o")]);
        await chooser.setFiles(Object.entries(files).map(([name, text]) =>
            ({ name, mimeType: "text/plain", buffer: Buffer.from(text) })));
    }
}
