"""What each part of a conversation model adds, on dialogues that it was not trained on.

python -m benchmarks.rnn_quality MODEL TEST [--train TRAIN] [--only perplexity|search]
"""

import argparse
import random
from pathlib import Path
from statistics import fmean

from msgspec.structs import replace

from benchmarks.rnn_ngrams import KneserNey
from bot.app import load_encoder
from bot.settings import read_settings
from engines.dialogues import read_dialogues
from engines.rnn import evaluation
from engines.rnn.corpus import pairs_of
from engines.rnn.design import KIND
from engines.rnn.loading import load_talker
from engines.rnn.phrases import is_dull
from engines.rnn.vocabulary import END
from engines.trained.folder import read_models


def read_pairs(path):
    return [pair for dialogue in read_dialogues([path]) for pair in pairs_of(dialogue)]


def perplexities(talker, pairs, train):
    def each(change):
        return [replace(pair, **change(pair, other)) for pair, other in couples]

    couples = list(zip(pairs, random.Random(1).sample(pairs, len(pairs)), strict=True))
    trials = {
        "true context": pairs,
        "another's context": each(lambda _, other: {"context": other.context}),
        "another's earlier turn": each(
            lambda own, other: {"context": (*other.context[-2:-1], own.context[-1])}
        ),
    }
    if talker.design.speakers:
        trials["shuffled speakers"] = each(lambda _, other: {"speaker": other.speaker})
    for name, changed in trials.items():
        yield name, evaluation.perplexity(talker, changed)
    if talker.encoder:
        yield "no sentence vector", evaluation.perplexity(replace(talker, encoder=None), pairs)
    if train:
        encode = talker.vocabulary.encode
        turns = [[*encode(turn), END] for one in read_dialogues([train]) for turn in one.turns]
        baseline = KneserNey(turns, len(talker.vocabulary))
        yield "5-gram", baseline.perplexity([[*encode(pair.reply), END] for pair in pairs])


def searches(talker):
    plain, full = talker.plain(), talker.search
    yield "plain beam", plain
    yield "anti-LM alone", replace(talker, search=replace(full, backward=0))
    yield "matcher alone", replace(talker, search=replace(full, against_dull=0))
    yield "default", talker


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path)
    parser.add_argument("test", type=Path)
    parser.add_argument("--train", type=Path, help="what to count the 5-gram on")
    parser.add_argument("--pairs", type=int, default=1000)
    parser.add_argument("--openers", type=int, default=100)
    parser.add_argument("--only", choices=["perplexity", "search"])
    options = parser.parse_args()

    talker = load_talker(read_models([options.model])[KIND], lambda: load_encoder(read_settings()))
    pairs = evaluation.sample(read_pairs(options.test), options.pairs)
    if options.only != "search":
        for name, perplexity in perplexities(talker, pairs, options.train):
            print(f"{name:<24}perplexity {perplexity:.2f}", flush=True)
    if options.only != "perplexity":
        for name, variant in searches(talker):
            replies = evaluation.replies_to(variant, pairs)
            print(
                f"{name:<24}distinct-1 {evaluation.distinct(replies, 1):.3f}"
                f"  distinct-2 {evaluation.distinct(replies, 2):.3f}"
                f"  dull {fmean(map(is_dull, replies)):.1%}"
                f"  self-play {evaluation.self_play_turns(variant, pairs[: options.openers]):.2f}",
                flush=True,
            )


if __name__ == "__main__":
    main()
