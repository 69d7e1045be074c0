"""The rankings by name. Each is imported only when it is built."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Literal, get_args

from core.errors import SetupError

if TYPE_CHECKING:
    from engines.encoder import Encoder
    from engines.ranking.interface import Entry, Ranker
    from engines.trained.folder import TrainedModel

RankingName = Literal["learned", "classic", "strict", "lcs", "edit", "cosine", "siamese"]
RANKINGS: tuple[RankingName, ...] = get_args(RankingName)

RankerFactory = Callable[[Sequence["Entry"]], "Ranker"]


def ranker_factory(
    name: RankingName,
    encoder: Callable[[], Encoder | None] = lambda: None,
    models: Mapping[str, TrainedModel] | None = None,
) -> RankerFactory:
    """What the operator can put right is refused here, and not later in the build."""
    if name == "siamese":
        if not models or name not in models:
            raise SetupError(
                "--ranking siamese needs --model DIR: "
                "make one with `govorun train siamese --kb ... --out DIR`"
            )
        from engines.ranking.similarity.ranker import SimilarityRanker
        from engines.ranking.similarity.siamese import load_siamese

        return partial(SimilarityRanker, load_siamese(models[name]))
    return partial(_build, name, encoder)


def _build(
    name: RankingName, encoder: Callable[[], Encoder | None], entries: Sequence[Entry]
) -> Ranker:
    if name == "learned":
        from engines.ranking.learned import LearnedRanker

        return LearnedRanker(entries, encoder())
    if name == "classic":
        from engines.ranking.classic import ClassicRanker

        return ClassicRanker(entries)
    from engines.ranking.similarity.ranker import SimilarityRanker

    if name == "cosine":
        from engines.ranking.similarity.cosine import COSINE

        return SimilarityRanker(COSINE, entries)
    from engines.ranking.similarity.letters import EDIT, LCS

    return SimilarityRanker({"lcs": LCS, "edit": EDIT}[name], entries)
