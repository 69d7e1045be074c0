"""Ranking: find the stored question that a message means, when no pattern matches it."""
