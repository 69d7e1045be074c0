"""What is learned by heart, what is held out, and how the network follows the corpus."""

from engines.dialogues import Dialogue
from engines.rnn.corpus import (
    ENOUGH_TO_GENERALISE,
    Pair,
    design_for,
    pairs_of,
    split,
    too_long_to_recite,
)
from engines.rnn.design import Switches


def talk(count):
    return [Dialogue((f"ask {n}", f"tell {n}", f"thank {n}")) for n in range(count)]


def test_a_small_corpus_is_learned_whole():
    corpus = split(talk(20))
    assert (len(corpus.pairs), corpus.held_out) == (40, [])
    assert design_for(corpus.pairs, Switches(), has_meaning=False)[0].recites


def test_written_answers_are_never_held_out():
    written = [Dialogue((f"q {n}", f"a {n}"), scripted=True) for n in range(500)]
    corpus = split([*written, *talk(ENOUGH_TO_GENERALISE)])
    assert sum(pair.recited for pair in corpus.pairs) == 500
    assert len(corpus.held_out) == 300
    assert not {pair.reply for pair in corpus.pairs} & {pair.reply for pair in corpus.held_out}


def test_one_endless_dialogue_is_still_mostly_learned():
    corpus = split([Dialogue(tuple(f"line {n}" for n in range(4001)))])
    assert (len(corpus.pairs), len(corpus.held_out)) == (3800, 200)


def test_only_those_who_talk_enough_get_a_persona():
    dialogues = [Dialogue(("Чай?", "Да"), ("Eve", "Ann"))] * 10 + [
        Dialogue(("a", "b"), ("", "Bob"))
    ]
    pairs = [pair for one in dialogues for pair in pairs_of(one)]
    design, _ = design_for(pairs, Switches(), has_meaning=False)
    assert (design.speakers, design.languages) == (("Ann",), ("ru",))


def test_a_reply_that_could_never_be_finished_is_named():
    endless = " ".join(f"item {n}" for n in range(1000))
    pairs = [Pair(("List them",), reply, recited=True) for reply in (endless, "No.", endless)]
    _, vocabulary = design_for(pairs, Switches(), has_meaning=False)
    assert too_long_to_recite(pairs, vocabulary) == [endless]
