"""From dialogues to a model's folder."""

import logging
import random
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path

import keras
import msgspec
import numpy as np
from msgspec import Struct

from engines.dialogues import Dialogue
from engines.encoder import Encoder
from engines.rnn.batches import Examples
from engines.rnn.checkpoint import Checkpoint
from engines.rnn.corpus import design_for, split, too_long_to_recite
from engines.rnn.design import DESIGN, KIND, PLOT, VERSION, VOCABULARY, WORDINGS, Design, Switches
from engines.rnn.export import export
from engines.rnn.fitting import fit, plan_for
from engines.rnn.learner import Learner
from engines.rnn.network import Network
from engines.rnn.plot import plot
from engines.rnn.reinforcement import reinforce
from engines.rnn.wordings import pack
from engines.trained.folder import read_models, write_model

_MOST_RECITED_CHECKED = 400
_CHECKING_TOKENS = 2000
_SMALL_CORPUS = 30_000
_DROPOUT, _SMALL_CORPUS_DROPOUT, _RECITING_DROPOUT = 0.1, 0.25, 0.03

log = logging.getLogger(__name__)


class Recipe(Struct, frozen=True):
    switches: Switches = Switches()
    epochs: float | None = None
    minutes: float = 50
    seed: int = 0
    self_play_rounds: int = 0


def train(
    dialogues: Sequence[Dialogue], encoder: Encoder | None, recipe: Recipe, out: Path
) -> Design:
    keras.utils.set_random_seed(recipe.seed)
    corpus = split(dialogues)
    design, vocabulary = design_for(corpus.pairs, recipe.switches, has_meaning=encoder is not None)
    log.info("Learning from %d replies, with %d held out", len(corpus.pairs), len(corpus.held_out))
    recited = [pair for pair in corpus.pairs if pair.recited]
    for reply in too_long_to_recite(recited, vocabulary):
        log.warning("This reply is too long ever to be said; shorten it: %.60r", reply)
    if encoder:
        log.info("Encoding the messages, which takes about 10 ms for each new one")
    examples = Examples(corpus.pairs, design, vocabulary, encoder)
    sample = random.Random(0).sample(recited, min(len(recited), _MOST_RECITED_CHECKED))
    checked = Examples([*corpus.held_out, *sample] or corpus.pairs[:1], design, vocabulary, encoder)
    groups = checked.groups(np.arange(len(checked.pairs)), _CHECKING_TOKENS)

    network = Network(design, _dropout(design, len(corpus.pairs)))
    network.centre.assign(examples.meanings.mean(axis=0))
    plan = plan_for(examples, recipe.epochs, recipe.minutes, recipe.seed)
    fingerprint = sha256(msgspec.json.encode([VERSION, design, recipe.seed, corpus])).hexdigest()
    checkpoint = Checkpoint(out.resolve().with_name(f".{out.resolve().name}.resume"), fingerprint)
    checks = fit(Learner(network), examples, list(map(checked.clean, groups)), plan, checkpoint)

    files = {DESIGN: msgspec.json.encode(design), VOCABULARY: vocabulary.model, PLOT: plot(checks)}
    if design.recites and encoder and (wordings := pack(corpus.pairs, examples.meanings, design)):
        files[WORDINGS] = wordings
    write_model(out, KIND, VERSION, files | export(network))
    if recipe.self_play_rounds:
        # The checkpoint outlives self-play, so that an interruption there costs only self-play.
        model = read_models([out])[KIND]
        reinforce(model, dialogues, encoder, recipe.self_play_rounds, recipe.seed, out)
    checkpoint.remove()
    return design


def _dropout(design: Design, pairs: int) -> float:
    if design.recites:
        return _RECITING_DROPOUT
    return _SMALL_CORPUS_DROPOUT if pairs < _SMALL_CORPUS else _DROPOUT
