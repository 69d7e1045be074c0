"""The `aiml` mode: the standard match first, then ranking."""
