/* Split a convex polygon by a line. Write `split`, and then check it:
 *
 *     c++ split.cpp -o split && halfplane --check split -- ./split
 */
#include <iostream>
#include <vector>

/* Its names cannot clash with those of a file that is included above. */
namespace starter {

struct Point {
    double x, y;
};

using Polygon = std::vector<Point>;

/* Adds points to the pieces on each side of the line qr, which start empty. Positive is on the
 * left, looking from q to r with y up. The vertices may run either way round. */
void split(const Polygon &polygon, Point q, Point r, Polygon &positive, Polygon &negative) {
    /* Your code goes here. */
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
    starter::Point q, r;
    starter::Polygon polygon;
    while (std::cin >> q >> r >> polygon) {
        starter::Polygon positive, negative;
        starter::split(polygon, q, r, positive, negative);
        answers << positive << ' ' << negative << '\n';
    }
}
