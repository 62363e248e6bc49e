"""Clip a convex polygon to a window. Write `clip`, and then check it:

    halfplane --check clip -- python3 clip.py
"""
import sys
from typing import Iterator, NamedTuple


class Point(NamedTuple):
    x: float
    y: float


Polygon = list[Point]


def clip(polygon: Polygon, window: Polygon) -> Polygon:
    """The part of the polygon that is in the window, or an empty list.

    The window is convex and runs counter-clockwise, so its inside is on the
    left of each edge, with y up. The polygon may run either way round.
    """
    return []  # Your code goes here.


def take_polygon(numbers: Iterator[float]) -> Polygon:
    count = int(next(numbers))
    return [Point(next(numbers), next(numbers)) for _ in range(count)]


def main() -> None:
    answers, sys.stdout = sys.stdout, sys.stderr  # frees print for debugging
    for line in sys.stdin:
        numbers = map(float, line.split())
        piece = clip(take_polygon(numbers), take_polygon(numbers))
        print(len(piece), *(f"{x} {y}" for x, y in piece), file=answers)


if __name__ == "__main__":
    main()
