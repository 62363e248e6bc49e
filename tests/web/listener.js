/**
 * Someone who cannot see. They know the page only by Chromium's accessibility tree, find things in
 * it by role and name, and act with the keyboard on what they found.
 */
import assert from "node:assert/strict";
import { PATIENCE_MILLISECONDS } from "./visit.js";

/** @import { CDPSession, Page } from "playwright-core" */

/**
 * @typedef {object} TreeNode
 * @property {string} role
 * @property {string} name
 * @property {string} description
 * @property {unknown} value
 * @property {Record<string, unknown>} states Such as focused, disabled and selected.
 * @property {TreeNode[]} children
 * @property {number} [id] By which it is focused.
 */

/** @typedef {string | RegExp} Name */

/** It and all that is inside it, in reading order. @type {(node: TreeNode) => TreeNode[]} */
export const flatten = (node) => [node, ...node.children.flatMap(flatten)];

/** A line for each run of text. @param {TreeNode} node */
export const textOf = (node) =>
    flatten(node).filter(({ role }) => role === "StaticText").map(({ name }) => name).join("\n");

/** @type {(node: TreeNode, role: string, name?: Name) => TreeNode[]} */
export const findAll = (node, role, name = /^/) => flatten(node).filter((part) =>
    part.role === role && (name instanceof RegExp ? name.test(part.name) : part.name === name));

export class Listener {
    /**
     * @param {Page} page
     * @param {CDPSession} session
     */
    constructor(page, session) {
        this.keyboard = page.keyboard;
        this.session = session;
    }

    /** @param {{ page: Page }} visit */
    static async begin({ page }) {
        return new Listener(page, await page.context().newCDPSession(page));
    }

    /** Without the nodes that a screen reader is told to ignore. */
    async tree() {
        const { nodes } = await this.session.send("Accessibility.getFullAXTree");
        const byId = new Map(nodes.map((node) => [node.nodeId, node]));
        /** @type {(id: string) => TreeNode[]} */
        const convert = (id) => {
            const node = byId.get(id);
            const children = node?.childIds?.flatMap(convert) ?? [];
            return !node || node.ignored ? children : [{
                role: node.role?.value,
                name: node.name?.value ?? "",
                description: node.description?.value ?? "",
                value: node.value?.value,
                states: Object.fromEntries(
                    (node.properties ?? []).map(({ name, value }) => [name, value.value])),
                children,
                id: node.backendDOMNodeId,
            }];
        };
        return convert(nodes[0].nodeId)[0];
    }

    /**
     * Waits until `look` finds something in the tree.
     * @template T
     * @param {string} what
     * @param {(tree: TreeNode) => T | null | undefined | false} look
     * @returns {Promise<T>}
     */
    async until(what, look) {
        for (const deadline = Date.now() + PATIENCE_MILLISECONDS; ;) {
            const tree = await this.tree(), found = look(tree);
            if (found) return found;
            assert.ok(Date.now() < deadline, `no ${what} in:\n${textOf(tree)}`);
            await new Promise((done) => setTimeout(done, 50));
        }
    }

    /** @type {(role: string, name?: Name) => Promise<TreeNode>} */
    find(role, name) {
        return this.until(`${role} ${name}`, (tree) => findAll(tree, role, name)[0]);
    }

    /** Waits for words in the panel or the picture, and returns the match. @param {RegExp} words */
    reads(words) {
        return this.until(`${words}`, (tree) => words.exec(
            [...findAll(tree, "region", "The picture"), ...findAll(tree, "main")]
                .map(textOf).join("\n")));
    }

    /** Waits for words in the polite live region. @param {RegExp} words */
    hears(words) {
        return this.until(`news of ${words}`, (tree) => flatten(tree).some((node) =>
            node.states.live === "polite" && words.test(textOf(node))));
    }

    /** @type {(role: string, name?: Name) => Promise<unknown>} */
    isOn(role, name) {
        return this.until(`focus on ${role} ${name}`,
            (tree) => findAll(tree, role, name).some(({ states }) => states.focused));
    }

    /** @type {(role: string, name?: Name) => Promise<void>} */
    async focus(role, name) {
        await this.session.send("DOM.focus", { backendNodeId: (await this.find(role, name)).id });
    }

    /** @param {Name} name */
    async press(name, role = "button") {
        await this.focus(role, name);
        await this.keyboard.press("Enter");
    }

    /**
     * Replaces what the field holds, and presses Enter.
     * @type {(name: Name, text: string) => Promise<void>}
     */
    async enter(name, text) {
        await this.focus("textbox", name);
        await this.keyboard.press("Control+a");
        await this.keyboard.type(`${text}\n`);
    }
}
