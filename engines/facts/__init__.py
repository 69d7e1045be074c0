"""Triples: reading them, finding their entities in a text, and answering from them."""
