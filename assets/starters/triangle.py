"""Is a point in a triangle? Write `contains`, and then check it:

    halfplane --check triangle -- python3 triangle.py
"""
import sys
from typing import NamedTuple


class Point(NamedTuple):
    x: float
    y: float


def contains(a: Point, b: Point, c: Point, p: Point) -> bool:
    """Whether p is inside the triangle abc, or on its boundary.

    The corners may run either way round.
    """
    return False  # Your code goes here.


def main() -> None:
    answers, sys.stdout = sys.stdout, sys.stderr  # frees print for debugging
    for line in sys.stdin:
        ax, ay, bx, by, cx, cy, px, py = map(float, line.split())
        a, b, c = Point(ax, ay), Point(bx, by), Point(cx, cy)
        print(1 if contains(a, b, c, Point(px, py)) else 0, file=answers)


if __name__ == "__main__":
    main()
