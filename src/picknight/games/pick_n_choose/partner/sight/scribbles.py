"""Drawings of nothing, which show what the model takes any rough drawing to be."""

import io
from math import cos, sin, tau
from random import Random

from PIL import Image, ImageDraw

_SIDE = 640


def scribble(seed: int) -> bytes:
    """A PNG of a few wobbly loops, boxes and lines."""
    chance, page = Random(seed), Image.new("L", (_SIDE, _SIDE), "white")
    for stroke in range(chance.randint(3, 6)):
        x, y = (chance.uniform(0.35, 0.65) for _ in range(2))
        across, down = (chance.uniform(0.1, 0.3) / (1 + stroke / 3) for _ in range(2))
        corners, start = chance.choice((2, 3, 4, 12, 12)), chance.uniform(0, tau)
        angles = [start + tau * n / corners for n in range(corners + (corners > 2))]
        points = [(x + across * cos(angle), y + down * sin(angle)) for angle in angles]
        wobbly = [_SIDE * chance.gauss(value, 0.008) for point in points for value in point]
        ImageDraw.Draw(page).line(wobbly, "black", 7, joint="curve")
    page.save(data := io.BytesIO(), "PNG")
    return data.getvalue()
