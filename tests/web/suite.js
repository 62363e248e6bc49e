/** One Chromium for a file of tests, and a fresh profile for each test. */
import assert from "node:assert/strict";
import http from "node:http";
import test, { after } from "node:test";
import { PAGE_URL, Visit, launch } from "./visit.js";

/** @import { AddressInfo } from "node:net" */
/** @import { BrowserContext, BrowserContextOptions } from "playwright-core" */

/** A teacher's own. In the first lesson the heights of V0 and V1 are +6 and -9, so t is 2/5. */
export const COURSE = {
    "1-crossing.scene": `halfplane 2
        title Crossing
        polygon (-2, -2) (3, -2) (3, 3) (-2, 3)
        line (0, -1) (0, 2)
        page
        predict t 0: What is t?
        explain The height falls by 6 out of 15.
        page
        text That is the whole of it.`,
    "2-square.scene": "title A square\npolygon (0, 0) (4, 0) (4, 4) (0, 4)",
};

const browser = await launch();
after(() => browser.close());

/**
 * The test fails on any fault in any tab that it opens.
 * @param {string} name
 * @param {BrowserContextOptions} device
 * @param {(open: (url?: string) => Promise<Visit>, context: BrowserContext) => Promise<void>} body
 */
export function browserTest(name, device, body) {
    test(name, { timeout: 600_000 }, async () => {
        const context = await browser.newContext(device);
        /** @type {Visit[]} */
        const visits = [];
        try {
            await body(async (url = PAGE_URL) => {
                const visit = await Visit.begin(context, url);
                visits.push(visit);
                return visit;
            }, context);
            assert.deepEqual(visits.flatMap((visit) => visit.faults), []);
        } finally {
            await context.close();
        }
    });
}

/**
 * Serves them on this machine until the tests end. Returns the site's address.
 * @param {Record<string, string | Buffer>} pages By path.
 */
export async function serve(pages) {
    const server = http.createServer((request, response) =>
        response.writeHead(200, { "content-type": "text/html" }).end(pages[request.url ?? ""]));
    await new Promise((done) => server.listen(0, "127.0.0.1", () => done(null)));
    server.unref();
    return `http://127.0.0.1:${/** @type {AddressInfo} */ (server.address()).port}`;
}
