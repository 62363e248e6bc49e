/**
 * The page without sight. Every answer here is worked out from what the accessibility tree says,
 * and no test reads a lesson's file or the painting.
 */
import assert from "node:assert/strict";
import { Listener, findAll, flatten, textOf } from "./listener.js";
import { browserTest } from "./suite.js";
import { DESKTOP, PAGE_URL } from "./visit.js";

/** @typedef {[x: number, y: number]} Point */

/** @type {(a: Point, b: Point) => Point} */
const minus = (a, b) => [a[0] - b[0], a[1] - b[1]];
/** @type {(a: Point, b: Point) => number} */
const cross = (a, b) => a[0] * b[1] - a[1] * b[0];
/** @param {Point} point */
const typed = (point) => point.join(", ");

/** @param {Listener} user */
const pictureOf = async (user) => textOf(await user.find("region", "The picture"));

/** @type {(user: Listener, name: string) => Promise<Point>} */
async function pointNamed(user, name) {
    const [, x, y] = await user.reads(RegExp(`\\b${name} (?:is at )?\\((-?\\d+), (-?\\d+)\\)`));
    return [Number(x), Number(y)];
}

/** Chooses it in the course map. @type {(user: Listener, title: RegExp) => Promise<void>} */
async function startLesson(user, title) {
    await user.press(/^Course/);
    await user.find("dialog", "Course");
    await user.press(title);
    await user.find("heading", title);
}

/** @type {(user: Listener, title: RegExp) => Promise<void>} */
async function assertFinished(user, title) {
    await user.press(/^Course/);
    assert.match((await user.find("button", title)).description ?? "", /^Finished/);
}

/**
 * A right answer is announced, and turns Skip into Next.
 * @param {Listener} user
 */
async function goOn(user, verdict = /^Right\.$/m) {
    await user.hears(verdict);
    await user.press(/^Next/);
}

browserTest("lesson 1 is finished without sight, with its task of moving P", DESKTOP,
    async (open) => {
        const user = await Listener.begin(await open());
        await startLesson(user, /^Which side/);
        /** @param {string} end */
        const arrowTo = async (end) =>
            minus(await pointNamed(user, end), await pointNamed(user, "Q"));
        async function answerCross() {
            await user.reads(/What is QR × QP\?/);
            await user.enter(/QR/, `${cross(await arrowTo("R"), await arrowTo("P"))}`);
        }

        await user.reads(/What is the arrow QR\?/);
        await user.enter("QR", typed(await arrowTo("R")));
        await goOn(user);
        await answerCross();
        await goOn(user);

        await user.reads(/To do: negative\nTo do: exactly 0/);
        await user.reads(/You can move: P\./);
        const [, select] = await user.reads(/press (.*) until it is selected, and then type its/);
        await user.press(select);
        await user.hears(/Selected: P/);
        const q = await pointNamed(user, "Q"), [across, up] = await arrowTo("R");
        // A quarter turn clockwise from QR is on its right, and half way along it is on the line.
        await user.press("Type the place of P");
        await user.isOn("textbox", /P/);
        await user.keyboard.type(`${typed([q[0] + up / 2, q[1] - across / 2])}\n`);
        await user.hears(/Done: negative/);
        await user.isOn("button", "Type the place of P");
        await user.keyboard.press("Enter");
        await user.enter(/P/, typed([q[0] + across / 2, q[1] + up / 2]));
        await goOn(user, /^Solved\.$/m);

        await answerCross();
        await user.hears(/^Right\.$/m);
        await assertFinished(user, /^Which side/);
    });

browserTest("a corner and P are moved by the keys that the description names", DESKTOP,
    async (open) => {
        const user = await Listener.begin(await open());
        await startLesson(user, /^Must the signs be positive/);
        await user.press("Page 2");
        await user.reads(/You can move: C, P\.[^]*Tab selects and the arrows move/);
        const [x, y] = await pointNamed(user, "C");
        await user.focus("application");
        await user.keyboard.press("Tab");
        await user.hears(/Selected: P/);
        await user.keyboard.press("Tab");
        await user.keyboard.press("ArrowDown");
        await user.hears(RegExp(`Selected: C, at \\(${x}, ${y - 1}\\)`));
    });

