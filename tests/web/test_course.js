/** The built-in course and a teacher's, and what a reload brings back of each. */
import assert from "node:assert/strict";
import fs from "node:fs";
import { COURSE, browserTest } from "./suite.js";
import { DESKTOP, PAGE_URL } from "./visit.js";

browserTest("several files make a course, which marks answers and keeps its place", DESKTOP,
    async (open) => {
        const visit = await open();
        await visit.choose(COURSE);
        await visit.sees(/What is t\?/);
        await visit.page.keyboard.type("7/9\n");
        await visit.sees(/it is not 7\/9/);
        assert.doesNotMatch(await visit.text(), /6 out of 15/);
        await visit.page.keyboard.type("2/5\n");
        await visit.sees(/6 out of 15/);
        await visit.click("Next →");
        await visit.sees(/the whole of it/);
        await visit.click(/^Next/);
        await visit.sees(/A square/);

        await visit.page.reload();
        await visit.sees(/A square.*Course +2 of 2/);

        await visit.press("k");
        await visit.click("Save my record…");
        const record = await visit.download(() => visit.press("Enter"));
        assert.equal(record.name, "my-record.csv");
        assert.match(record.bytes.toString(), /^lesson,title,.*,done\n1,.*,2,0,1,0,1\n2,/);
    });

browserTest("a teacher's course outlasts leaving it, another file and a reload", DESKTOP,
    async (open) => {
        const visit = await open();
        await visit.choose(COURSE);
        await visit.sees(/What is t\?/);
        await visit.page.keyboard.type("2/5\n");
        await visit.click("Next →", "×");
        await visit.choose({ "mine.scene": "title Mine\ntriangle (0, 0) (4, 0) (0, 4)" });
        await visit.sees(/Mine/);
        for (let i = 0; i < 2; i++) {
            await visit.page.reload();
            await visit.sees(/Mine/);
            await visit.sees(/Course +1 of 2/);
        }
        await visit.press("PageDown");
        await visit.sees(/A square/);
    });

browserTest("a reload keeps a task's figure and the goals that were met", DESKTOP, async (open) => {
    const visit = await open();
    await visit.choose({ "task.scene": `halfplane 2
        option frame (-6, -6) (6, 6)
        triangle (0, 0) (4, 0) (0, 4)
        probe (-2, 2)
        page
        drag P
        goal probe inside: in
        goal probe vertex: on a corner
        explain Both were met.` });
    await visit.sees(/on a corner/);
    await visit.drag(await visit.place(-2, 2), await visit.place(1, 1));
    await visit.page.reload();
    await visit.sees(/on a corner/);
    await visit.drag(await visit.place(1, 1), await visit.place(4, 0));
    await visit.sees(/Both were met/);
});

browserTest("a link opens a lesson, and a reload keeps the page and the work behind it", DESKTOP,
    async (open) => {
        const visit = await open();
        await visit.press("g");
        await visit.page.goto(`${PAGE_URL}#lesson=which-side`);
        await visit.sees(/LESSON 1/);
        const first = await visit.text();
        await visit.press("PageDown");
        const second = await visit.text();
        assert.notEqual(second, first);
        await visit.page.reload();
        assert.equal(await visit.text(), second);

        await visit.click("×");
        await visit.page.waitForURL(PAGE_URL);
        assert.equal((await visit.savedText()).match(/^polygon/gm)?.length, 2);
    });

browserTest("every page of the course paints, and the address follows", DESKTOP, async (open) => {
    const visit = await open(`${PAGE_URL}#lesson=which-side`);
    for (const file of fs.readdirSync("assets/lessons").sort()) {
        const name = /^\d+-(.*)\.scene$/.exec(file)?.[1];
        if (!name) continue;
        await visit.page.waitForURL(`${PAGE_URL}#lesson=${name}`);
        const pages = fs.readFileSync(`assets/lessons/${file}`, "utf8").match(/^page$/gm) ?? [];
        for (let i = 0; i < pages.length; i++) {
            await visit.press("Shift+Enter");
            await visit.press(name === "practice" && i + 1 === pages.length
                ? "Shift+PageDown" : "PageDown");
        }
    }
});
