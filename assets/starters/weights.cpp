/* The weights of a point in a triangle. Write `weights`, and then check it:
 *
 *     c++ weights.cpp -o weights && halfplane --check weights -- ./weights
 */
#include <iostream>

/* Its names cannot clash with those of a file that is included above. */
namespace starter {

struct Point {
    double x, y;
};

struct Weights {
    double wa, wb, wc;
};

/* The weights add up to 1, and p = wa a + wb b + wc c. The corners may run either way round, and p
 * may be outside. */
Weights weights(Point a, Point b, Point c, Point p) {
    return {0, 0, 0}; /* Your code goes here. */
}

std::istream &operator>>(std::istream &in, Point &p) {
    return in >> p.x >> p.y;
}

} // namespace starter

int main() {
    std::ostream answers(std::cout.rdbuf(std::cerr.rdbuf())); /* frees cout for debugging */
    starter::Point a, b, c, p;
    while (std::cin >> a >> b >> c >> p) {
        const starter::Weights w = starter::weights(a, b, c, p);
        answers << w.wa << ' ' << w.wb << ' ' << w.wc << '\n';
    }
}
