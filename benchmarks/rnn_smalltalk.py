"""The shipped conversation model's replies to wordings that it was not trained on, to be read.

python -m benchmarks.rnn_smalltalk [WORDINGS] [--model DIR] [--plain] [--offline]
"""

import argparse
from pathlib import Path

import data
from bot.app import load_encoder
from bot.settings import read_settings
from core.language import language_of
from core.words import words
from engines.dialogues import read_dialogues
from engines.rnn.design import KIND
from engines.rnn.loading import load_talker, shipped_model
from engines.rnn.talker import Prompt
from engines.trained.folder import read_models


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    wordings = Path(__file__).with_name("rnn_wordings.txt")
    parser.add_argument("wordings", type=Path, nargs="?", default=wordings)
    parser.add_argument("--model", type=Path)
    parser.add_argument("--plain", action="store_true", help="no mutual information")
    parser.add_argument("--offline", action="store_true", help="no sentence encoder")
    options = parser.parse_args()

    model = read_models([options.model])[KIND] if options.model else shipped_model()
    talker = load_talker(model, lambda: None if options.offline else load_encoder(read_settings()))
    talker = talker.plain() if options.plain else talker
    dialogues = read_dialogues([data.ROOT / "smalltalk", data.ROOT / "everyday"])
    trained_on = {tuple(words(one.turns[-2])) for one in dialogues}
    written = {one.turns[-1] for one in dialogues}
    lines = options.wordings.read_text("utf-8").splitlines()
    unseen = [line for line in lines if tuple(words(line)) not in trained_on]
    recited = 0
    for line in unseen:
        proposals = talker.propose(Prompt((line,), language_of(line)))
        reply = proposals[0].text if proposals else ""
        recited += reply in written
        print(f"{line}\t{'=' if reply in written else '+'} {reply}")
    print(f"{len(unseen)} of {len(lines)} are unseen; {recited} got a written reply unchanged (=)")


if __name__ == "__main__":
    main()
