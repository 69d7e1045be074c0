"""The default ranker: an intent classifier that learns from the knowledge itself."""

from engines.ranking.learned.ranker import LearnedRanker

__all__ = ["LearnedRanker"]
