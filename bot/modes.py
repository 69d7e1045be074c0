"""The ways in which a chat can be answered."""

from typing import Literal, get_args

Mode = Literal["aiml", "rnn", "ripple", "pandorabots"]
MODES: tuple[Mode, ...] = get_args(Mode)
