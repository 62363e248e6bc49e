/** Links, from a site and from the disk. tests/editor/test_browser.c has their format. */
import assert from "node:assert/strict";
import fs from "node:fs";
import { browserTest, serve } from "./suite.js";
import { DESKTOP, PAGE_FILE, PAGE_URL, PHONE } from "./visit.js";

const TITLE = "<img src=x onerror=alert(1)> 100%s & ∠";
const SCENE = `title ${TITLE}\ntriangle (0, 0) (8, 0) (0, 8)\nprobe (2, 3)\n`;
/** @type {Record<string, string | Buffer>} */
const pages = { "/halfplane.html": fs.readFileSync(PAGE_FILE) };
const site = await serve(pages);

/** @param {import("./visit.js").Visit} visit */
async function linkToScene(visit) {
    await visit.choose({ "figure.scene": SCENE });
    await visit.sees(/P = \(2, 3\)/);
    await visit.click("File", "Copy link");
    return visit.clipboard();
}

browserTest("a copied link opens the scene, also in a sandboxed frame", DESKTOP, async (open) => {
    const teacher = await open(`${site}/halfplane.html`);
    const link = await linkToScene(teacher);
    assert.equal(link, teacher.page.url());
    const student = await open(link);
    await student.find(TITLE);
    await student.sees(/P = \(2, 3\)/);

    pages["/notes"] = `<link rel=icon href=data:,>
        <iframe sandbox=allow-scripts width=900 height=600 src="${link}"></iframe>`;
    const reader = await open(`${site}/notes`);
    reader.frame = reader.page.frames()[1];
    await reader.sees(/P = \(2, 3\)/);
});

browserTest("a link leaves the address with its scene, so a reload does not bring it back", DESKTOP,
    async (open) => {
        const visit = await open(`${site}/halfplane.html`);
        await linkToScene(visit);
        await visit.press("g");
        await visit.page.reload();
        await visit.lines();
        await visit.press("Control+c");
        assert.match(await visit.clipboard(), /^triangle[^]*^polygon/m);
        await visit.click("File", /^New/);
        await visit.page.waitForURL(`${site}/halfplane.html`);
        await visit.page.reload();
        assert.doesNotMatch(await visit.savedText(), /^(triangle|polygon)/m);
    });

browserTest("an embedded question takes the keys only once it is clicked", DESKTOP,
    async (open) => {
        pages["/quiz"] = `<link rel=icon href=data:,><body style=margin:0>
            <iframe style=border:0 width=900 height=700 src="halfplane.html#lesson=1"></iframe>`;
        const reader = await open(`${site}/quiz`);
        reader.frame = reader.page.frames()[1];
        const field = await reader.find("QR =");
        assert.equal(await reader.page.evaluate(() => document.activeElement?.tagName), "BODY");
        await reader.page.mouse.click(field.x + 80, field.y);
        await reader.page.keyboard.type("5, 1\n");
        await reader.sees(/5 across and 1 up/);
    });

browserTest("a local file's link warns, and opening it leaves a way back", DESKTOP,
    async (open) => {
        const teacher = await open();
        const link = await linkToScene(teacher);
        await teacher.isTold(/local file, so its link is of no use to others/);

        const student = await open();
        await student.press("g");
        await student.page.goto(link);
        await student.isTold(/Undo leads back/);
        await student.press("Control+z");
        assert.equal((await student.savedText()).match(/^polygon/gm)?.length, 2);

        for (const [address, message] of Object.entries({
            [link.slice(0, -30)]: /damaged, or was cut short/,
            [`${PAGE_URL}#scene=${"A".repeat(100_000)}`]: /link is too long/,
            [`${PAGE_URL}#lesson=nothing`]: /"nothing"/,
        })) {
            await student.page.goto(address);
            await student.isTold(message);
        }
    });

browserTest("the wheel scrolls the page round a figure that has not been clicked", DESKTOP,
    async (open) => {
        pages["/long"] = `<link rel=icon href=data:,><body style=height:4000px>
            <iframe width=900 height=600 src="halfplane.html"></iframe>`;
        const reader = await open(`${site}/long`);
        reader.frame = reader.page.frames()[1];
        await reader.sees(/P is inside/);
        await reader.page.mouse.move(300, 300);
        await reader.page.mouse.wheel(0, 200);
        await reader.page.waitForFunction(() => scrollY > 0);
    });

browserTest("a finger scrolls the page round a figure until it has tapped the figure", PHONE,
    async (open) => {
        pages["/phone"] = `<link rel=icon href=data:,><meta name=viewport content=width=390>
            <body style=margin:0;height:4000px>
            <iframe style=border:0 width=390 height=700 src="halfplane.html"></iframe>`;
        const reader = await open(`${site}/phone`);
        reader.frame = reader.page.frames()[1];
        const probe = async () => (await reader.find(/^P = /)).text;
        const low = { x: 60, y: 260 }, high = { x: 60, y: 160 }, first = await probe();
        await reader.swipe([low, high]);
        await reader.page.waitForFunction(() => scrollY > 0);
        assert.equal(await probe(), first);

        const tapper = await open(`${site}/phone`);
        tapper.frame = tapper.page.frames()[1];
        await tapper.lines();
        await tapper.page.touchscreen.tap(low.x, low.y);
        await tapper.sees(/P is outside.*Drag P or a corner/);
        const tapped = await tapper.text();
        await tapper.swipe([low, high]);
        assert.notEqual(await tapper.text(), tapped);
        assert.equal(await tapper.page.evaluate(() => scrollY), 0);

        await tapper.page.touchscreen.tap(200, 730);
        await tapper.frame.waitForFunction(() => !document.hasFocus());
        await tapper.swipe([low, high]);
        await tapper.page.waitForFunction(() => scrollY > 0);
    });
