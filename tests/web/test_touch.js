/** A phone. tests/editor/test_touch.c has the finer points of the gestures. */
import assert from "node:assert/strict";
import { COURSE, browserTest } from "./suite.js";
import { PHONE } from "./visit.js";

/** @import { Place } from "./visit.js" */

/** @type {(place: Place, dx: number, dy: number) => Place} */
const beside = ({ x, y }, dx, dy) => ({ x: x + dx, y: y + dy });

browserTest("under the picture is the panel, a finger moves P and a handle, and two zoom", PHONE,
    async (open) => {
        const visit = await open();
        await visit.choose({ "mine.scene": "triangle (-4, -4) (4, -4) (0, 4)\nprobe (0, -2)" });
        await visit.sees(/P = \(0, -2\)/);
        assert.ok((await visit.find("P is inside")).y > (await visit.find("A")).y);
        await visit.swipe([await visit.place(0, -2), await visit.place(4, 2)]);
        await visit.sees(/P is outside/);

        const [corner, target] = [await visit.place(-4, -4), await visit.place(-4, 2)];
        await visit.swipe([beside(corner, -14, 12), beside(target, -14, 12)]);
        assert.match(await visit.savedText(), /triangle \(-4, 2\) \(4, -4\)/);

        const unit = async () => (await visit.place(1, 0)).x - (await visit.place(0, 0)).x;
        const before = await unit(), middle = await visit.place(0, 0);
        await visit.swipe([beside(middle, -30, 0), beside(middle, -60, 0)],
            [beside(middle, 30, 0), beside(middle, 60, 0)]);
        assert.ok(Math.abs((await unit()) / before - 2) < 0.1);
    });

browserTest("a prediction brings up the keyboard, and stays in sight above it", PHONE,
    async (open) => {
        const visit = await open();
        const hasKeyboard = () => visit.page.evaluate(() => document.activeElement?.id === "field");
        await visit.choose(COURSE);
        await visit.sees(/What is t\?/);
        assert.ok(!await hasKeyboard());
        const field = beside(await visit.find("t ="), 80, 0);
        await visit.page.touchscreen.tap(field.x, field.y);
        assert.ok(await hasKeyboard());

        await visit.page.setViewportSize({ width: 390, height: 420 });
        await visit.page.waitForFunction(() => document.querySelector("canvas")?.height === 840);
        // Such a keyboard names no keys.
        await visit.page.keyboard.insertText("2/7");
        await visit.page.evaluate(() => document.execCommand("delete"));
        await visit.page.keyboard.insertText("5");
        await visit.tap("Check");
        assert.ok(!await hasKeyboard());
        await visit.page.setViewportSize(PHONE.viewport);
        await visit.sees(/6 out of 15/);
    });
