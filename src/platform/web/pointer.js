/** The mouse, the trackpad and fingers. */

/** @import { Core } from "./core.js" */
import { modifiersOf } from "./keyboard.js";

/** By a WheelEvent's deltaMode: pixels, lines and pages. */
const UNITS_IN_A_NOTCH = [100, 3, 1];
/** A trackpad's pinch comes as a small turn of the wheel with Ctrl. */
const PINCH_GAIN = 7;
const FINGERS_LOST = -1;

/**
 * In the canvas's pixels.
 * @param {MouseEvent | Touch} event
 * @returns {[number, number]}
 */
function placeOf(event) {
    return [event.clientX * devicePixelRatio, event.clientY * devicePixelRatio];
}

/**
 * @param {Core} core
 * @param {HTMLCanvasElement} screen
 */
export function listenToMouse(core, screen) {
    /** The press whose release is still to come. @type {MouseEvent | null} */
    let held = null;

    /** @type {(event: MouseEvent, isDown: boolean, press: MouseEvent) => void} */
    const relayButton = (event, isDown, press) => core.c.page_button(core.page, ...placeOf(event),
        modifiersOf(event), isDown, press.button !== 0, press.detail === 2);

    /** @param {MouseEvent} event */
    function release(event) {
        if (held) relayButton(event, false, held);
        held = null;
    }

    screen.addEventListener("mousedown", (event) => {
        if (held || event.button > 2) return;
        held = event;
        relayButton(event, true, event);
    });
    addEventListener("mouseup", (event) => event.button === held?.button && release(event));
    addEventListener("mousemove", (event) => {
        // The release may have gone to another window.
        if (!event.buttons) release(event);
        core.c.page_move(core.page, ...placeOf(event), modifiersOf(event));
    });
    screen.addEventListener("mouseleave", () => core.c.page_leave(core.page));
    screen.addEventListener("contextmenu", (event) => event.preventDefault());
    screen.addEventListener("wheel", (event) => {
        // Until it is clicked, an embedded figure lets the page around it scroll.
        if (window !== top && !document.hasFocus()) return;
        event.preventDefault();
        const unit = UNITS_IN_A_NOTCH[event.deltaMode], away = -event.deltaY / unit;
        core.c.page_wheel(core.page, ...placeOf(event), modifiersOf(event),
            event.ctrlKey ? Math.max(-1, Math.min(1, away * PINCH_GAIN)) : away,
            event.deltaX / unit);
    }, { passive: false });
}

/**
 * @param {Core} core
 * @param {HTMLCanvasElement} screen
 */
export function listenToFingers(core, screen) {
    /** Until it is tapped, an embedded figure lets the page around it scroll. */
    let hasFingers = false;

    /** @param {boolean} isInUse */
    function claimFingers(isInUse) {
        hasFingers = isInUse || window === top;
        screen.style.touchAction = hasFingers ? "none" : "auto";
    }

    /** @param {TouchEvent} event */
    function relay(event) {
        if (!hasFingers) return;
        // Or the browser would follow a tap with a mouse's events.
        if (event.cancelable) event.preventDefault();
        const fingers = [...event.targetTouches];
        core.c.page_touch(core.page, event.type === "touchcancel" ? FINGERS_LOST : fingers.length,
            ...fingers.slice(0, 2).flatMap(placeOf));
    }

    claimFingers(false);
    addEventListener("focus", () => claimFingers(true));
    addEventListener("blur", () => claimFingers(false));
    // A finger that has scrolled sends no pointerup. This one tapped, and its touchend comes next.
    screen.addEventListener("pointerup", (event) => {
        if (hasFingers || event.pointerType !== "touch") return;
        screen.focus({ preventScroll: true });
        claimFingers(true);
        core.c.page_touch(core.page, 1, ...placeOf(event));
    });
    const types = /** @type {const} */ (["touchstart", "touchmove", "touchend", "touchcancel"]);
    for (const type of types) screen.addEventListener(type, relay, { passive: false });
    // With no finger down yet, this only says that fingers are to be expected.
    if (matchMedia("(pointer: coarse)").matches) core.c.page_touch(core.page, 0);
}
