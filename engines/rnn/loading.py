"""From a model's folder to something that talks."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import msgspec

import data
from engines.rnn.design import (
    DESIGN,
    KIND,
    MATCHER,
    READER,
    VERSION,
    VOCABULARY,
    WORDINGS,
    WRITER,
    Design,
    JordanDesign,
)
from engines.trained.folder import TrainedModel, read_models

if TYPE_CHECKING:
    from engines.encoder import Encoder
    from engines.rnn.talker import Talker


def shipped_model() -> TrainedModel:
    return read_models([data.ROOT / "models" / KIND])[KIND]


def read_design(model: TrainedModel) -> Design | JordanDesign:
    model.require_version(VERSION)
    design: Design | JordanDesign
    design = msgspec.json.decode(model.read(DESIGN), type=Design | JordanDesign)
    return design


def load_talker(model: TrainedModel, encoder: Callable[[], Encoder | None]) -> Talker:
    from engines.rnn.jordan import JordanTalker
    from engines.rnn.talker import COMPOSING, RECITING, LstmTalker
    from engines.rnn.vocabulary import Vocabulary
    from engines.rnn.wordings import Wordings

    design = read_design(model)
    if isinstance(design, JordanDesign):
        return JordanTalker(design.words, partial(model.session(WRITER).run, None))
    return LstmTalker(
        design,
        Vocabulary(model.read(VOCABULARY)),
        {name: partial(model.session(name).run, None) for name in (READER, WRITER, MATCHER)},
        encoder() if design.has_meaning else None,
        RECITING if design.recites else COMPOSING,
        Wordings(model.read(WORDINGS)) if WORDINGS in model.manifest.files else None,
    )
