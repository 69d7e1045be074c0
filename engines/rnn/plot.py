"""The loss plot that is saved with a model."""

import io
from collections.abc import Sequence

from PIL import Image, ImageDraw

from engines.rnn.checkpoint import Check

_WIDTH, _HEIGHT, _MARGIN = 720, 400, 50
_GRID = 5


def plot(checks: Sequence[Check]) -> bytes:
    image = Image.new("RGB", (_WIDTH, _HEIGHT), "white")
    draw = ImageDraw.Draw(image)
    steps = checks[-1].step
    highest = max(max(check.training, check.checked) for check in checks) or 1

    def point(step: float, loss: float) -> tuple[float, float]:
        across = step / steps * (_WIDTH - 2 * _MARGIN)
        return _MARGIN + across, _HEIGHT - _MARGIN - loss / highest * (_HEIGHT - 2 * _MARGIN)

    for line in range(_GRID + 1):
        step, loss = steps * line / _GRID, highest * line / _GRID
        draw.line([point(0, loss), point(steps, loss)], "gainsboro")
        draw.text(point(0, loss), f"{loss:.3g}  ", "black", anchor="rm")
        draw.text((point(step, 0)[0], _HEIGHT - _MARGIN + 8), f"{step:.0f}", "black", anchor="mt")
    draw.text((_MARGIN, 16), "Loss per token, by step", "black")
    for at, (name, colour) in enumerate((("training", "steelblue"), ("checked", "darkorange"))):
        points = [point(check.step, getattr(check, name)) for check in checks]
        draw.line(points, colour, width=2)
        for centre in points:
            draw.circle(centre, 3, colour)
        draw.text((_WIDTH - 190 + 80 * at, 16), name, colour)
    file = io.BytesIO()
    image.save(file, "PNG", optimize=True)
    return file.getvalue()
