"""The three rewards of self-play (Li et al., 2016). Every argument has a value for each turn."""

import numpy as np

from engines.encoder.vectors import Floats

_LEAST_COSINE = 0.01


def reward(dull: Floats, cosine: Floats, forward: Floats, backward: Floats) -> Floats:
    """Ease of answering, new information and coherence.

    Args:
        dull: The mean log probability, per token, of the dull replies to the turn.
        cosine: Between the turn and its speaker's last one; 1 where there is none.
        forward: The log probability, per token, of the turn after its context.
        backward: The log probability, per token, of the message before it, given the turn.
    """
    flow = -np.log(np.clip(cosine, _LEAST_COSINE, 1))
    return np.asarray(-0.25 * dull + 0.25 * flow + 0.5 * (forward + backward), np.float32)
