/** A phone. tests/editor/test_touch.c has the finer points of the gestures. */
import assert from "node:assert/strict";
import { browserTest } from "./suite.js";
import { PHONE } from "./visit.js";

const beside = ({ x, y }, dx, dy) => ({ x: x + dx, y: y + dy });

browserTest("a finger moves P and a handle, and two zoom", PHONE, async (open) => {
    const visit = await open();
    await visit.swipe([await visit.place(-7, 4), await visit.place(-3, 8)]);
    await visit.sees(/P is outside/);

    const [corner, target] = [await visit.place(-11, 1), await visit.place(-11, -1)];
    await visit.swipe([beside(corner, -14, 12), beside(target, -14, 12)]);
    assert.match(await visit.savedText(), /triangle \(-11, -1\) \(-3, 3\)/);

    const unit = async () => (await visit.place(1, 0)).x - (await visit.place(0, 0)).x;
    const before = await unit(), middle = await visit.place(0, 0);
    await visit.swipe([beside(middle, -30, 0), beside(middle, -60, 0)],
        [beside(middle, 30, 0), beside(middle, 60, 0)]);
    assert.ok(Math.abs((await unit()) / before - 2) < 0.1);
});
