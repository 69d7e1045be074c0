"""Fit the emotion head, or measure the shipped one.

python benchmarks/ripple_emotion.py EMOTION [--split valid] [--refit]

EMOTION holds emobank, brighter_en and brighter_ru, each with train.tsv, valid.tsv and test.tsv.
"""

from collections.abc import Sequence
from pathlib import Path

import cyclopts
import numpy as np

from bot.app import load_encoder
from bot.settings import read_settings
from engines.ripple.emotion import KIND, SHIPPED, VERSION, fit_head, load_head
from engines.ripple.feelings import ANCHORS
from engines.trained.folder import write_model

LANDMARKS = 2500
WEIGHTS = {"emobank": 1, "brighter_en": 0.4, "brighter_ru": 1}
CHAT = Path(__file__).with_name("ripple_feelings.tsv")
"""Model-written and model-labelled: the public sets hold few messages of a chat."""
CHAT_WEIGHT = 3
RATING_SCALE = 0.7
"""A step on EmoBank's scale of 1 to 5. Its means seldom leave 2 to 4."""
LABELS = {
    "joy": "happy",
    "surprise": "surprised",
    "sadness": "sad",
    "anger": "angry",
    "fear": "afraid",
    "disgust": "disgusted",
    "neutral": "neutral",
}
UNPLEASANT = {"sadness", "anger", "fear", "disgust"}


def rows(file: Path) -> list[list[str]]:
    lines = file.read_text("utf-8").removesuffix("\n").split("\n")
    return [line.split("\t") for line in lines]


def point_of(row: list[str]) -> np.ndarray:
    if len(row) > 2:
        return (np.array(row[:3], float) - 3) * RATING_SCALE
    labels = row[0].split(",")
    # Surprise beside another label is mostly alarm, and says nothing of pleasure.
    labels = [label for label in labels if label != "surprise"] or labels
    return np.mean([ANCHORS[LABELS[label]] for label in labels], axis=0)


def main(folder: Path, *, split: str = "test", refit: bool = False) -> None:
    encoder = load_encoder(read_settings())

    def inputs(table: Sequence[list[str]]) -> tuple[list[str], np.ndarray]:
        texts = [row[-1] for row in table]
        return texts, encoder.encode(texts, keep=True)

    if refit:
        sets = [
            (row, w) for name, w in WEIGHTS.items() for row in rows(folder / name / "train.tsv")
        ]
        training, weights = zip(*sets, *((row, CHAT_WEIGHT) for row in rows(CHAT)), strict=True)
        (texts, vectors), weights = inputs(training), np.array(weights, float)
        random = np.random.default_rng(0)
        chosen = random.choice(len(texts), LANDMARKS, replace=False, p=weights / weights.sum())
        points = np.array([point_of(row) for row in training])
        write_model(
            SHIPPED, KIND, VERSION, fit_head(texts, vectors, points, weights, vectors[chosen])
        )

    head = load_head()
    rated = rows(folder / "emobank" / f"{split}.tsv")
    found, true = head.points(*inputs(rated)), np.array([point_of(row) for row in rated])
    for axis, name in enumerate(("valence", "arousal", "dominance")):
        print(f"emobank {name}: r = {np.corrcoef(found[:, axis], true[:, axis])[0, 1]:.3f}")
    labelled = rows(folder / "brighter_ru" / f"{split}.tsv")
    joyful = np.array(["joy" in row[0] for row in labelled])
    unpleasant = np.array([bool(UNPLEASANT & {*row[0].split(",")}) for row in labelled])
    right = ((head.points(*inputs(labelled))[:, 0] > 0) == joyful)[joyful != unpleasant]
    print(f"brighter_ru, joy or not: {right.mean():.1%} of {len(right)}")


if __name__ == "__main__":
    cyclopts.run(main)
