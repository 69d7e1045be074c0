"""Shortlist the entries that a message may mean, and measure how like it each one is."""

import numpy as np
from msgspec import Struct
from numpy.typing import ArrayLike

from engines.encoder.vectors import Floats, Indices, unit
from engines.ranking.interface import MAX_HITS
from engines.ranking.learned.groups import Groups, highest
from engines.ranking.learned.knowledge import Knowledge
from engines.ranking.learned.lexicon import Bag
from engines.ranking.learned.space import Space
from engines.ranking.learned.views import View

_NEAR_ROWS = 192
_OWN_CANDIDATES = 12
_SHIPPED_CANDIDATES = 3
_OUT_OF_THE_RACE = 0.25
_ROWS_IN_CENTRE = 24
_ROWS_IN_FIT = 8

# What shared words and context add to a cosine while shortlisting.
_WORDS = 0.2
_CONTEXT = 0.1

_SHARPNESS = 1.5
_RIDGE = 0.1


Measures = dict[str, ArrayLike]


class Evidence(Struct, frozen=True):
    entries: Indices
    nearest: Indices
    """Each entry's row that is most like the message."""
    names: tuple[str, ...]
    table: Floats
    """A row for each entry, a column for each of the named measures."""

    def __getitem__(self, name: str) -> Floats:
        return self.table[:, self.names.index(name)]


def gather(view: View, text: str, fit: Floats) -> Evidence | None:
    """`text` is in plain form; `fit` is how well every entry fits the conversation."""
    knowledge, space = view.knowledge, view.space
    words = knowledge.lexicon.read(text.split())
    shared = knowledge.lexicon.cosines(words)
    if space:
        vector = space.network.vector(text)
        rough = view.head_start + _WORDS * shared
        estimates = rough + space.rough_cosines(vector)
        rows = highest(estimates, _NEAR_ROWS)
        rows = rows[view.rows[rows]]
        likeness = rough[rows] + space.cosines(vector, rows)
    else:
        estimates = view.head_start + shared
        rows = highest(estimates, _NEAR_ROWS)
        rows = rows[view.rows[rows] & (shared[rows] > 0)]
        likeness = estimates[rows]
    if not len(rows):
        return None

    entries = _shortlist(view, rows, likeness, fit)
    wordings = knowledge.wordings.take(entries)
    visible = view.rows[wordings.members]
    wordings = Groups(np.bincount(wordings.homes()[visible]), wordings.members[visible])
    wordings, _ = wordings.best(estimates[wordings.members], _ROWS_IN_CENTRE)
    measures: Measures = {
        "shipped": knowledge.shipped[entries],
        "borrows": knowledge.borrows[entries],
        "foreign": view.foreign[entries],
        "wordings": np.log(wordings.sizes),
        "few wordings": 1 / knowledge.own.sizes[entries],
        "length": np.log(len(words.lemmas)),
        "breadth": np.log(knowledge.breadth),
    }
    nearest = wordings.members[wordings.starts]
    if space:
        nearest, meaning = _by_meaning(space, vector, wordings, knowledge.written)
        measures |= meaning
    measures |= _by_words(knowledge, words, wordings)
    table = np.empty((len(entries), len(measures)), np.float32)
    for column, values in enumerate(measures.values()):
        table[:, column] = values
    return Evidence(entries, nearest, tuple(measures), table)


def _shortlist(view: View, rows: Indices, likeness: Floats, fit: Floats) -> Indices:
    """The owners of the likest rows. Of entries that share a row, one stands for all."""
    knowledge = view.knowledge
    owners = knowledge.owners.take(rows)
    standing = view.standing(owners.members, fit)
    owners, kept = owners.best(standing, 1)
    likeness = likeness + _CONTEXT * fit[owners.members]
    order = np.argsort(-likeness, kind="stable")
    close = np.count_nonzero(likeness > likeness[order[0]] - _OUT_OF_THE_RACE)

    chosen: dict[int, float] = {}
    room = {False: _OWN_CANDIDATES, True: _SHIPPED_CANDIDATES}
    columns = (column[order].tolist() for column in (rows, owners.members, standing[kept]))
    for place, (row, entry, stands) in enumerate(zip(*columns, strict=True)):
        if place >= close and len(chosen) >= MAX_HITS:
            break
        if entry in chosen or not room[shipped := knowledge.entries[entry].shipped]:
            continue
        if all(chosen.get(other, -np.inf) < stands for other in knowledge.owners[row].tolist()):
            chosen[entry] = stands
            room[shipped] -= 1
    return np.array(list(chosen), np.intp)


def _by_meaning(
    space: Space, vector: Floats, wordings: Groups, written: int
) -> tuple[Indices, Measures]:
    """Each entry's nearest row, and the measures."""
    vectors = space.vectors(wordings.members)
    cosines = vectors @ vector
    membership = wordings.homes() == np.arange(len(wordings.sizes))[:, None]
    sums = membership.astype(np.float32) @ vectors
    centres = unit(sums)
    rivals = centres @ centres.T
    np.fill_diagonal(rivals, 0)
    measures: Measures = {
        "centre": centres @ vector,
        "own wording": wordings.max(np.where(wordings.members < written, cosines, 0)),
        "cohesion": np.linalg.norm(sums, axis=1) / wordings.sizes,
        "crowding": rivals.max(axis=1),
    }

    # Kernel ridge regression onto one-hot entries, fitted for this message on the nearest rows.
    wordings, kept = wordings.best(cosines, _ROWS_IN_FIT)
    vectors, cosines = vectors[kept], cosines[kept]
    kernel = np.exp(_SHARPNESS * (vectors @ vectors.T - 1))
    np.fill_diagonal(kernel, 1 + _RIDGE)
    towards = np.exp(_SHARPNESS * (cosines - 1))
    weights = np.linalg.solve(kernel, towards).astype(np.float32)
    return wordings.members[wordings.starts], measures | {
        "vote": wordings.sum(weights),
        "nearest": cosines[wordings.starts],
        "explained": weights @ towards,
    }


def _by_words(knowledge: Knowledge, words: Bag, wordings: Groups) -> Measures:
    shares, matches, covered = knowledge.lexicon.overlap(words, wordings.members)
    anywhere = wordings.max(matches)
    usually = wordings.sum(matches) / wordings.sizes[:, None]
    return {
        "spelling": wordings.max(np.sqrt(matches @ shares * covered)),
        "words found": anywhere @ shares,
        "typical words": np.sqrt(usually) @ shares,
        "telling words": (usually / (usually.sum(axis=0) + 0.2)) @ shares,
        "own words covered": wordings.max(covered * (wordings.members < knowledge.written)),
        "stray word": ((1 - anywhere) * shares).max(axis=1),
    }
