"""How many short replies of the shipped small talk the word-index network learns by heart.

python -m benchmarks.rnn_jordan
"""

import random
from pathlib import Path
from tempfile import TemporaryDirectory

import data
from engines.dialogues import read_dialogues
from engines.rnn.jordan import split
from engines.trained.export import prepare_keras

MOST_WORDS = 6
SIZES = (1, 2, 3, 5, 10)


def main():
    prepare_keras()
    from engines.rnn.jordan_training import train_jordan

    short = {
        one.turns[-1]: one
        for one in read_dialogues([data.ROOT / "smalltalk" / "en"])
        if len(one.turns) == 2 and all(len(split(turn)) <= MOST_WORDS for turn in one.turns)
    }
    by_question = list({one.turns[0]: one for one in short.values()}.values())
    for size in SIZES:
        dialogues = random.Random(size).sample(by_question, size)
        with TemporaryDirectory() as folder:
            print(f"{train_jordan(dialogues, 0, Path(folder) / 'model')} of {size}", flush=True)


if __name__ == "__main__":
    main()
