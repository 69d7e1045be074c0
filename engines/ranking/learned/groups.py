"""Many short lists of numbers, packed into two arrays."""

from collections.abc import Sequence
from itertools import chain

import numpy as np

from engines.encoder.vectors import Floats, Indices


class Groups:
    def __init__(self, sizes: Indices, members: Indices) -> None:
        self.sizes = sizes
        self.members = members
        self.starts = sizes.cumsum() - sizes

    @classmethod
    def of(cls, lists: Sequence[Sequence[int]] | Sequence[Indices]) -> Groups:
        sizes = np.fromiter(map(len, lists), np.intp, len(lists))
        return cls(sizes, np.fromiter(chain.from_iterable(lists), np.intp))

    def __getitem__(self, group: int) -> Indices:
        start = self.starts[group]
        return self.members[start : start + self.sizes[group]]

    def homes(self) -> Indices:
        """The group that each member is in."""
        return np.arange(len(self.sizes)).repeat(self.sizes)

    def inverse(self, count: int) -> Groups:
        """For each number below `count`, the groups that hold it."""
        order = np.argsort(self.members, kind="stable")
        return Groups(np.bincount(self.members, minlength=count), self.homes()[order])

    def take(self, groups: Indices) -> Groups:
        sizes = self.sizes[groups]
        shifts = (self.starts[groups] - sizes.cumsum() + sizes).repeat(sizes)
        return Groups(sizes, self.members[np.arange(len(shifts)) + shifts])

    def best(self, scores: Floats, count: int) -> tuple[Groups, Indices]:
        """Each group's `count` members that score highest, best first, and where they were."""
        homes = self.homes()
        order = np.lexsort((-scores, homes))
        kept = order[np.arange(len(order)) - self.starts[homes] < count]
        return Groups(np.minimum(self.sizes, count), self.members[kept]), kept

    def sum(self, values: Floats) -> Floats:
        """Of each group's members' values, along the first axis. No group may be empty."""
        return np.add.reduceat(values, self.starts)

    def max(self, values: Floats) -> Floats:
        return np.maximum.reduceat(values, self.starts)


def highest(scores: Floats, count: int) -> Indices:
    """The places of the highest scores, in no order."""
    if len(scores) <= count:
        return np.arange(len(scores))
    return (-scores).argpartition(count)[:count]
