"""The week's temperatures and precipitation, as a picture."""

import io
from collections.abc import Sequence
from importlib.resources import files
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

WIDTH, HEIGHT = 900, 540
MARGIN = 30
CURVES_TOP, CURVES_BOTTOM = 165, 315
BARS_BOTTOM, TALLEST_BAR = 515, 62
HEAVY_PRECIPITATION = 10
"""Millimetres. The bars' scale never ends lower, so that a drizzle looks like one."""

# Lines are drawn with hard edges, so the picture is made large and scaled down.
_SCALE = 2
_INK, _FAINT, _BAND = "#1f2933", "#616e7c", "#f1f4f7"
_WARM, _COLD, _WET = "#d9480f", "#1864ab", "#74b8e8"


class Column(NamedTuple):
    weekday: str
    date: str
    high: float | None
    low: float | None
    precipitation: float | None
    precipitation_label: str


def degrees(temperature: float) -> str:
    whole = round(temperature)
    return f"{whole:+}°".replace("-", "−") if whole else "0°"


def draw_chart(columns: Sequence[Column], curves_title: str, bars_title: str) -> bytes:
    canvas = _Canvas()
    step = (WIDTH - 2 * MARGIN) / len(columns)
    centres = [MARGIN + step * (index + 0.5) for index in range(len(columns))]
    wettest = max(HEAVY_PRECIPITATION, *(column.precipitation or 0 for column in columns))
    for x in centres[::2]:
        canvas.box(x - step / 2, 0, x + step / 2, HEIGHT, _BAND)
    for x, column in zip(centres, columns, strict=True):
        canvas.text(x, 32, column.weekday, _INK, 26)
        canvas.text(x, 63, column.date, _FAINT, 20)
        if (amount := column.precipitation) is not None:
            top = BARS_BOTTOM - max(2, TALLEST_BAR * amount / wettest)
            canvas.box(x - 26, top, x + 26, BARS_BOTTOM, _WET)
            canvas.text(x, top - 17, column.precipitation_label, _COLD if amount else _FAINT, 22)
    canvas.text(MARGIN + 10, 102, curves_title, _FAINT, 20, "lm")
    canvas.text(MARGIN + 10, 398, bars_title, _FAINT, 20, "lm")

    known = [t for column in columns for t in (column.high, column.low) if t is not None]
    coldest, warmest = min(known, default=0), max(known, default=0)
    per_degree = (CURVES_BOTTOM - CURVES_TOP) / max(warmest - coldest, 1)
    for temperatures, colour, label_shift in (
        ([column.high for column in columns], _WARM, -27),
        ([column.low for column in columns], _COLD, 29),
    ):
        points = [
            (x, CURVES_BOTTOM - (t - coldest) * per_degree, t)
            for x, t in zip(centres, temperatures, strict=True)
            if t is not None
        ]
        canvas.curve([(x, y) for x, y, _ in points], colour)
        for x, y, temperature in points:
            canvas.text(x, y + label_shift, degrees(temperature), colour, 26)
    return canvas.png()


class _Canvas:
    def __init__(self) -> None:
        self._image = Image.new("RGB", (WIDTH * _SCALE, HEIGHT * _SCALE), "white")
        self._pen = ImageDraw.Draw(self._image)
        # Pillow's own font has no Cyrillic, and a server may have no other.
        path = str(files("font_roboto") / "files" / "Roboto-Medium.ttf")
        self._fonts = {size: ImageFont.truetype(path, size * _SCALE) for size in (20, 22, 26)}

    def text(self, x: float, y: float, text: str, fill: str, size: int, anchor: str = "mm") -> None:
        self._pen.text((x * _SCALE, y * _SCALE), text, fill, self._fonts[size], anchor)

    def box(self, left: float, top: float, right: float, bottom: float, fill: str) -> None:
        self._pen.rectangle([edge * _SCALE for edge in (left, top, right, bottom)], fill)

    def curve(self, points: Sequence[tuple[float, float]], fill: str) -> None:
        scaled = [(x * _SCALE, y * _SCALE) for x, y in points]
        if len(scaled) > 1:
            self._pen.line(scaled, fill, 4 * _SCALE)
        for point in scaled:
            self._pen.circle(point, 6 * _SCALE, fill)

    def png(self) -> bytes:
        file = io.BytesIO()
        self._image.reduce(_SCALE).save(file, "PNG")
        return file.getvalue()
