"""Whose things these are: everyone's, or one group's."""

SHARED = "bot"
"""The name in the store under which is kept what belongs to no one chat."""
