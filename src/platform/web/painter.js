/** The display list's primitives on a 2D canvas. browser.h describes the arguments. */

/** @import { Address, Core } from "./core.js" */
import { bytesOfBase64 } from "./core.js";

/** The fourth font has the signs that the three of canvas.h lack. */
const SIGNS = 3;
const WIDTHS_KEPT = 8000;

/** @param {HTMLCanvasElement} canvas */
function contextOf(canvas) {
    const context = canvas.getContext("2d", { alpha: false });
    if (!context) throw new Error("the browser gives no canvas to draw on");
    return context;
}

/** @param {number} color */
function cssColor(color) {
    return `#${(color >>> 0).toString(16).padStart(8, "0")}`;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} font
 * @param {number} size
 */
function setFont(context, font, size) {
    context.font = `${size}px face${font}, face${SIGNS}, sans-serif`;
    context.textRendering = "geometricPrecision";
}

/**
 * Setting a size, even the same one, allocates and clears.
 * @param {HTMLCanvasElement} canvas
 * @param {number} width
 * @param {number} height
 */
function fit(canvas, width, height) {
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
}

/**
 * @param {Core} core
 * @param {HTMLCanvasElement} screen
 */
export function createPainter(core, screen) {
    const spare = () => contextOf(document.createElement("canvas"));
    const shown = contextOf(screen), ruler = spare(), grid = spare();
    let context = shown;
    /** @type {Promise<FontFace>[]} */
    const fonts = [];
    /** Most lines are those of the frame before. @type {Map<string, number>} */
    const widths = new Map();

    const imports = {
        /** @type {(font: number, bytes: Address, size: number) => void} */
        addFont(font, bytes, size) {
            const face = new FontFace(`face${font}`, core.bytes(bytes, size).slice());
            document.fonts.add(face);
            fonts.push(face.loaded);
        },

        /** @type {(font: number, size: number, address: Address) => number} */
        measure(font, size, address) {
            const text = core.text(address), key = `${font} ${size} ${text}`;
            let width = widths.get(key);
            if (width === undefined) {
                if (widths.size === WIDTHS_KEPT) widths.clear();
                setFont(ruler, font, size);
                width = Math.round(ruler.measureText(text).width);
                widths.set(key, width);
            }
            return width;
        },

        /** @type {(isForExport: number, width: number, height: number) => void} */
        begin(isForExport, width, height) {
            context = isForExport ? spare() : shown;
            fit(context.canvas, width, height);
            imports.clip(0, 0, width, height);
        },

        /** @type {(x: number, y: number, width: number, height: number) => void} */
        clip(x, y, width, height) {
            context.restore();
            context.save();
            context.beginPath();
            context.rect(x, y, width, height);
            context.clip();
        },

        /**
         * @type {(x: number, y: number, width: number, height: number, radius: number,
         *     color: number) => void}
         */
        box(x, y, width, height, radius, color) {
            context.fillStyle = cssColor(color);
            if (radius === 0) {
                context.fillRect(x, y, width, height);
                return;
            }
            context.beginPath();
            context.roundRect(x, y, width, height, radius);
            context.fill();
        },

        /** @type {(points: Address, count: number, scale: number) => void} */
        trace(points, count, scale) {
            const numbers = new Float64Array(core.c.memory.buffer, points, 2 * count);
            context.beginPath();
            for (let i = 0; i < numbers.length; i += 2)
                context.lineTo(numbers[i] * scale, numbers[i + 1] * scale);
        },

        /** @param {number} color */
        fill(color) {
            context.fillStyle = cssColor(color);
            context.fill();
        },

        /**
         * @type {(isClosed: number, width: number, dash: number, gap: number,
         *     color: number) => void}
         */
        stroke(isClosed, width, dash, gap, color) {
            if (isClosed) context.closePath();
            context.strokeStyle = cssColor(color);
            context.lineWidth = width;
            context.lineJoin = "round";
            context.lineCap = dash ? "butt" : "round";
            context.setLineDash(dash ? [dash, gap] : []);
            context.stroke();
        },

        /**
         * @type {(x: number, baseline: number, font: number, size: number, text: Address,
         *     color: number) => void}
         */
        text(x, baseline, font, size, text, color) {
            setFont(context, font, size);
            context.fillStyle = cssColor(color);
            context.fillText(core.text(text), x, baseline);
        },

        /**
         * @type {(x: number, y: number, width: number, height: number, cells: Address,
         *     columns: number, rows: number) => void}
         */
        cells(x, y, width, height, cells, columns, rows) {
            if (!columns || !rows) return;
            const colors = new Uint8ClampedArray(core.c.memory.buffer, cells, 4 * columns * rows);
            fit(grid.canvas, columns, rows);
            grid.putImageData(new ImageData(colors, columns), 0, 0);
            context.imageSmoothingEnabled = false;
            context.drawImage(grid.canvas, x, y, width, height);
        },

        /** @param {Address} png */
        encode(png) {
            const [, base64] = context.canvas.toDataURL("image/png").split(",");
            core.append(png, bytesOfBase64(base64));
            return base64 !== "";
        },
    };

    async function loadFonts() {
        core.c.paint_load_fonts();
        await Promise.all(fonts);
    }

    return { imports, loadFonts };
}
