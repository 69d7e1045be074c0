"""Text as subword tokens. Any text can be spelled, and a reply comes back letter for letter."""

import io
from collections.abc import Iterable, Sequence

from sentencepiece import SentencePieceProcessor, SentencePieceTrainer

from engines.rnn.design import Switches
from engines.rnn.meaning import plain

PAD, UNKNOWN, START, END, SEPARATOR = range(5)
LONGEST_SOURCE = 48
LONGEST_EARLIER = 20
"""Tokens kept of each earlier turn: its end is what the next turn answers."""

_BYTES_AND_MARKS = 256 + 5


class Vocabulary:
    def __init__(self, model: bytes) -> None:
        self.model = model
        self._pieces = SentencePieceProcessor(model_proto=model)

    def __len__(self) -> int:
        return int(self._pieces.vocab_size())

    def encode(self, text: str) -> list[int]:
        return list(self._pieces.encode(text.encode(errors="ignore").decode()))

    def decode(self, tokens: Iterable[int]) -> str:
        return str(self._pieces.decode([int(token) for token in tokens])).strip()

    def heard(self, turn: str) -> list[int]:
        """A turn as the encoder reads it."""
        return self.encode(plain(turn))


def source_of(turns: Sequence[Sequence[int]], switches: Switches) -> list[int]:
    """The last turns, oldest first, each after a separator. With no turns, a separator alone."""
    *earlier, message = turns[-switches.context :] or [[]]
    tokens = [token for turn in earlier for token in (SEPARATOR, *turn[-LONGEST_EARLIER:])]
    tokens = [*tokens, SEPARATOR, *message][-LONGEST_SOURCE:]
    return tokens[::-1] if switches.reverse else tokens


def learn_vocabulary(texts: Sequence[str], size: int) -> Vocabulary:
    """At most `size` tokens, or more if the texts have more letters than that leaves room for."""
    lines = [line for text in texts for line in text.splitlines() if line.strip()]
    letters = len(set().union(*lines))
    model = io.BytesIO()
    SentencePieceTrainer.train(
        sentence_iterator=iter(lines),
        model_writer=model,
        model_type="bpe",
        vocab_size=max(size, 2 * letters + _BYTES_AND_MARKS),
        hard_vocab_limit=False,
        byte_fallback=True,
        normalization_rule_name="identity",
        max_sentence_length=2**16,
        pad_id=PAD,
        unk_id=UNKNOWN,
        bos_id=START,
        eos_id=END,
        eos_piece="__end__",
        control_symbols=["__sep__"],
        num_threads=1,
        minloglevel=2,
    )
    return Vocabulary(model.getvalue())
