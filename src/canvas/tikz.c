/* The display list as one tikzpicture, which needs only \usepackage{tikz}. It is as wide as the
 * text round it, and its labels are in that text's font. */
#include "canvas/canvas.h"

#include <string.h>

/* TeX has no number past 16,383. It keeps a whole page in a memory that 18,000 rectangles fill, and
 * the document needs some of that. */
enum { MOST_PATHS = 8000, LONGEST_SIDE = 8192, FARTHEST = 16000 };

/* \hpText{size}{room}{text} shrinks a label that the document's font makes wider than its place.
 * \hpChar{character}{code} shows the code of a character that the document cannot set. */
static const char MACROS[] =
    "\\def\\hpText#1#2#3{\\pgfmathsetmacro\\hpScale{#1*\\hpUnit/1em}%\n"
    "  \\sbox0{\\scalebox{\\hpScale}{#3}}%\n"
    "  \\ifdim\\wd0>#2\\dimexpr\\hpUnit\\relax\\resizebox{#2\\dimexpr\\hpUnit\\relax}{!}{\\box0}"
    "\\else\\box0\\fi}\n"
    "\\def\\hpChar#1#2{\\ifdefined\\Umathcode#1\\else\\ifcsname u8:\\detokenize{#1}\\endcsname#1"
    "\\else[U+#2]\\fi\\fi}\n";

/* ---- Text ---- */

/* Characters, each followed by what stands for it in mathematics, and a space. */
static const char MATHEMATICS[] =
    "α\\alpha β\\beta γ\\gamma δ\\delta ε\\varepsilon ϵ\\epsilon ζ\\zeta η\\eta θ\\theta "
    "ϑ\\vartheta ι\\iota κ\\kappa λ\\lambda μ\\mu µ\\mu ν\\nu ξ\\xi οo π\\pi ρ\\rho σ\\sigma "
    "ς\\varsigma τ\\tau υ\\upsilon φ\\varphi ϕ\\phi χ\\chi ψ\\psi ω\\omega Γ\\Gamma Δ\\Delta "
    "Θ\\Theta Λ\\Lambda Ξ\\Xi Π\\Pi Σ\\Sigma Υ\\Upsilon Φ\\Phi Ψ\\Psi Ω\\Omega Α\\mathrm{A} "
    "Β\\mathrm{B} Ε\\mathrm{E} Ζ\\mathrm{Z} Η\\mathrm{H} Ι\\mathrm{I} Κ\\mathrm{K} Μ\\mathrm{M} "
    "Ν\\mathrm{N} Ο\\mathrm{O} Ρ\\mathrm{P} Τ\\mathrm{T} Χ\\mathrm{X} "
    "₀_0 ₁_1 ₂_2 ₃_3 ₄_4 ₅_5 ₆_6 ₇_7 ₈_8 ₉_9 ₊_+ ₋_- ₐ_a ₑ_e ᵢ_i ⱼ_j ₖ_k ₘ_m ₙ_n ₓ_x "
    "⁰^0 ¹^1 ²^2 ³^3 ⁴^4 ⁵^5 ⁶^6 ⁷^7 ⁸^8 ⁹^9 ⁺^+ ⁻^- ⁿ^n °^\\circ ′' ″'' ½\\frac12 "
    "−- ±\\pm ×\\times ÷\\div ·\\cdot ⋅\\cdot ≤\\leq ≥\\geq ≠\\neq ≈\\approx ≡\\equiv ∞\\infty "
    "∩\\cap ∪\\cup ∈\\in ∉\\notin ⊂\\subset ∅\\emptyset ∧\\wedge ∨\\vee ⊥\\perp ∥\\parallel "
    "∠\\angle △\\triangle ∆\\Delta √\\surd ∑\\Sigma ∂\\partial ∇\\nabla ℓ\\ell ←\\leftarrow "
    "→\\rightarrow ↑\\uparrow ↓\\downarrow ↔\\leftrightarrow ⇒\\Rightarrow ▸\\triangleright "
    "<< >> || \\\\backslash {\\{ }\\} ";

/* LaTeX knows these, but its usual font encoding lacks them. */
static const char NEED_T1[] = "«»‹›„‚˛ÐðÞþĄąĘęĮįŲųǪǫĐđŊŋ";

static const char *find_mathematics(const char *character, size_t length) {
    for (const char *entry = MATHEMATICS; *entry; entry = strchr(entry, ' ') + 1)
        if (!strncmp(entry, character, length))
            return entry + length;
    return NULL;
}

