"""Feelings as points of pleasure, arousal and dominance, and the tone that suits each."""

import math
from collections.abc import Sequence

from core.memory import Mood

Point = tuple[float, float, float]

ANCHORS: dict[str, Point] = {
    "neutral": (0, 0, 0),
    "happy": (0.81, 0.51, 0.46),
    "surprised": (0.40, 0.67, -0.13),
    "sad": (-0.63, -0.27, -0.33),
    "angry": (-0.51, 0.59, 0.25),
    "afraid": (-0.64, 0.60, -0.43),
    "disgusted": (-0.60, 0.35, 0.11),
}
FELT = 0.2
"""Pleasure further from zero than this is a feeling, and not the noise of a neutral remark."""

_STEP = 0.2
_LINGERING = 0.75
"""What is left of a feeling after a neutral message."""
_LINGERING_HURT = 0.85
_HEALED = -0.05
_COURTESY = 0.65
"""The pleasure of "Good morning!" or "Thank you so much!", which the grieving say too."""
_CLASHES = {
    "down": {"sorry": 0, "plain": 1, "cheerful": 2, "hostile": 3},
    "even": {"sorry": 1, "plain": 0, "cheerful": 1, "hostile": 3},
    "up": {"sorry": 2, "plain": 1, "cheerful": 0, "hostile": 3},
}
"""How badly each tone of a reply goes with each mood."""
_DIAGONAL = 2 * math.sqrt(3)


def appraise(point: Point) -> tuple[float, float]:
    """Evaluation: how pleasant the anchors around it are. Certainty: how clearly one is nearest."""
    closeness = [1 / (math.dist(point, anchor) ** 2 + 1e-6) for anchor in ANCHORS.values()]
    shares = [each / sum(closeness) for each in closeness]
    evaluation = sum(q * anchor[0] for q, anchor in zip(shares, ANCHORS.values(), strict=True))
    return evaluation, 1 + sum(q * math.log(q) for q in shares) / math.log(len(ANCHORS))


def after(mood: Mood, point: Point) -> Mood:
    """A strong feeling replaces the mood, a neutral one lets it fade, and only joy ends a hurt."""
    evaluation, certainty = appraise(point)
    friendliness = min(max(mood.friendliness + _STEP * certainty * evaluation, 0), 1)
    strength, lingering = min((point[0] / (1.5 * FELT)) ** 2, 1), _LINGERING
    if mood.point[0] < _HEALED:
        lingering = _LINGERING_HURT
        if point[0] > 0:
            strength = min(max(point[0] - _COURTESY, 0) / FELT, 1)
    blended = _mix(point, strength, mood.point, (1 - strength) * lingering)
    return Mood(blended, friendliness)


def target(mood: Mood) -> Point:
    """The tone to answer in: the person's own, calmed if unpleasant, and warmer for a friend."""
    pleasure, arousal, dominance = mood.point
    mirrored = mood.point if pleasure >= 0 else (pleasure, min(arousal, 0), min(dominance, 0))
    warmth = mood.friendliness / 2
    return _mix(mirrored, 1 - warmth, ANCHORS["happy"], warmth)


def fit(reply: Point, mood: Mood) -> float:
    return 1 - math.dist(reply, target(mood)) / _DIAGONAL


def tactful(replies: Sequence[Point], mood: Mood) -> list[bool]:
    """Whether each reply has the best of the tones that are on offer."""
    clashes = [_clash(reply, mood.point) for reply in replies]
    return [clash == min(clashes) for clash in clashes]


def alike(one: Point, other: Point) -> bool:
    """Whether they are about as pleasant. All very strong feelings count as equally strong."""
    first, second = (min(max(point[0], -3 * FELT), 3 * FELT) for point in (one, other))
    return abs(first - second) < 1.5 * FELT


def jars(reply: Point, felt: Point) -> bool:
    """Whether it meets joy with pity, sorrow with cheer, or anything with hostility."""
    return _clash(reply, felt) > 1


def _clash(reply: Point, felt: Point) -> int:
    return _CLASHES["down" if felt[0] < -FELT else "up" if felt[0] > FELT else "even"][_tone(reply)]


def _tone(reply: Point) -> str:
    pleasure, arousal, _ = reply
    if arousal > FELT and name_of(reply) in ("angry", "disgusted"):
        return "hostile"
    return "sorry" if pleasure < -FELT else "cheerful" if pleasure > 2 * FELT else "plain"


def name_of(point: Point) -> str:
    """The anchor that lies in a point's direction. Written feelings are weaker than anchors."""
    if abs(point[0]) < FELT:
        return "neutral"
    if point[0] < 0 and point[1] < FELT:
        return "sad"
    felt = {name: anchor for name, anchor in ANCHORS.items() if any(anchor)}
    return min(felt, key=lambda name: math.dist(_direction(point), _direction(felt[name])))


def _direction(point: Point) -> list[float]:
    return [value / math.hypot(*point) for value in point]


def _mix(one: Point, share: float, other: Point, other_share: float) -> Point:
    pleasure, arousal, dominance = (
        share * a + other_share * b for a, b in zip(one, other, strict=True)
    )
    return pleasure, arousal, dominance
