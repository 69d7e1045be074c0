"""Engines turn a message and its context into a reply."""