static unsigned code_of(const char *character, size_t length) {
    unsigned code = (unsigned char)*character & 0xffu >> (length + 1);
    for (size_t i = 1; i < length; i++)
        code = code << 6 | ((unsigned char)character[i] & 0x3f);
    return code;
}

static void write_ascii(Buffer *out, const char *text, bool starts_word) {
    if (*text == '-' && starts_word && text[1] >= '0' && text[1] <= '9')
        buffer_add(out, "\\scalebox{0.65}[1]{$-$}"); /* a minus, in a hyphen's room */
    else if (*text == '_')
        buffer_add(out, "\\_");
    else if (strchr("\"^~", *text))
        buffer_format(out, "{\\ttfamily\\char%d}", *text);
    else if (strchr("#$%&", *text))
        buffer_format(out, "{\\char%d}", *text);
    else if (*text <= ' ' || *text == '\x7f')
        buffer_add(out, "\\ ");
    else /* The braces keep such pairs as -- and !` from becoming one character. */
        buffer_format(out, "%c%s", *text, strchr("-`',!?", *text) && text[1] != ' ' ? "{}" : "");
}

static void write_escaped(Buffer *out, const char *start) {
    size_t length = 0;
    for (const char *text = start; *text; text += length ? length : 1) {
        length = utf8_length(text, strlen(text));
        const char *formula = length ? find_mathematics(text, length) : NULL;
        const Phrase character = phrase_of("%.*s", (int)length, text);
        if (formula)
            buffer_format(out, "$%.*s$", (int)strcspn(formula, " "), formula);
        else if (length == 1)
            write_ascii(out, text, text == start || strchr(" (", text[-1]));
        else if (length && strstr(NEED_T1, character.text))
            buffer_format(out, "{\\fontencoding{T1}\\selectfont %s}", character.text);
        else if (length)
            buffer_format(out, "\\hpChar{%s}{%04X}", character.text, code_of(text, length));
    }
}

/* ---- Paths ---- */

typedef struct {
    const Canvas *canvas;
    Buffer *out;
    Color color; /* what the name hpInk stands for. With no alpha, nothing yet */
    size_t paths;
} Painter;

static void write_point(Buffer *out, const char *before, Point p) {
    buffer_format(out, "%s(%g,%g)", before, round(100 * clamp(p.x, -FARTHEST, FARTHEST)) / 100,
                  round(100 * clamp(p.y, -FARTHEST, FARTHEST)) / 100);
}

static void write_rectangle(const Painter *painter, Box box) {
    const Canvas *canvas = painter->canvas;
    box = box_common(box, box_grown((Box){0, 0, canvas->width, canvas->height}, 50));
    write_point(painter->out, " ", (Point){box.x, box.y});
    write_point(painter->out, " rectangle ", (Point){box_right(box), box_bottom(box)});
}

/* Leaves the command's options open. */
static void begin(Painter *painter, const char *command, Color color) {
    const Color opaque = {color.red, color.green, color.blue, 255};
    if (memcmp(&opaque, &painter->color, sizeof opaque) != 0)
        buffer_format(painter->out, "\\definecolor{hpInk}{RGB}{%d,%d,%d}\n", color.red, color.green,
                      color.blue);
    painter->color = opaque;
    painter->paths++;
    buffer_format(painter->out, "\\%s[hpInk", command);
    if (color.alpha != 255)
        buffer_format(painter->out, ",opacity=%.3f", color.alpha / 255.0);
}

static void write_shape(const Painter *painter, const Item *item) {
    const Box box = item->box;
    if (item->kind == ITEM_BOX && box.width == box.height && box.width == 2 * item->size) {
        write_point(painter->out, " ", box_centre(box));
        buffer_format(painter->out, " circle (%.2f)", item->size);
    } else if (item->kind == ITEM_BOX) {
        write_rectangle(painter, box);
    }
    /* TeX reads a line of limited length. */
    for (size_t i = 0; i < item->count; i++)
        write_point(painter->out,
                    !i      ? " "
                    : i % 6 ? "--"
                            : "\n  --",
                    painter->canvas->points[item->first + i]);
    buffer_add(painter->out, item->path == PATH_CLOSED ? "--cycle" : "");
}

