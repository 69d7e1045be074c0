"""The template tags. Importing this package registers them."""

from engines.aiml.tags import context, control, dates, learning, media, text

__all__ = ["context", "control", "dates", "learning", "media", "text"]
