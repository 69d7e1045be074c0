"""What a model's folder holds, and the choices that its network was built with."""

from typing import Literal

from msgspec import Struct

KIND = "rnn"
VERSION = 1

PERSONA_NOTE = "persona"
"""Where a chat's preferences keep its persona."""

DESIGN = "design.json"
VOCABULARY = "vocabulary.model"
WEIGHTS = "weights.safetensors"
READER, WRITER, MATCHER = "reader.onnx", "writer.onnx", "matcher.onnx"
WORDINGS = "wordings.safetensors"
PLOT = "loss.png"

SHARPNESS = 12
"""Turns the cosine of the matcher's two keys into nats of mutual information."""

MOST_CONTEXT = 5

Architecture = Literal["lstm", "jordan"]


class Switches(Struct, frozen=True):
    """The parts that an operator can turn on or off."""

    reverse: bool = False
    bidirectional: bool = True
    attention: bool = True
    context: int = 2
    """Turns that are read, the message itself among them."""


class Design(Struct, frozen=True, tag="lstm", tag_field="arch"):
    tokens: int
    embedding: int
    encoder: int
    decoder: int
    longest_reply: int
    """In tokens."""
    languages: tuple[str, ...]
    """Those that it can reply in, the commonest first."""
    speakers: tuple[str, ...] = ()
    """Its personas, the most talkative first."""
    recites: bool = False
    """It learned its replies by heart, as suits written answers or a small corpus."""
    has_meaning: bool = True
    """It was trained with sentence vectors."""
    switches: Switches = Switches()

    def language_id(self, language: str) -> int:
        return self.languages.index(language) if language in self.languages else 0

    def speaker_id(self, speaker: str) -> int:
        """Zero is nobody in particular."""
        return self.speakers.index(speaker) + 1 if speaker in self.speakers else 0


class JordanDesign(Struct, frozen=True, tag="jordan", tag_field="arch"):
    words: tuple[str, ...]
    """The first is `__end__`."""
    speakers: tuple[str, ...] = ()