/* Takes in the following items that join it, such as a grid's lines. Returns the last. */
static const Item *write_path(Painter *painter, const Item *item) {
    Buffer *out = painter->out;
    const Item *end = painter->canvas->items + painter->canvas->item_count;
    begin(painter, item->kind == ITEM_STROKE ? "draw" : "fill", item->color);
    if (item->size > 0 && (item->kind == ITEM_STROKE || item->box.width != 2 * item->size ||
                           item->box.height != item->box.width))
        buffer_format(out, ",%s=%.2f*\\hpUnit",
                      item->kind == ITEM_STROKE ? "line width" : "rounded corners", item->size);
    if (item->path == PATH_DASHED)
        buffer_format(out, ",line cap=butt,dash pattern=on %d*\\hpUnit off %d*\\hpUnit",
                      DASH_LENGTH, DASH_GAP);
    buffer_add(out, "]");
    write_shape(painter, item);
    for (; item + 1 < end && items_join(item, item + 1); painter->paths++) {
        buffer_add(out, "\n ");
        write_shape(painter, ++item);
    }
    painter->paths += item->count / 8;
    buffer_add(out, ";\n");
    return item;
}

/* A rectangle for each run of a colour along a row. It reaches under the next run and the next row,
 * or a viewer's smoothed edges would show as seams. */
static void write_cells(Painter *painter, const Item *item) {
    const Color *cells = painter->canvas->cells + item->first;
    const double width = item->box.width / item->columns, height = item->box.height / item->rows;
    for (int row = 0; row < item->rows; row++, cells += item->columns)
        for (int first = 0, end = 0; first < item->columns; first = end) {
            while (end < item->columns && !memcmp(&cells[end], &cells[first], sizeof *cells))
                end++;
            const Box run = {item->box.x + first * width, item->box.y + row * height,
                             (end - first + 1) * width, 2 * height};
            begin(painter, "fill", cells[first]);
            buffer_add(painter->out, "]");
            write_rectangle(painter, box_common(run, item->box));
            buffer_add(painter->out, ";\n");
        }
}

static void write_text(Painter *painter, const Item *item) {
    static const char *const anchors[] = {"base west", "base", "base east"};
    static const char *const fonts[] = {"", "\\bfseries ", "\\ttfamily "};
    begin(painter, "node", item->color);
    buffer_format(painter->out, ",anchor=%s]", anchors[item->align]);
    write_point(painter->out, " at ",
                (Point){item->box.x + item->box.width * (int)item->align / 2, item_baseline(item)});
    buffer_format(painter->out, " {\\hpText{%.4g}{%.1f}{%s", item->size, item->box.width + 2,
                  fonts[item->font]);
    write_escaped(painter->out, painter->canvas->text.bytes + item->first);
    buffer_add(painter->out, "}};\n");
    painter->paths += 4;
}

bool tikz_write(const Canvas *canvas, Buffer *out) {
    Painter painter = {canvas, out, .paths = 0};
    buffer_format(out,
                  "%% A figure from halfplane, for \\input after \\usepackage{tikz}.\n"
                  "\\noindent\\begin{tikzpicture}[line cap=round,line join=round,inner sep=0pt,"
                  "outer sep=0pt]\n"
                  "%% It is as wide as the text, unless that would make it too tall.\n"
                  "\\pgfmathsetlengthmacro\\hpUnit{min(\\linewidth/%.2f,0.8*\\textheight/%.2f)}\n"
                  "\\tikzset{x=\\hpUnit,y=-\\hpUnit}\n%s\\clip",
                  fmax(100, canvas->width), fmax(100, canvas->height), MACROS);
    write_rectangle(&painter, (Box){0, 0, canvas->width, canvas->height});
    buffer_add(out, ";\n\\begin{scope}\n");
    for (const Item *item = canvas->items; item < canvas->items + canvas->item_count; item++)
        if (item->kind == ITEM_CLIP) {
            buffer_add(out, "\\end{scope}\\begin{scope}\\clip");
            write_rectangle(&painter, item->box);
            buffer_add(out, ";\n");
            painter.color = (Color){0};
        } else if (item->kind == ITEM_TEXT) {
            write_text(&painter, item);
        } else if (item->kind == ITEM_CELLS) {
            write_cells(&painter, item);
        } else {
            item = write_path(&painter, item);
        }
    buffer_add(out, "\\end{scope}\n\\end{tikzpicture}%\n");
    return painter.paths <= MOST_PATHS && fmax(canvas->width, canvas->height) <= LONGEST_SIDE;
}
