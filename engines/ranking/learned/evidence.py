"""Shortlist the entries that a message may mean, and measure how like it each one is."""

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from engines.encoder.vectors import Floats, Indices, unit
from engines.ranking.learned.groups import Groups, highest
from engines.ranking.learned.knowledge import Knowledge
from engines.ranking.learned.space import Space

_NEAR_ROWS = 256
_OWN_CANDIDATES = 10
_SHIPPED_CANDIDATES = 4
_ROWS_IN_CENTRE = 24
_ROWS_IN_FIT = 10

# What words, context and being the operator's add to a cosine while shortlisting.
_WORDS, _CONTEXT, _OPERATOR = 0.2, 0.04, 0.05

_SHARPNESS = 1.5
_RIDGE = 0.1


class View(Struct, frozen=True):
    """The knowledge as one encoder, or none, shows it to the speakers of one language."""

    knowledge: Knowledge
    space: Space | None
    language: str
    entries: NDArray[np.bool_]
    rows: NDArray[np.bool_]
    head_start: Floats
    """Of each row; minus infinity if it is out of view."""

    @classmethod
    def of(
        cls, knowledge: Knowledge, space: Space | None, language: str, entries: NDArray[np.bool_]
    ) -> "View":
        rows = knowledge.rows_of(entries) & (space.held if space else True)
        head_start = np.where(rows, _OPERATOR * knowledge.rows_of(~knowledge.shipped), -np.inf)
        return cls(knowledge, space, language, entries, rows, head_start.astype(np.float32))


class Evidence(Struct, frozen=True):
    entries: Indices
    nearest: Indices
    """Each entry's row that is most like the message."""
    measures: dict[str, Floats]
    """Each entry's value of each measure."""


def gather(view: View, text: str, fit: Floats) -> Evidence | None:
    """`text` is in plain form; `fit` is how well every entry fits the conversation."""
    knowledge, space = view.knowledge, view.space
    shared = knowledge.lexicon.cosines(text.split())
    rough = view.head_start + _WORDS * shared
    if space:
        vector = space.network.vector(text)
        estimates = rough + space.rough_cosines(vector)
        rows = highest(estimates, _NEAR_ROWS)
        likeness = rough[rows] + space.vectors(rows) @ vector
    else:
        estimates = rough = rough + (1 - _WORDS) * shared
        rows = highest(estimates, _NEAR_ROWS)
        likeness = np.where(shared[rows] > 0, rough[rows], -np.inf)
    entries = _shortlist(view, rows[likeness > -np.inf], likeness[likeness > -np.inf], fit)
    if not len(entries):
        return None

    wordings = knowledge.wordings.take(entries)
    visible = view.rows[wordings.members]
    sizes = np.bincount(wordings.homes()[visible])
    wordings = Groups(sizes, wordings.members[visible])
    wordings, _ = wordings.best(estimates[wordings.members], _ROWS_IN_CENTRE)
    measures = {
        "shipped": knowledge.shipped[entries],
        "borrows": knowledge.borrows[entries],
        "foreign": np.isin(knowledge.languages[entries], ("", view.language), invert=True),
        "wordings": np.log(wordings.sizes),
        "alone": wordings.sizes == 1,
        "length": np.full(len(entries), np.log(text.count(" ") + 1)),
    }
    if space:
        wordings, meaning = _by_meaning(space, vector, wordings, knowledge.written)
        measures |= meaning
    measures |= _by_words(knowledge, text, wordings, shared)
    floats = {name: np.asarray(values, np.float32) for name, values in measures.items()}
    return Evidence(entries, wordings.members[wordings.starts], floats)


def _shortlist(view: View, rows: Indices, likeness: Floats, fit: Floats) -> Indices:
    """The owners of the likest rows. Of entries that share a row, one stands for all."""
    knowledge = view.knowledge
    owners = knowledge.owners.take(rows)
    standing = standing_of(view, owners.members, fit)
    owners, kept = owners.best(standing, 1)
    order = np.argsort(-likeness - _CONTEXT * fit[owners.members], kind="stable")
    _, firsts = np.unique(owners.members[order], return_index=True)
    order = order[np.sort(firsts)]

    chosen: dict[int, float] = {}
    room = {False: _OWN_CANDIDATES, True: _SHIPPED_CANDIDATES}
    for row, entry, stands in zip(
        rows[order].tolist(), owners.members[order].tolist(), standing[kept][order], strict=True
    ):
        shipped = knowledge.entries[entry].shipped
        if room[shipped] and not any(
            chosen.get(other, -np.inf) >= stands for other in knowledge.owners[row].tolist()
        ):
            chosen[entry] = stands
            room[shipped] -= 1
    return np.array(list(chosen), np.intp)


def standing_of(view: View, entries: Indices, fit: Floats) -> Floats:
    """Orders entries that share a wording: the operator's, then context, then language."""
    knowledge = view.knowledge
    native = knowledge.languages[entries] == view.language
    standing = 100 * ~knowledge.shipped[entries] + fit[entries] + 0.01 * native
    return np.where(view.entries[entries], standing, -np.inf).astype(np.float32)


def _by_meaning(
    space: Space, vector: Floats, wordings: Groups, written: int
) -> tuple[Groups, dict[str, Floats]]:
    vectors = space.vectors(wordings.members)
    cosines = vectors @ vector
    membership = wordings.homes() == np.arange(len(wordings.sizes))[:, None]
    sums = membership.astype(np.float32) @ vectors
    own = wordings.max(np.where(wordings.members < written, cosines, 0))
    cohesion = np.linalg.norm(sums, axis=1) / wordings.sizes

    # Kernel ridge regression to one-hot entries, fitted for this message on the nearest rows.
    wordings, kept = wordings.best(cosines, _ROWS_IN_FIT)
    vectors, cosines = vectors[kept], cosines[kept]
    between = vectors @ vectors.T
    kernel = np.exp(_SHARPNESS * (between - 1)) + _RIDGE * np.eye(len(kept), dtype=np.float32)
    towards = np.exp(_SHARPNESS * (cosines - 1))
    weights = np.linalg.solve(kernel, towards)
    centres = unit(sums)
    rivals = centres @ centres.T - 2 * np.eye(len(centres), dtype=np.float32)
    return wordings, {
        "vote": wordings.sum(weights),
        "centre": centres @ vector,
        "nearest": cosines[wordings.starts],
        "own": own,
        "cohesion": cohesion,
        "explained": np.full(len(sums), weights @ towards),
        "crowding": np.maximum(rivals.max(axis=1), 0),
    }


def _by_words(
    knowledge: Knowledge, text: str, wordings: Groups, shared: Floats
) -> dict[str, Floats]:
    shares, matches, covered = knowledge.lexicon.overlap(text.split(), wordings.members)
    found = matches @ shares
    anywhere = wordings.max(matches)
    usually = wordings.sum(matches) / wordings.sizes[:, None]
    own = wordings.members < knowledge.written
    return {
        "lemmas": wordings.max(shared[wordings.members]),
        "spelling": wordings.max(np.sqrt(found * covered)),
        "found": anywhere @ shares,
        "typical": np.sqrt(usually) @ shares,
        "distinctive": (usually / (usually.sum(axis=0) + 0.2)) @ shares,
        "covered": wordings.max(covered),
        "own covered": wordings.max(covered * own),
        "stray": ((1 - anywhere) * shares).max(axis=1),
        "swapped": ((1 - matches[wordings.starts]) * shares).max(axis=1)
        * (1 - covered[wordings.starts])
        * found[wordings.starts],
    }