/** @type {(user: Listener, vertex: string) => Promise<number>} */
const heightOf = async (user, vertex) =>
    Number((await user.reads(RegExp(`height of ${vertex} is h\\d = ([-+]\\d+)`)))[1]);

/** The one crossing that the picture has: its edge's ends, and t as a fraction. */
async function crossingOf(/** @type {Listener} */ user) {
    const [, a, b] = await user.reads(/crossing X\d is on the edge from (V\d) to (V\d)/);
    const over = await heightOf(user, a), under = over - await heightOf(user, b);
    return { a, b, over: Math.abs(over), under: Math.abs(under) };
}

/** The vertices' signs, in order. @param {Listener} user */
async function signsOf(user) {
    const [, list] = await user.reads(/The vertices' signs: (.*)\./);
    return list.split(", ").map((item) => /positive/.test(item) ? 1 : /zero/.test(item) ? 0 : -1);
}

/** @param {Listener} user */
const choicesOf = async (user) =>
    findAll(await user.find("group", "Choices"), "button").map(({ name }) => name);

browserTest("lesson 9 is finished without sight", DESKTOP, async (open) => {
    const user = await Listener.begin(await open());
    await startLesson(user, /^Where does the line cross/);
    async function answerT() {
        const { over, under } = await crossingOf(user);
        await user.enter("t", `${over}/${under}`);
        await goOn(user);
    }

    await user.reads(/What is t\?/);
    await answerT();
    await user.reads(/Where is X0\?/);
    const { a, b, over, under } = await crossingOf(user);
    const [from, to] = [await pointNamed(user, a), await pointNamed(user, b)];
    await user.enter("X0",
        from.map((start, i) => `${start * under + over * (to[i] - start)}/${under}`).join(", "));
    await goOn(user);
    await user.reads(/What is t, measured from V2\?/);
    await answerT();

    // Each choice is a rule, which is tried on the picture's own edges.
    await user.reads(/Which edges need a crossing\?/);
    const signs = await signsOf(user), choices = await choicesOf(user);
    const edges = signs.map((sign, i) => [sign, signs[(i + 1) % signs.length]]);
    /** @type {Record<string, (ha: number, hb: number) => boolean>} */
    const rules = {
        "Those with ha·hb ≤ 0": (ha, hb) => ha * hb <= 0,
        "Those with ha·hb < 0": (ha, hb) => ha * hb < 0,
        "Those with ha > 0 and hb < 0": (ha, hb) => ha > 0 && hb < 0,
    };
    const fitting = choices.filter((choice) =>
        edges.every(([ha, hb]) => rules[choice](ha, hb) === (Math.abs(ha - hb) === 2)));
    // On this picture two rules fit, so the likelier slip is tried first.
    for (const choice of fitting) {
        await user.press(choice);
        if (choice === fitting.at(-1)) break;
        assert.ok((await user.find("button", choice)).states.disabled);
        await user.isOn("button", choice);
    }
    await user.hears(/^Right\.$/m);
    await assertFinished(user, /^Where does the line cross/);
});

/**
 * The lesson's loop, run on the description.
 * @type {(user: Listener, side: number) => Promise<string[]>}
 */
async function pieceOf(user, side) {
    const picture = await pictureOf(user);
    return (await signsOf(user)).flatMap((sign, i) => [
        ...sign * side >= 0 ? [`V${i}`] : [],
        ...RegExp(`crossing (X\\d) is on the edge from V${i} `).exec(picture)?.slice(1) ?? [],
    ]);
}

browserTest("lesson 10 is finished without sight", DESKTOP, async (open) => {
    const user = await Listener.begin(await open());
    await startLesson(user, /^One loop makes both pieces/);
    for (const usesButtons of [true, false, true]) {
        const [, side] = await user.reads(/List the (positive|negative) piece/);
        const piece = await pieceOf(user, side === "positive" ? 1 : -1);
        if (usesButtons) {
            for (const name of piece) await user.press(name);
            assert.equal(`${(await user.find("textbox", "Answer")).value}`.trim(), piece.join(" "));
            await user.press("Check");
        } else {
            await user.enter("Answer", piece.join(" "));
        }
        await goOn(user);
    }
    await user.reads(/What does the loop put in the negative list\?/);
    const list = await pieceOf(user, -1);
    assert.equal(list.length, 1);
    await user.press(`${list[0]} alone`);
    await user.hears(/^Right\.$/m);
    await assertFinished(user, /^One loop makes both pieces/);
});

/**
 * Whether the description tells that answer. The scene's own coordinates tell only a point.
 * @type {(picture: string, question: string, answer: string) => boolean}
 */
function tells(picture, question, answer) {
    const value = answer.replace(/^Answer: (.* = )?/, "");
    if (/^[-+]?[\d./]+$/.test(value))
        return picture.replace(/\(.*?\)|Shape \d+|1 − t/g, "").split(/[\s,:]+|\.\s|\.$/)
            .some((word) => word.replace("+", "") === value.replace("+", ""));
    if (/^(What|Which) (is|are) the .*signs?\b/.test(question)) return /\bsigns?\b/.test(picture);
    return picture.replace(/,(?= [A-Z])/g, "").includes(value);
}

browserTest("no open question of the course has its answer in the description", DESKTOP,
    async (open) => {
        const visit = await open(), user = await Listener.begin(visit);
        await startLesson(user, /^Which side/);
        let asked = 0, toldAfterwards = 0;
        for (;;) {
            const tree = await user.tree(), picture = await pictureOf(user);
            const choices = findAll(tree, "group", "Choices").flatMap((g) => findAll(g, "button"));
            if (findAll(tree, "textbox").length || choices.length) {
                await user.press("Show me");
                // Chromium's tree leaves out aria-current, so the answer is taken from the HTML.
                const [question, answer] = await visit.page.locator("[data-id=prompt], " +
                    "[data-id=right-answer], [data-id=choices] [aria-current]").allTextContents();
                // To name every choice, as "AB, BC and CA" does, is to favour none.
                const namesAll = choices.length && choices.every((c) => picture.includes(c.name));
                assert.ok(namesAll || !tells(picture, question, answer), `${answer}: ${picture}`);
                toldAfterwards += Number(tells(await pictureOf(user), question, answer));
                asked++;
            }
            // Practice, which comes last, has More in place of Next.
            const [next] = findAll(await user.tree(), "button", /^(Skip|Next( lesson)?) →/);
            if (!next) break;
            await user.press(next.name);
        }
        assert.ok(asked >= 50, `only ${asked} questions were met`);
        assert.ok(toldAfterwards >= 5, "an answer that is told would not be noticed");
    });

browserTest("hidden answers and steps yet to come are not described, and a crowd is cut short",
    DESKTOP, async (open) => {
        const visit = await open(), user = await Listener.begin(visit);
        const signs = /positive|negative|crossing/;
        assert.match(await pictureOf(user), signs);
        await user.press("Step through →");
        await user.isOn("button", "Next →");
        assert.doesNotMatch(await pictureOf(user), signs);
        await user.press("Done");
        await user.press("Explain");
        await user.press(/^Hide or reveal/, "menuitem");
        await user.find("heading", "What do you predict?");
        assert.doesNotMatch(await pictureOf(user), signs);

        const triangles = Array(500).fill("triangle (0, 0) (9, 0) (0, 9)");
        const arc = Array.from({ length: 500 }, (_, i) => `(${i}, ${i * i})`);
        await visit.choose({ "crowd.scene": `polygon ${arc.join(" ")}\n${triangles.join("\n")}` });
        await user.reads(/Only 8 of the 501 shapes are described/);
        await user.reads(/V23 \(23, 529\), and 476 more/);
        assert.ok((await pictureOf(user)).length < 2000);
    });

browserTest("markup in a title, a question or a field stays text", DESKTOP, async (open) => {
    const markup = `<img src=x onerror="throw 1"> &amp; </h2><button>`;
    const visit = await open(), user = await Listener.begin(visit);
    await visit.choose({ "mine.scene": `halfplane 2\ntitle ${markup}\nline (0, 0) (1, 1)
        page\nchoose ${markup}?\nright ${markup}\nwrong No
        page\npredict arrow QR: What is QR?` });
    await user.find("heading", markup);
    assert.deepEqual(await choicesOf(user), [markup, "No"]);
    await user.press(markup);
    await goOn(user);
    await user.enter("QR", markup);
    await user.press("Hint");
    assert.equal((await user.find("textbox", "QR")).value, markup);
    assert.equal(await visit.page.locator("img").count(), 0);
});

browserTest("tabs, tables, sliders and menus have their roles and states, and work", DESKTOP,
    async (open) => {
        const user = await Listener.begin(await open());
        await user.focus("tab", "Signs");
        for (const key of ["ArrowRight", "ArrowRight", "Enter"]) await user.keyboard.press(key);
        const tabs = findAll(await user.find("tablist"), "tab");
        assert.deepEqual(tabs.filter(({ states }) => states.selected && states.focused)
            .map(({ name }) => name), ["Weights"]);

        await user.press("3D");
        const table = await user.find("table");
        assert.ok(findAll(table, "columnheader").length > 0);
        assert.deepEqual(findAll(table, "rowheader").map(({ name }) => name).slice(0, 2),
            ["V0", "V1"]);

        await user.press("Magnifier");
        const before = (await user.find("slider", /psilon|ε/)).name;
        await user.focus("slider", before);
        await user.keyboard.press("ArrowRight");
        await user.until("new epsilon", (tree) =>
            findAll(tree, "slider").some(({ name, states }) => name !== before && states.focused));

        await user.press("Edit");
        await user.isOn("menuitem", "Undo");
        assert.ok((await user.find("menuitem", "Undo")).states.disabled);
        assert.ok((await user.find("button", "Edit")).states.expanded);
        assert.deepEqual(findAll(await user.tree(), "main"), []);
        await user.keyboard.press("ArrowDown");
        await user.isOn("menuitem", "Redo");
        await user.keyboard.press("Escape");
        await user.isOn("button", "Edit");

        await user.press("Help");
        assert.equal(findAll(await user.find("dialog", "Controls"), "rowheader", "Undo").length, 1);
        await user.press("Close");
        await user.isOn("button", "Help");
    });

browserTest("a wrong answer is announced, and the field keeps the focus", DESKTOP, async (open) => {
    const user = await Listener.begin(await open(`${PAGE_URL}#lesson=crossing`));
    const { id } = await user.find("textbox", "t");
    await user.enter("t", "7/9");
    await user.hears(/it is not 7\/9/);
    await user.keyboard.type("1");
    const field = await user.find("textbox", "t");
    assert.deepEqual([field.id, field.states.focused, field.value], [id, true, "1"]);
});

browserTest("the HTML is no tab stop for someone who can see, and waits for a drag to rest",
    DESKTOP, async (open) => {
        const visit = await open(), user = await Listener.begin(visit);
        await user.find("main");
        await user.focus("application");
        await visit.press("Escape", "Tab");
        assert.deepEqual(flatten(await user.tree()).filter(({ role, states }) =>
            states.focused && role === "button"), []);

        // With the page's clock stopped, frames come but no rest does.
        await visit.page.evaluate(() => Reflect.set(window, "setTimeout", () => 0));
        await visit.drag(await visit.place(-11, 1), await visit.place(-12, 5));
        await visit.sees(/P is (in|out)side|P is on/);
        assert.equal(await visit.page.title(), "* halfplane");
        assert.match(await pictureOf(user), /A \(-11, 1\)/);
    });
