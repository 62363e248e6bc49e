"""Split a convex polygon by a line. Write `split`, and then check it:

    halfplane --check split -- python3 split.py
"""
import sys
from typing import NamedTuple


class Point(NamedTuple):
    x: float
    y: float


Polygon = list[Point]


def split(polygon: Polygon, q: Point, r: Point) -> tuple[Polygon, Polygon]:
    """The pieces on the positive and the negative side of the line qr.

    Positive is on the left, looking from q to r with y up. The vertices may
    run either way round. A side with nothing on it gets an empty list.
    """
    positive: Polygon = []
    negative: Polygon = []
    # Your code goes here.
    return positive, negative


def piece_text(piece: Polygon) -> str:
    return " ".join([str(len(piece))] + [f"{x} {y}" for x, y in piece])


def main() -> None:
    answers, sys.stdout = sys.stdout, sys.stderr  # frees print for debugging
    for line in sys.stdin:
        qx, qy, rx, ry, _count, *rest = map(float, line.split())
        polygon = [Point(x, y) for x, y in zip(rest[0::2], rest[1::2])]
        positive, negative = split(polygon, Point(qx, qy), Point(rx, ry))
        print(piece_text(positive), piece_text(negative), file=answers)


if __name__ == "__main__":
    main()
