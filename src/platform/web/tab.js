/** The browser's tab: its size, clock and title. */

/** @import { Address, Core } from "./core.js" */

/**
 * @param {Core} core
 * @param {HTMLCanvasElement} screen
 * @param {() => void} afterPainting
 */
export function createTab(core, screen, afterPainting) {
    let alarm = 0, frame = 0;

    function paint() {
        frame = 0;
        core.c.page_paint(core.page);
        // One of the canvas's pixels to each of the screen's.
        screen.style.width = `${screen.width / devicePixelRatio}px`;
        screen.style.height = `${screen.height / devicePixelRatio}px`;
        afterPainting();
    }

    /** The visual viewport is what an on-screen keyboard leaves. */
    function resize() {
        const { width, height, scale } = /** @type {VisualViewport} */ (visualViewport);
        /** @param {number} length */
        const pixels = (length) => Math.max(1, Math.round(length * scale * devicePixelRatio));
        core.c.page_resize(core.page, pixels(width), pixels(height), devicePixelRatio);
    }

    /** The ratio changes with no change of size when the window goes to another screen. */
    function followPixelRatio() {
        resize();
        matchMedia(`(resolution: ${devicePixelRatio}dppx)`)
            .addEventListener("change", followPixelRatio, { once: true });
    }

    function listen() {
        // A swipe must not go back a page, but a frame has to pass the wheel on.
        if (window === top) document.documentElement.style.overscrollBehavior = "none";
        visualViewport?.addEventListener("resize", resize);
        followPixelRatio();
        document.addEventListener("fullscreenchange", () =>
            document.fullscreenElement || core.c.page_leave_full_screen(core.page));
        // A phone ends a hidden page without warning.
        document.addEventListener("visibilitychange", () =>
            document.hidden && core.c.page_suspend(core.page));
        // An embedded figure must not hold up the page around it.
        addEventListener("beforeunload", (event) => {
            if (core.c.page_suspend(core.page) && window === top) event.preventDefault();
        });
    }

    const imports = {
        now: () => performance.now(),

        /** @param {Address} text */
        writeDate(text) {
            core.append(text, new Date().toLocaleString("en-GB",
                { day: "2-digit", month: "short", hour: "2-digit", minute: "2-digit" }));
        },

        /** @param {number} milliseconds */
        wakeAfter(milliseconds) {
            clearTimeout(alarm);
            if (milliseconds < Infinity)
                alarm = setTimeout(() => core.c.page_wake(core.page), milliseconds);
        },

        requestFrame() {
            frame ||= requestAnimationFrame(paint);
        },

        /** @param {Address} title */
        setTitle(title) {
            document.title = core.text(title);
        },

        /** @param {number} isFullScreen */
        setFullScreen(isFullScreen) {
            // A browser may refuse, and the page is then as good as it was.
            if (isFullScreen) document.documentElement.requestFullscreen?.().catch(() => {});
            else if (document.fullscreenElement) void document.exitFullscreen();
        },
    };
    return { imports, listen };
}
