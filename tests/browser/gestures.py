"""Pieces for each surface as finger movements, and a way to perform them with real touch."""

import math
import random
import time
from itertools import pairwise
from typing import NamedTuple

FRAME = 1 / 60
# What a person spends between strokes, and on reaching for another tool, in seconds.
REACH = 0.4
TOOL_CHANGE = 0.8


class Stroke(NamedTuple):
    """One touch with the tool of that label; `path` runs from 0 to 1 across the canvas."""

    tool: str
    seconds: float
    path: list[tuple[float, float]]


class Piece(NamedTuple):
    material: str
    strokes: list[Stroke]

    @property
    def seconds(self):
        """How long a person takes over it."""
        changes = sum(a.tool != b.tool for a, b in pairwise(self.strokes))
        return sum(stroke.seconds + REACH for stroke in self.strokes) + changes * TOOL_CHANGE


def arc(x, y, across, down, start=0, end=360):
    """Part of an ellipse, in degrees clockwise from three o'clock."""
    angles = [math.radians(start + (end - start) * i / 32) for i in range(33)]
    return [(x + across * math.cos(angle), y + down * math.sin(angle)) for angle in angles]


def tap(tool, x, y):
    return Stroke(tool, 0.08, [(x, y)])


def ball(x, y, radius):
    return Stroke("Ball", 0.6, [(x, y), (x + radius, y)])


PIECES = {
    "snowman": Piece(
        "clay",
        [
            ball(0.52, 0.76, 0.18),
            ball(0.52, 0.49, 0.135),
            ball(0.52, 0.285, 0.105),
            tap("Ball", 0.52, 0.46),
            tap("Ball", 0.52, 0.54),
            tap("Ball", 0.52, 0.7),
            ball(0.52, 0.115, 0.08),
            Stroke("Flatten", 0.5, [(0.52, 0.005), (0.52, 0.07)]),
            Stroke("Roll", 0.5, [(0.39, 0.185), (0.65, 0.185)]),
            Stroke("Roll", 0.6, [(0.41, 0.47), (0.27, 0.42), (0.2, 0.32)]),
            Stroke("Roll", 0.6, [(0.63, 0.47), (0.85, 0.52)]),
            tap("Carve", 0.48, 0.265),
            tap("Carve", 0.56, 0.265),
            Stroke("Carve", 0.5, arc(0.52, 0.3, 0.055, 0.04, 20, 160)),
            Stroke("Turn", 0.8, [(0.83, 0.515), (0.84, 0.44), (0.8, 0.35)]),
        ],
    ),
    "giraffe": Piece(
        "clay",
        [
            ball(0.38, 0.58, 0.135),
            ball(0.7, 0.16, 0.062),
            Stroke("Pull", 0.6, [(0.38, 0.58), (0.47, 0.565)]),
            Stroke("Pull", 0.5, [(0.7, 0.16), (0.745, 0.18)]),
            Stroke("Roll", 0.7, [(0.56, 0.54), (0.68, 0.17)]),
            Stroke("Roll", 0.7, [(0.51, 0.52), (0.665, 0.19)]),
            Stroke("Roll", 0.6, [(0.31, 0.63), (0.27, 0.78), (0.27, 0.93)]),
            Stroke("Roll", 0.6, [(0.37, 0.65), (0.38, 0.93)]),
            Stroke("Roll", 0.6, [(0.5, 0.63), (0.51, 0.93)]),
            Stroke("Roll", 0.6, [(0.56, 0.6), (0.62, 0.77), (0.63, 0.93)]),
            Stroke("Pull", 0.5, [(0.255, 0.59), (0.19, 0.62), (0.16, 0.72)]),
            Stroke("Pull", 0.4, [(0.7, 0.115), (0.7, 0.04)]),
            Stroke("Pull", 0.4, [(0.66, 0.12), (0.59, 0.07)]),
            tap("Carve", 0.725, 0.155),
            tap("Carve", 0.35, 0.56),
            tap("Carve", 0.43, 0.53),
            tap("Carve", 0.44, 0.61),
            tap("Carve", 0.52, 0.56),
            tap("Carve", 0.575, 0.42),
        ],
    ),
    "cup": Piece(
        "clay",
        [
            ball(0.48, 0.5, 0.25),
            Stroke("Flatten", 0.7, [(0.48, 0.18), (0.485, 0.39)]),
            Stroke("Flatten", 0.5, [(0.48, 0.85), (0.48, 0.72)]),
            Stroke("Carve", 1.4, arc(0.48, 0.455, 0.2, 0.038)),
            Stroke("Roll", 1.0, arc(0.75, 0.54, 0.12, 0.09, -100, 130)),
            Stroke("Roll", 0.9, [(0.2, 0.72), (0.3, 0.765), (0.66, 0.765), (0.76, 0.72)]),
            Stroke("Roll", 0.7, [(0.41, 0.3), (0.37, 0.23), (0.43, 0.16), (0.39, 0.09)]),
            Stroke("Roll", 0.7, [(0.56, 0.3), (0.52, 0.23), (0.58, 0.16), (0.54, 0.09)]),
        ],
    ),
    "heart": Piece(
        "wire",
        [
            Stroke(
                "Lay",
                3.5,
                [
                    (0.5, 0.8),
                    *arc(0.32, 0.34, 0.19, 0.19, 140, 340),
                    (0.5, 0.31),
                    *arc(0.68, 0.34, 0.19, 0.19, 200, 400),
                    (0.5, 0.8),
                ],
            ),
            Stroke("Bend", 0.6, [(0.5, 0.3), (0.5, 0.36)]),
        ],
    ),
    "fish": Piece(
        "wire",
        [
            Stroke(
                "Lay",
                3.5,
                [
                    (0.9, 0.66),
                    *arc(0.4, 0.56, 0.34, 0.29, -15, -165),
                    *arc(0.4, 0.41, 0.34, 0.29, 165, 15),
                    (0.9, 0.31),
                    (0.85, 0.485),
                    (0.9, 0.66),
                ],
            ),
            Stroke("Bend", 0.6, [(0.46, 0.275), (0.54, 0.17)]),
            Stroke("Lay", 1.0, [*arc(0.22, 0.49, 0.16, 0.19, 60, -40), (0.27, 0.38)]),
        ],
    ),
    "spectacles": Piece(
        "wire",
        [
            Stroke(
                "Lay",
                3.0,
                [
                    (0.5, 0.5),
                    *arc(0.27, 0.56, 0.16, 0.15, -15, 550),
                    (0.23, 0.22),
                    (0.29, 0.2),
                ],
            ),
            Stroke(
                "Lay",
                3.0,
                [
                    (0.48, 0.5),
                    *arc(0.71, 0.56, 0.16, 0.15, 195, -370),
                    (0.8, 0.22),
                    (0.76, 0.2),
                ],
            ),
        ],
    ),
    "cat": Piece(
        "drawing",
        [
            Stroke(
                "Pencil",
                2.5,
                [
                    (0.4, 0.29),
                    (0.24, 0.14),
                    *arc(0.5, 0.54, 0.3, 0.27, 215, -35),
                    (0.76, 0.14),
                    (0.6, 0.29),
                    (0.5, 0.275),
                    (0.4, 0.29),
                ],
            ),
            Stroke("Pencil", 0.5, arc(0.39, 0.48, 0.025, 0.04)),
            Stroke("Pencil", 0.5, arc(0.61, 0.48, 0.025, 0.04)),
            Stroke("Pencil", 0.5, [(0.5, 0.61), (0.46, 0.565), (0.54, 0.565), (0.5, 0.61)]),
            Stroke("Pencil", 0.5, arc(0.44, 0.62, 0.06, 0.06, 0, 150)),
            Stroke("Pencil", 0.5, arc(0.56, 0.62, 0.06, 0.06, 180, 30)),
            Stroke("Pencil", 0.3, [(0.32, 0.59), (0.07, 0.54)]),
            Stroke("Pencil", 0.3, [(0.32, 0.64), (0.09, 0.7)]),
            Stroke("Pencil", 0.3, [(0.68, 0.59), (0.93, 0.54)]),
            Stroke("Pencil", 0.3, [(0.68, 0.64), (0.91, 0.7)]),
        ],
    ),
}


