"""The rankings by name. Each is imported only when it is chosen."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Literal, get_args

from engines.ranking.interface import Entry, Ranker

if TYPE_CHECKING:
    from engines.encoder import Encoder

RankingName = Literal["learned", "classic", "strict"]
RANKINGS: tuple[RankingName, ...] = get_args(RankingName)


def build_ranker(
    name: RankingName, encoder: Callable[[], "Encoder | None"], entries: Sequence[Entry]
) -> Ranker:
    if name == "learned":
        from engines.ranking.learned import LearnedRanker

        return LearnedRanker(entries, encoder())
    from engines.ranking.classic import ClassicRanker

    return ClassicRanker(entries)
