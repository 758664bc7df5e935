"""A map as one picture: a view at a slant, a plan with coordinates, and its markers on both."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import cycle

from PIL import Image, ImageDraw, ImageFont

from mgc.maps.model import BlockMap, Marker
from mgc.maps.views import Pixel, Slant, from_above

_PAPER, _INK, _SOFT = (244, 246, 250), (29, 35, 48), (105, 114, 130)
_PINS = ("#9333ea", "#0891b2", "#d97706", "#db2777", "#0f766e", "#4f46e5", "#7c2d12", "#65a30d", "#475569", "#111827")
_TEAM_PINS = {"red": "#dc2626", "blue": "#2563eb", "green": "#16a34a", "yellow": "#ca8a04"}
_SLANT_WIDTH, _PLAN_WIDTH, _MARGIN, _LINE = 1100, 560, 44, 22
_MOST_LABELS, _LONGEST_LABEL, _MOST_KINDS = 4, 28, 40
"""Markers of a kind that is more common than that are told apart by their colour alone."""
_STEMS = sorted(
    ((across, -up) for across in range(-120, 121, 20) for up in range(22, 135, 16)), key=lambda stem: math.hypot(*stem)
)
"""The ways from a marker to the head of its pin, shortest first."""

type _Box = tuple[float, float, float, float]


def draw(blocks: BlockMap, title: str, markers: Sequence[Marker]) -> Image.Image:
    width, height, depth = blocks.size
    unit = 2 * max(min(_SLANT_WIDTH // (2 * (width + depth)), _SLANT_WIDTH // (3 * height), 16), 1)
    slant, scale = Slant(blocks, unit), max(min(_PLAN_WIDTH // max(width, depth), 32), 1)
    kinds = Counter(_kind(marker) for marker in markers)
    listed = sorted(kinds)[:_MOST_KINDS]
    slant_at, plan_at = (_MARGIN, 2 * _MARGIN), (slant.size[0] + 3 * _MARGIN, 2 * _MARGIN)
    key_top = plan_at[1] + depth * scale + _LINE
    size = (
        plan_at[0] + max(width * scale, _PLAN_WIDTH // 2) + _MARGIN,
        max(slant_at[1] + slant.size[1], key_top + _LINE * len(listed)) + _MARGIN,
    )
    picture = Image.new("RGB", size, _PAPER)
    picture.paste(slant.draw(_PAPER), slant_at)
    plan = from_above(blocks).resize((width * scale, depth * scale), Image.Resampling.NEAREST)
    picture.paste(plan, plan_at, plan)

    pen = _Pen(picture)
    pen.write((_MARGIN, _LINE), f"{title}: {width} wide (x), {height} high, {depth} deep (z)", size=18)
    pen.write((_MARGIN, 2 * _LINE), "From the south-east, and from above with north at the top.", colour=_SOFT)
    pen.rule(plan_at, width, depth, scale)
    colours = {kind: _TEAM_PINS.get(kind.partition("_")[0], spare) for kind, spare in zip(sorted(kinds), cycle(_PINS))}
    # Those without a label come first, as their pins do not give way.
    for marker in sorted(markers, key=lambda marker: (kinds[_kind(marker)] <= _MOST_LABELS, sum(marker.position))):
        (x, y, z), colour = marker.position, colours[_kind(marker)]
        label = marker.name[:_LONGEST_LABEL] if kinds[_kind(marker)] <= _MOST_LABELS else ""
        across, down = slant.pixel(x + 0.5, y, z + 0.5)
        pen.pin((slant_at[0] + across, slant_at[1] + down), colour, label)
        pen.arrow((plan_at[0] + (x + 0.5) * scale, plan_at[1] + (z + 0.5) * scale), marker.facing, colour)
    pen.finish_pins()
    for line, kind in enumerate(listed):
        pen.dot((plan_at[0] + 6, key_top + line * _LINE), colours[kind])
        count = f", {kinds[kind]} times" * (kinds[kind] > 1)
        pen.write((plan_at[0] + 20, key_top + line * _LINE), f"[{kind[:_LONGEST_LABEL]}]{count}")
    return picture


def _kind(marker: Marker) -> str:
    """Without the number that may put it in order."""
    return marker.name.rstrip("0123456789").rstrip(" _") or marker.name


class _Pen:
    def __init__(self, picture: Image.Image) -> None:
        self._draw = ImageDraw.Draw(picture)
        self._fonts = {size: ImageFont.load_default(size) for size in (13, 18)}
        self._width = picture.width
        self._heads: list[tuple[Pixel, str, str]] = []
        self._taken: list[_Box] = []

    def write(
        self, at: Pixel, text: str, *, size: int = 13, colour: tuple[int, int, int] = _INK, anchor: str = "lm"
    ) -> None:
        line = " ".join(text.split())
        self._draw.text(at, line, colour, self._fonts[size], anchor, stroke_width=2, stroke_fill=_PAPER)

    def dot(self, at: Pixel, colour: str) -> None:
        self._draw.circle(at, 5, colour, "white")

    def pin(self, foot: Pixel, colour: str, label: str) -> None:
        """Its stem is as short as leaves its label clear of the others. Without such a place it has no label."""
        heads = [(foot[0] + across, foot[1] + down) for across, down in _STEMS]
        free = next((head for head in heads if self._is_free(self._room_for(head, label))), None) if label else None
        head, label = (free, label) if free else (heads[0], "")
        self._taken.append(self._room_for(head, label))
        self._heads.append((head, colour, label))
        self._draw.line((foot, head), "white", 4)
        self._draw.line((foot, head), colour, 2)

    def finish_pins(self) -> None:
        """Heads and labels go over all the stems."""
        for head, colour, label in self._heads:
            self.dot(head, colour)
            self.write((head[0], head[1] - 14), label, anchor="mm")

    def _room_for(self, head: Pixel, label: str) -> _Box:
        half = max(self._fonts[13].getlength(label) / 2 + 3, 6)
        return head[0] - half, head[1] - (23 if label else 6), head[0] + half, head[1] + 6

    def _is_free(self, box: _Box) -> bool:
        left, top, right, bottom = box
        is_on_the_paper = left >= 0 and right <= self._width and top >= 2.5 * _LINE
        return is_on_the_paper and not any(
            left < other[2] and other[0] < right and top < other[3] and other[1] < bottom for other in self._taken
        )

    def arrow(self, at: Pixel, yaw: float, colour: str) -> None:
        turns = ((0, 15), (120, 5), (-120, 5))
        corners = [
            (at[0] - math.sin(math.radians(yaw + turn)) * reach, at[1] + math.cos(math.radians(yaw + turn)) * reach)
            for turn, reach in turns
        ]
        self._draw.polygon(corners, colour, "white")
        self.dot(at, colour)

    def rule(self, corner: Pixel, width: int, depth: int, scale: int) -> None:
        """A frame around the plan, with the numbers that a `Pos` on the map takes."""
        left, top = corner
        self._draw.rectangle((left - 1, top - 1, left + width * scale, top + depth * scale), outline=_SOFT)
        step = next(step for step in (1, 2, 5, 10, 20, 50) if step * scale >= 30)
        for x in range(0, width, step):
            self.write((left + (x + 0.5) * scale, top - 10), str(x), colour=_SOFT, anchor="mm")
        for z in range(0, depth, step):
            self.write((left - 6, top + (z + 0.5) * scale), str(z), colour=_SOFT, anchor="rm")