def samples(stroke, chance):
    """Where an unsteady finger is in each frame: slow at both ends, and a little off course."""
    phase = chance.uniform(0, math.tau)
    lengths = [math.dist(a, b) for a, b in pairwise(stroke.path)]
    frames = max(1, round(stroke.seconds / FRAME))
    for frame in range(frames + 1):
        share = frame / frames
        left = sum(lengths) * (share - 0.6 * math.sin(share * math.tau) / math.tau)
        x, y = stroke.path[-1]
        for (a, b), length in zip(pairwise(stroke.path), lengths, strict=True):
            if left < length:
                x, y = (a[i] + (b[i] - a[i]) * left / length for i in (0, 1))
                break
            left -= length
        sway = frame * FRAME * 9 + phase
        yield (
            x + 0.004 * math.sin(sway) + chance.gauss(0, 0.001),
            y + 0.004 * math.cos(1.3 * sway) + chance.gauss(0, 0.001),
        )


def perform(page, strokes, *, paced=False):
    """Make `strokes` on the page's workable surface: at once, or at a person's speed if `paced`."""
    chance = random.Random(0)
    session = page.context.new_cdp_session(page)
    bench = page.locator(".surface-editor")
    canvas = bench.locator("canvas")
    tool = None
    for stroke in strokes:
        if stroke.tool != tool:
            tool = stroke.tool
            bench.get_by_role("button", name=tool, exact=True).click()
            canvas.scroll_into_view_if_needed()
            box = canvas.bounding_box()
        points = list(samples(stroke, chance))
        if not paced:
            points = [*points[:-1:3], points[-1]]
        start = time.monotonic()
        for frame, (x, y) in enumerate(points):
            if paced:
                early = start + frame * FRAME - time.monotonic()
                # A finger does not wait for a slow browser.
                if early < -FRAME and 0 < frame < len(points) - 1:
                    continue
                time.sleep(max(0, early))
            finger = {"x": box["x"] + x * box["width"], "y": box["y"] + y * box["height"]}
            kind = "touchMove" if frame else "touchStart"
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [finger]})
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    session.detach()


def double_tap(page, first, second):
    """Two taps on the workable surface, which the browser is told came 100 ms apart."""
    session = page.context.new_cdp_session(page)
    box = page.locator(".surface-editor canvas").bounding_box()
    start = time.time()
    for when, (x, y) in ((start, first), (start + 0.1, second)):
        finger = {"x": box["x"] + x * box["width"], "y": box["y"] + y * box["height"]}
        for kind, fingers, held in (("touchStart", [finger], 0), ("touchEnd", [], 0.03)):
            touch = {"type": kind, "touchPoints": fingers, "timestamp": when + held}
            session.send("Input.dispatchTouchEvent", touch)
    session.detach()
