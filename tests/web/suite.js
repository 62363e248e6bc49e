/** One Chromium for a file of tests, and a fresh profile for each test. */
import assert from "node:assert/strict";
import http from "node:http";
import test, { after } from "node:test";
import { PAGE_URL, Visit, launch } from "./visit.js";

const browser = await launch();
after(() => browser.close());

/** `body` gets a function that opens a tab. The test fails on any fault in any of them. */
export function browserTest(name, device, body) {
    test(name, async () => {
        const context = await browser.newContext(device), visits = [];
        try {
            await body(async (url = PAGE_URL) => {
                visits.push(await Visit.begin(context, url));
                return visits.at(-1);
            }, context);
            assert.deepEqual(visits.flatMap((visit) => visit.faults), []);
        } finally {
            await context.close();
        }
    });
}

/** Serves {path: html} on this machine until the tests end. Returns the site's address. */
export async function serve(pages) {
    const server = http.createServer((request, response) =>
        response.writeHead(200, { "content-type": "text/html" }).end(pages[request.url]));
    await new Promise((done) => server.listen(0, "127.0.0.1", done));
    server.unref();
    return `http://127.0.0.1:${server.address().port}`;
}
