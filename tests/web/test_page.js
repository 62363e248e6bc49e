/** The page under a mouse and a keyboard, opened from the disk. */
import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";
import { browserTest } from "./suite.js";
import { DESKTOP, PAGE_FILE, PAGE_URL } from "./visit.js";

const SQUARE = "polygon (0, 0) (4, 0) (4, 4) (0, 4)\nline (1, -1) (1, 5)\n";

test("the page is under 1.5 MB", () => assert.ok(fs.statSync(PAGE_FILE).size < 1_500_000));

browserTest("hovering tests a point, and dragging splits a polygon", DESKTOP, async (open) => {
    const visit = await open();
    assert.equal(await visit.page.title(), "halfplane");
    for (const { x, y, verdict } of [{ x: -8, y: 6, verdict: /P is inside/ },
        { x: -4, y: 7, verdict: /P is outside/ }]) {
        const place = await visit.place(x, y);
        await visit.page.mouse.move(place.x, place.y);
        await visit.sees(new RegExp(`P = \\(${x}, ${y}\\)`));
        await visit.sees(verdict);
    }
    await visit.drag(await visit.place(1, 2), await visit.place(13, 2));
    await visit.press("Enter");
    assert.equal(await visit.page.title(), "* halfplane");
    assert.equal((await visit.savedText()).match(/^polygon .*, 2\).*, 2\)/gm)?.length, 2);
});

browserTest("every view paints, sharp at any size and pixel ratio",
    { ...DESKTOP, deviceScaleFactor: 1.5 }, async (open) => {
        const visit = await open();
        for (const [view, words] of Object.entries(
            { "3D": /Heights|plane/, Magnifier: /With an epsilon/, Pixels: /is covered/ })) {
            await visit.click(view);
            await visit.sees(words);
        }
        await visit.page.setViewportSize({ width: 1000, height: 700 });
        await visit.page.waitForFunction(() => {
            const canvas = document.querySelector("canvas");
            return canvas?.width === 1500 && canvas.height === 1050 && canvas.clientWidth === 1000;
        });
        await visit.press("1");
        const [red, green, blue] = await visit.colorAt(await visit.place(-9, 3));
        assert.ok(blue > green && green > red + 20, `the triangle is ${[red, green, blue]}`);
    });

browserTest("work and settings survive a reload at once", DESKTOP, async (open) => {
    const visit = await open();
    await visit.choose({ "mine.scene": SQUARE });
    await visit.page.waitForFunction(() => document.title.includes("mine.scene"));
    await visit.press("d", "t");
    await visit.page.reload();
    await visit.lines();
    assert.equal(await visit.page.title(), "* mine.scene - halfplane");
    assert.deepEqual(await visit.colorAt({ x: 2, y: 2 }), [255, 255, 255, 255]);
    assert.match(await visit.savedText(), /polygon \(0, 0\) \(4, 0\)[^]*triangle/);
});

browserTest("work is kept where no event warns that the page will go, as on iOS", DESKTOP,
    async (open, context) => {
        await context.addInitScript(() =>
            addEventListener("beforeunload", (event) => event.stopImmediatePropagation()));
        const visit = await open();
        await visit.press("g");
        await visit.page.reload();
        assert.doesNotMatch(await visit.text(), /Restore/);
        assert.equal((await visit.savedText()).match(/^polygon/gm)?.length, 2);
    });

browserTest("a scene that was opened or saved is there after a reload", DESKTOP, async (open) => {
    const visit = await open();
    await visit.choose({ "mine.scene": `title Mine\n${SQUARE}` });
    await visit.sees(/Mine/);
    await visit.choose({ "bad.scene": "circle" });
    await visit.isTold(/bad\.scene:1: /);
    await visit.page.reload();
    await visit.sees(/Mine/);
    await visit.press("t");
    await visit.download(() => visit.press("Control+s"));
    await visit.page.goto(`${PAGE_URL}#lesson=1`);
    await visit.page.reload();
    await visit.click("×");
    // The page cannot know that the download arrived.
    assert.equal(await visit.page.title(), "* mine.scene - halfplane");
    assert.match(await visit.savedText(), /polygon \(0, 0\) \(4, 0\)[^]*triangle/);
});

