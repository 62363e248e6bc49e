/* The usual right ways to answer each problem, as textbooks give them. It is included once for
 * floats and once for doubles, with Real and NAMED defined. Each reads one case, and prints. */

typedef struct {
    Real x, y;
} NAMED(Point);
#define Point NAMED(Point)

static Point NAMED(minus)(const double *a, const double *b) {
    return (Point){(Real)a[0] - (Real)b[0], (Real)a[1] - (Real)b[1]};
}

static Real NAMED(side)(const double *a, const double *b, const double *p) {
    const Point u = NAMED(minus)(b, a), v = NAMED(minus)(p, a);
    return u.x * v.y - u.y * v.x;
}

static Real NAMED(dot)(Point u, Point v) {
    return u.x * v.x + u.y * v.y;
}

/* The triangle's area is worked out from its corners' coordinates, with no differences. */
static Real NAMED(area)(const double *a, const double *b, const double *c) {
    const Real ax = (Real)a[0], ay = (Real)a[1], bx = (Real)b[0], by = (Real)b[1];
    const Real cx = (Real)c[0], cy = (Real)c[1];
    return (Real)fabs((double)(ax * by - bx * ay + bx * cy - cx * by + cx * ay - ax * cy) / 2);
}

static void NAMED(find_weights)(const double *in, How how, Real w[3]) {
    const double *a = in, *b = in + 2, *c = in + 4, *p = in + 6;
    if (how & BY_DOTS) {
        const Point u = NAMED(minus)(b, a), v = NAMED(minus)(c, a), q = NAMED(minus)(p, a);
        const Real uu = NAMED(dot)(u, u), uv = NAMED(dot)(u, v), vv = NAMED(dot)(v, v);
        const Real uq = NAMED(dot)(u, q), vq = NAMED(dot)(v, q), inverse = 1 / (uu * vv - uv * uv);
        w[1] = (vv * uq - uv * vq) * inverse;
        w[2] = (uu * vq - uv * uq) * inverse;
    } else {
        w[1] = NAMED(side)(c, a, p) / NAMED(side)(a, b, c);
        w[2] = NAMED(side)(a, b, p) / NAMED(side)(a, b, c);
    }
    w[0] = 1 - w[1] - w[2];
}

static void NAMED(weights)(const double *in, How how, Buffer *out) {
    Real w[3];
    NAMED(find_weights)(in, how, w);
    buffer_format(out, "%.3f %.3f %.3f", (double)w[0], (double)w[1], (double)w[2]);
}

static void NAMED(triangle)(const double *in, How how, Buffer *out) {
    const double *a = in, *b = in + 2, *c = in + 4, *p = in + 6;
    const Real slack = how & TINY_SLACK ? (Real)1e-6 : 0;
    Real w[3] = {NAMED(side)(a, b, p), NAMED(side)(b, c, p), NAMED(side)(c, a, p)};
    if (how & (BY_WEIGHTS | BY_DOTS))
        NAMED(find_weights)(in, how, w);
    const Real parts = NAMED(area)(p, b, c) + NAMED(area)(a, p, c) + NAMED(area)(a, b, p);
    const double least = fmin(w[0], fmin((double)w[1], w[2])),
                 most = fmax(w[0], fmax((double)w[1], w[2]));
    buffer_format(out, "%d",
                  how & BY_AREAS ? fabs((double)(parts - NAMED(area)(a, b, c))) <= slack
                  : how & STRICT ? least > slack || most < -slack
                                 : least >= -slack || most <= slack);
}

/* Above or below y = m x + c, or for BY_LINES right or left of x = m y + c. */
static Real NAMED(above)(const double *a, const double *b, const double *p, How how) {
    const int x = !!(how & BY_LINES), y = !x;
    if (a[x] == b[x])
        return (Real)(p[x] - a[x]);
    const Real m = (Real)(b[y] - a[y]) / (Real)(b[x] - a[x]);
    return (Real)p[y] - (m * (Real)p[x] + (Real)a[y] - m * (Real)a[x]);
}

static void NAMED(slopes)(const double *in, How how, Buffer *out) {
    bool is_inside = true;
    for (size_t i = 0; i < 6; i += 2) {
        const double *a = in + i, *b = in + (i + 2) % 6, *c = in + (i + 4) % 6;
        is_inside &= NAMED(above)(a, b, in + 6, how) * NAMED(above)(a, b, c, how) >= 0;
    }
    buffer_format(out, "%d", is_inside);
}

static void NAMED(heron)(const double *in, How how, Buffer *out) {
    (void)how;
    Real excess = 0;
    for (size_t left_out = 0; left_out < 8; left_out += 2) {
        Real sides[3];
        for (size_t i = 0; i < 3; i++) {
            const Point u = NAMED(minus)(in + (left_out + 2 + 2 * i) % 8,
                                         in + (left_out + 2 + (2 * i + 2) % 6) % 8);
            sides[i] = (Real)hypot((double)u.x, (double)u.y);
        }
        const Real s = (sides[0] + sides[1] + sides[2]) / 2;
        const Real area = (Real)sqrt(fmax(0, s * (s - sides[0]) * (s - sides[1]) * (s - sides[2])));
        excess += left_out == 6 ? -area : area;
    }
    buffer_format(out, "%d", fabs((double)excess) < 1e-6);
}

/* What is on one side of qr. With TWO_SIGNS a vertex on the line is inside, as in Sutherland and
 * Hodgman's paper, and with BY_LINES a cut is where two whole lines meet. */
static Polygon NAMED(cut)(Polygon polygon, const double *q, const double *r, How how) {
    Polygon kept = {0};
    for (size_t i = 0; i < polygon.count; i++) {
        const double *a = polygon.at[i], *b = polygon.at[(i + 1) % polygon.count];
        const Real ha = NAMED(side)(q, r, a), hb = NAMED(side)(q, r, b);
        if (ha >= 0)
            add(&kept, a[0], a[1]);
        if (how & TWO_SIGNS ? (ha >= 0) == (hb >= 0) : ha * hb >= 0)
            continue;
        const Point u = NAMED(minus)(a, b), v = NAMED(minus)(q, r);
        const Real m = (Real)a[0] * (Real)b[1] - (Real)a[1] * (Real)b[0], t = ha / (ha - hb);
        const Real n = (Real)q[0] * (Real)r[1] - (Real)q[1] * (Real)r[0], d = u.x * v.y - u.y * v.x;
        if (how & BY_LINES)
            add(&kept, (m * v.x - n * u.x) / d, (m * v.y - n * u.y) / d);
        else
            add(&kept, (Real)a[0] - t * u.x, (Real)a[1] - t * u.y);
    }
    return kept;
}

static void NAMED(split)(const double *in, How how, Buffer *out) {
    print(NAMED(cut)(polygon_at(in + 4), in, in + 2, how), out);
    print(NAMED(cut)(polygon_at(in + 4), in + 2, in, how), out);
}

static void NAMED(clip)(const double *in, How how, Buffer *out) {
    Polygon polygon = polygon_at(in);
    const Polygon window = polygon_at(in + 1 + 2 * polygon.count);
    for (size_t i = 0; i < window.count; i++)
        polygon = NAMED(cut)(polygon, window.at[i], window.at[(i + 1) % window.count], how);
    print(polygon, out);
}

#undef Point
#undef NAMED
#undef Real
