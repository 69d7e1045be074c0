"""Shortlist the entries that a message may mean, and measure how like it each one is."""

import numpy as np
from msgspec import Struct
from numpy.typing import ArrayLike

from engines.encoder.vectors import Floats, Indices, unit
from engines.ranking.interface import MAX_HITS
from engines.ranking.learned.atlas import Lens
from engines.ranking.learned.groups import Groups, highest
from engines.ranking.learned.knowledge import Knowledge
from engines.ranking.learned.lexicon import Bag
from engines.ranking.learned.space import Meaning, Space
from engines.ranking.learned.views import View

_SHIPPED_CANDIDATES = 3
_OUT_OF_THE_RACE = 0.22
_ROWS_IN_CENTRE = 24
_ROWS_IN_FIT = 8

# What shared words and context add to a cosine while shortlisting.
_WORDS = 0.2
_CONTEXT = 0.1

_SHARPNESS = 1.5
_RIDGE = 0.1
_KINSHIP = 7.5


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
        meaning = space.read(text)
        rough = view.head_start + _WORDS * shared
        estimates = rough + space.rough_cosines(meaning.vector)
        rows = highest(estimates, view.reach.rows)
        rows = rows[view.rows[rows]]
        cosines, lensed = space.cosines(meaning, rows, space.vectors(rows))
        likeness = rough[rows] + (cosines + lensed) / 2
    else:
        estimates = view.head_start + shared
        rows = highest(estimates, view.reach.rows)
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
        "breadth": knowledge.breadth[entries],
    }
    nearest = wordings.members[wordings.starts]
    if space:
        nearest, more = _by_meaning(space, meaning, wordings, knowledge.written)
        measures |= more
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
    order = (-likeness).argsort(kind="stable")
    close = np.count_nonzero(likeness > likeness[order[0]] - _OUT_OF_THE_RACE)

    chosen: dict[int, float] = {}
    room = {False: view.reach.entries, True: _SHIPPED_CANDIDATES}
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
    space: Space, meaning: Meaning, wordings: Groups, written: int
) -> tuple[Indices, Measures]:
    """Each entry's nearest row, and the measures."""
    vectors = space.vectors(wordings.members)
    cosines, lensed = space.cosines(meaning, wordings.members, vectors)
    membership = wordings.homes() == np.arange(len(wordings.sizes))[:, None]
    centres = (membership / wordings.sizes[:, None]).astype(np.float32) @ vectors
    cohesion, own = np.linalg.norm(centres, axis=1), wordings.members < written
    measures: Measures = {
        "centre": centres @ meaning.vector / cohesion,
        "own wording": wordings.max(cosines * own),
        "cohesion": cohesion,
        "lensed nearest": wordings.max(lensed),
        "lensed own wording": wordings.max(lensed * own),
        **_by_families(space.lens, meaning, centres),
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


def _by_families(lens: Lens, meaning: Meaning, centres: Floats) -> Measures:
    """Every family counts here, borrowed or not, so a question that the knowledge lacks shows."""
    seen = np.vstack([meaning.lensed, lens(centres)])
    among, likeness = seen @ seen.T, (lens.families @ seen.T).T
    np.fill_diagonal(among, 0)
    closest, kin = likeness.max(axis=1), unit(np.exp(_KINSHIP * likeness))
    return {
        "lensed centre": among[0, 1:],
        "crowding": among[1:, 1:].max(axis=1),
        "common question": closest[0],
        "common entry": closest[1:],
        "same families": kin[1:] @ kin[0],
        "other family": (likeness[0] - likeness[1:]).max(axis=1),
    }


def _by_words(knowledge: Knowledge, words: Bag, wordings: Groups) -> Measures:
    matches, covered, best, whole = knowledge.lexicon.overlap(words, wordings.members)
    shares, own = words.weights / words.weights.sum(), wordings.members < knowledge.written
    anywhere, in_own = wordings.max(matches), wordings.max(matches * own[:, None])
    usually = np.asarray(wordings.sum(matches) / wordings.sizes[:, None], np.float32)
    return {
        "spelling": wordings.max(np.sqrt(matches @ shares * covered)),
        "words found": anywhere @ shares,
        "own words found": in_own @ shares,
        "typical words": np.sqrt(usually) @ shares,
        "telling words": _alone(usually) @ shares,
        "key word": (anywhere * _alone(anywhere) * words.telling).max(axis=1),
        "own key word": (in_own * _alone(in_own) * words.telling).max(axis=1),
        "own words covered": wordings.max(covered * own),
        "own best word": wordings.max(best * own),
        "own subject whole": wordings.max(whole * own),
        "stray word": ((1 - anywhere) * shares).max(axis=1),
        "stray subject": ((1 - anywhere) * words.telling).max(axis=1),
        "unknown subject": ((1 - anywhere.max(axis=0)) * words.telling).max(),
    }


def _alone(matches: Floats) -> Floats:
    """Each entry's share in all the candidates' matches for each word."""
    return np.asarray(matches / (matches.sum(axis=0) + 0.2), np.float32)
