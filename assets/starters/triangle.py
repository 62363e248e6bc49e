"""Is a point in a triangle? Write `contains`, and then check it:

    halfplane --check triangle -- python3 mine.py
"""
import sys

Point = tuple[float, float]


def contains(a: Point, b: Point, c: Point, p: Point) -> bool:
    """Whether p is inside the triangle abc, or on its boundary.

    The corners may run either way round.
    """
    return False  # Your code goes here.


def main() -> None:
    for line in sys.stdin:
        ax, ay, bx, by, cx, cy, px, py = map(float, line.split())
        print(1 if contains((ax, ay), (bx, by), (cx, cy), (px, py)) else 0)


if __name__ == "__main__":
    main()
