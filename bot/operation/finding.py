"""One line of `govorun doctor`."""

from typing import Literal, NamedTuple


class Finding(NamedTuple):
    level: Literal["ok", "note", "error"]
    subject: str
    text: str
    """Unless all is well, it says what to do."""