browserTest("a scene whose download was refused is offered by its name and date",
    { ...DESKTOP, acceptDownloads: false }, async (open) => {
        const first = await open();
        await first.choose({ "mine.scene": `title Mine\n${SQUARE}` });
        await first.sees(/Mine/);
        await first.press("t", "Control+s");
        await first.isTold(/Sent mine\.scene to the browser's downloads/);
        await first.page.goto("about:blank");
        const second = await open(`${PAGE_URL}#lesson=1`);
        await second.sees(/mine\.scene, \d\d \w+,? .*\d\d:\d\d/);
        await second.click("Restore unsaved scene");
        await second.press("Control+c");
        assert.match(await second.clipboard(), /polygon \(0, 0\) \(4, 0\)[^]*triangle/);
    });

browserTest("a reload brings back a pinned P, and an example that was edited", DESKTOP,
    async (open) => {
        const visit = await open();
        const place = await visit.place(-8, 6);
        await visit.page.mouse.move(place.x, place.y);
        await visit.press(" ");
        await visit.page.reload();
        await visit.sees(/P = \(-8, 6\)/);
        await visit.press("2", "x", "g");
        await visit.page.reload();
        assert.equal((await visit.savedText()).match(/^(polygon|triangle)/gm)?.length, 2);
    });

browserTest("another tab's work is offered only once that tab has closed", DESKTOP,
    async (open) => {
        const first = await open();
        await first.press("g");
        await first.page.waitForFunction(() => Object.keys(localStorage).length > 0);
        const second = await open();
        assert.doesNotMatch(await second.text(), /Restore unsaved scene/);
        await first.page.close();
        await second.page.evaluate(async () => {
            while ((await navigator.locks.query()).held?.length !== 1) continue;
        });
        await second.page.reload();
        await second.click("Restore unsaved scene");
        assert.equal((await second.savedText()).match(/^polygon/gm)?.length, 2);
    });

browserTest("without storage it runs, says so, and asks before work is lost", DESKTOP,
    async (open, context) => {
        await context.addInitScript(() => Object.defineProperty(window, "localStorage", {
            get() {
                throw new DOMException("denied", "SecurityError");
            },
        }));
        const visit = await open();
        await visit.click("Board");
        await visit.press("d", "g");
        await visit.isTold(/so save your work/);
        const [dialog] = await Promise.all([visit.page.waitForEvent("dialog"),
            visit.page.close({ runBeforeUnload: true })]);
        assert.equal(dialog.type(), "beforeunload");
        await dialog.accept();
    });

browserTest("files are chosen, dropped, saved and exported", DESKTOP, async (open) => {
    const visit = await open();
    await visit.choose({ "bad.scene": "triangle (0, 0) (1, 1)" });
    await visit.isTold(/bad\.scene:1: /);
    await visit.page.evaluate((text) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], "café.scene"));
        dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }, SQUARE);
    await visit.page.waitForFunction(() => document.title === "café.scene - halfplane");
    const saved = await visit.download(() => visit.press("Control+s"));
    assert.ok(saved.bytes.toString().includes(SQUARE));

    await visit.press("Control+e");
    const png = await visit.download(() => visit.press("Enter"));
    assert.deepEqual([png.bytes.toString("latin1", 1, 4), png.bytes.readUInt32BE(16)],
        ["PNG", 1280]);
    await visit.press("Control+Shift+E");
    await visit.page.keyboard.type("cut.svg");
    const svg = await visit.download(() => visit.press("Enter"));
    assert.equal(svg.name, "cut.svg");
    assert.match(svg.bytes.toString(), /^<svg[^]*<polygon/);
    await visit.press("Control+Shift+E");
    await visit.page.keyboard.type("cut.tex");
    await visit.press("ArrowUp");
    const tex = await visit.download(() => visit.press("Enter"));
    assert.match(tex.bytes.toString(), /begin\{tikzpicture\}[^]*\{RGB\}\{255,255,255\}/);
});

browserTest("code and scenes are copied, and points are pasted",
    { ...DESKTOP, permissions: ["clipboard-read"] }, async (open) => {
        const visit = await open();
        await visit.press("c");
        assert.match(await visit.clipboard(), /side\(a, b, p\)/);
        await visit.press("Control+c");
        assert.match(await visit.clipboard(), /^triangle \(-11, 1\)/m);
        await visit.copyElsewhere("-6, 5");
        await visit.press("e", "Control+v", "Enter");
        await visit.sees(/P = \(-6, 5\)/);
        await visit.copyElsewhere("[(0, 0), (3, 0), (0, 3)]");
        await visit.press("Control+v");
        await visit.isTold(/Added a 2D triangle/);
        await visit.copyElsewhere("POLYGON ((0 0, 4 0, 4 4, 0 4, 0 0))");
        await visit.press("Control+v");
        await visit.isTold(/Added a .*polygon/);
        await visit.copyElsewhere("y = 2x - 1");
        await visit.click("Edit", /^Paste/);
        await visit.isTold(/Added a line/);
    });

