"""Sentence vectors: texts that mean the same lie close together, in Russian and English alike."""

from engines.encoder.loading import Encoder, load_encoder
from engines.encoder.models import WIDTH

__all__ = ["WIDTH", "Encoder", "load_encoder"]
