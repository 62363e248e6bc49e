/* Clip a convex polygon to a window. Write `clip`, and then check it:
 *
 *     c++ clip.cpp -o clip && halfplane --check clip -- ./clip
 */
#include <iostream>
#include <vector>

/* Its names cannot clash with those of a file that is included above. */
namespace starter {

struct Point {
    double x, y;
};

using Polygon = std::vector<Point>;

/* The part of the polygon that is in the window. The window is convex and runs counter-clockwise,
 * so its inside is on the left of each edge, with y up. The polygon may run either way round. */
Polygon clip(const Polygon &polygon, const Polygon &window) {
    return {}; /* Your code goes here. */
}

std::istream &operator>>(std::istream &in, Point &p) {
    return in >> p.x >> p.y;
}

std::istream &operator>>(std::istream &in, Polygon &polygon) {
    std::size_t count = 0;
    in >> count;
    polygon.resize(count);
    for (Point &p : polygon)
        in >> p;
    return in;
}

std::ostream &operator<<(std::ostream &out, const Polygon &piece) {
    out << piece.size();
    for (const Point &p : piece)
        out << ' ' << p.x << ' ' << p.y;
    return out;
}

} // namespace starter

int main() {
    std::ostream answers(std::cout.rdbuf(std::cerr.rdbuf())); /* frees cout for debugging */
    starter::Polygon polygon, window;
    while (std::cin >> polygon >> window)
        answers << starter::clip(polygon, window) << '\n';
}