browserTest("every key that pastes finds something editable in focus", DESKTOP,
    async (open, context) => {
        // Safari is reported to send no other paste.
        await context.addInitScript(() => addEventListener("paste", (event) => {
            if (!document.activeElement?.matches(":read-write")) event.stopImmediatePropagation();
        }, { capture: true }));
        const visit = await open();
        const focus = () => visit.page.evaluate(() => document.activeElement?.id);
        for (const [x, key] of ["Control+v", "Shift+Insert", "Control+Shift+V"].entries()) {
            await visit.page.focus("canvas");
            await visit.copyElsewhere(`POINT (${x} 7)`);
            await visit.press(key);
            await visit.sees(new RegExp(`P = \\(${x}, 7\\)`));
            assert.equal(await focus(), "screen");
        }
    });

test("where a manual names a key that a browser keeps, it speaks of the browser", () => {
    const paragraphs = ["README.md", "assets/lessons/README.md"]
        .flatMap((path) => fs.readFileSync(path, "utf8").split("\n\n"))
        .filter((paragraph) => /\b(F5|F11|Ctrl\+[NR])\b/.test(paragraph));
    assert.ok(paragraphs.length);
    for (const paragraph of paragraphs) assert.match(paragraph, /browser/);
});

browserTest("the browser keeps its keys, and Quit is not offered", DESKTOP, async (open) => {
    const visit = await open();
    await visit.lines();
    /** @param {Record<string, string | boolean>} init */
    const isTaken = (init) => visit.page.evaluate((options) =>
        !dispatchEvent(new KeyboardEvent("keydown", { ...options, cancelable: true })), init);
    for (const key of ["F5", "F11", "F12"]) assert.equal(await isTaken({ key }), false, key);
    for (const key of "nqrtwl+-0") assert.equal(await isTaken({ key, ctrlKey: true }), false, key);
    assert.equal(await isTaken({ key: "ArrowLeft", altKey: true }), false);
    assert.equal(await isTaken({ key: "z", metaKey: true }), true);
    assert.equal(await isTaken({ key: "Tab" }), true);
    await isTaken({ key: "Escape" });
    assert.equal(await isTaken({ key: "Tab" }), false);

    await visit.click("File");
    await visit.sees(/Copy link/);
    assert.doesNotMatch(await visit.text(), /Quit|Reload|Ctrl\+N/);
    await visit.press("Escape");
    for (const { key, code, words } of [{ key: "\"", code: "Digit3", words: /With an epsilon/ },
        { key: "&", code: "Digit1", words: /Signs/ },
        { key: "у", code: "KeyE", words: /Put P at/ }]) {
        await isTaken({ key, code });
        await visit.sees(words);
    }
});

browserTest("Present fills the screen, and leaving full screen ends it", DESKTOP, async (open) => {
    const visit = await open();
    await visit.click("Present");
    await visit.page.waitForFunction(() => document.fullscreenElement);
    await visit.press("PageDown");
    await visit.sees(/P is left of the line from A to B/);
    assert.doesNotMatch(await visit.text(), /Magnifier/);
    await visit.page.evaluate(() => document.exitFullscreen());
    await visit.sees(/Magnifier/);
});

browserTest("once a change has been announced, the page rests", DESKTOP, async (open) => {
    const visit = await open();
    const region = visit.page.locator("[aria-live]");
    await region.getByText("P is inside", { exact: true }).waitFor();
    await visit.press("ArrowRight");
    await region.getByText("P is left of the line from A to B").waitFor();
    const calls = await visit.page.evaluate(() => new Promise((done) => {
        let count = 0;
        setTimeout(() => done(count), 1000);
        for (const name of ["clearTimeout", "setTimeout", "requestAnimationFrame"])
            Reflect.set(window, name, () => count++);
    }));
    assert.equal(calls, 0);
});
