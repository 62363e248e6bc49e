/* Is a point in a triangle? Write `contains`, and then check it:
 *
 *     c++ triangle.cpp -o triangle && halfplane --check triangle -- ./triangle
 */
#include <iostream>

/* Its names cannot clash with those of a file that is included above. */
namespace starter {

struct Point {
    double x, y;
};

/* Whether p is inside the triangle abc, or on its boundary. The corners may run either way. */
bool contains(Point a, Point b, Point c, Point p) {
    return false; /* Your code goes here. */
}

std::istream &operator>>(std::istream &in, Point &p) {
    return in >> p.x >> p.y;
}

} // namespace starter

int main() {
    std::ostream answers(std::cout.rdbuf(std::cerr.rdbuf())); /* frees cout for debugging */
    starter::Point a, b, c, p;
    while (std::cin >> a >> b >> c >> p)
        answers << starter::contains(a, b, c, p) << '\n';
}
