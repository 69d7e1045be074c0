"""Conversations to learn from, read from the files that people have."""

from engines.dialogues.model import Dialogue
from engines.dialogues.sources import read_dialogues

__all__ = ["Dialogue", "read_dialogues"]
