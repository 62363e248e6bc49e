"""The weights of a point in a triangle. Write `weights`, and then check it:

    halfplane --check weights -- python3 weights.py
"""
import sys
from typing import NamedTuple


class Point(NamedTuple):
    x: float
    y: float


Weights = tuple[float, float, float]


def weights(a: Point, b: Point, c: Point, p: Point) -> Weights:
    """The wa, wb and wc that add up to 1, with p = wa a + wb b + wc c.

    The corners may run either way round, and p may be outside.
    """
    return 0, 0, 0  # Your code goes here.


def main() -> None:
    answers, sys.stdout = sys.stdout, sys.stderr  # frees print for debugging
    for line in sys.stdin:
        ax, ay, bx, by, cx, cy, px, py = map(float, line.split())
        a, b, c = Point(ax, ay), Point(bx, by), Point(cx, cy)
        print(*weights(a, b, c, Point(px, py)), file=answers)


if __name__ == "__main__":
    main()
