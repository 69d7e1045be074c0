"""Where Govorun and python-aiml answer ALICE differently, and why.

    python -m benchmarks.aiml_agreement DIALOGUES.jsonl [--show]

Each sentence is the first of a fresh chat, and `<random>` always takes its first item. A cause is
proved, not guessed: python-aiml is changed to work as Govorun does in one more respect, and the
sentences on which the two then agree are put down to that.
"""

import argparse
import asyncio
import logging
import random
import re
import sys
from pathlib import Path

from benchmarks.aiml_speed import ALICE, python_aiml, read_turns
from core.reply import Question
from core.words import words
from engines.aiml.brain import Brain
from engines.aiml.engine import AimlEngine
from engines.aiml.matching import INPUT
from engines.aiml.turn import Turn
from engines.knowledge.load import load

SENTENCES = 2000


class First(random.Random):
    def choice(self, items):
        return items[0]


def unset_values(kernel, brain):
    """An unset predicate, property or earlier reply reads as "unknown", not as nothing."""
    get, bot = kernel.getPredicate, kernel.getBotPredicate
    kernel.setBotPredicate("name", "")
    kernel.getPredicate = lambda name, chat: (
        get(name, chat) or ("unknown" if name[0] != "_" else [])
    )
    kernel.getBotPredicate = lambda name: bot(name) or "unknown"
    for tag in ("that", "input"):
        read = kernel._elementProcessors[tag]
        kernel._elementProcessors[tag] = lambda *given, read=read: read(*given) or "unknown"


def person_tables(kernel, brain):
    """`<person>` swaps the first and second person, as in AIML 2, with a fuller table."""
    for name in ("person", "person2", "gender"):
        kernel._subbers[name].sub = lambda text, name=name: brain.table(name).apply(text)[0]


def word_splitting(kernel, brain):
    """Punctuation is not a word and does not join words; contractions expand in any case."""
    respond = kernel._respond
    kernel._subbers["normal"].sub = lambda text: text
    kernel._respond = lambda text, chat: " ".join(
        respond(_bare(sentence), chat) for sentence in _read(brain, text)
    )
    sys.modules["aiml.Utils"].sentences = lambda text: [text]


def stars(kernel, brain):
    """A star holds what its wildcard took; python-aiml guesses it afterwards."""
    star = kernel._brain.star

    def captured(kind, text, that, topic, index):
        if kind != "star":
            return star(kind, text, that, topic, index)
        found = Turn(brain, Question(text, "en"), First()).match(brain.normaliser.whole(text))
        taken = found.stars(INPUT) if found else []
        return found.sentence.excerpt(*taken[index - 1]) if index <= len(taken) else ""

    kernel._brain.star = captured


def unknown_tags(kernel, brain):
    """A category with HTML, an unknown tag or a lower-case pattern is kept."""
    import aiml.AimlParser

    for file in sorted(ALICE.glob("*.aiml")):
        parser = aiml.AimlParser.create_parser()
        text = re.sub(
            r"(?i)</?(br|p|em|a|ul|img|peron|atir|thastar|get_likes)\b[^>]*>",
            " ",
            file.read_text("latin-1"),
        )
        parser.feed(text)
        for key, template in parser.getContentHandler().categories.items():
            kernel._brain.add(tuple(map(str.upper, key)), template)


def _read(brain, text):
    sentences = brain.normaliser.sentences(text)
    whole = " ".join(word for sentence in sentences for word in sentence.words)
    return [whole.split()] if whole in brain.graph.plain else [each.words for each in sentences]


def _letters(brain, reply):
    return re.sub(r"\W", "", brain.normaliser.key(reply))


def _bare(sentence):
    return " ".join(re.sub(r"\W", "", word) for word in sentence)


CAUSES = (unset_values, person_tables, word_splitting, stars, unknown_tags)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dialogues", type=Path)
    parser.add_argument("--show", action="store_true", help="print what is left unexplained")
    arguments = parser.parse_args()
    logging.disable()
    sys.setrecursionlimit(10_000)
    random.shuffle = lambda items: None
    brain, kernel = Brain(load([ALICE], builtin=False)), python_aiml(ALICE)
    engine = AimlEngine(brain, random=First())
    turns = read_turns(arguments.dialogues, 2 * SENTENCES)
    parts = (part.strip() for turn in turns for part in re.findall(r"[^.!?]+[.!?]?", turn["text"]))
    left = list(dict.fromkeys(filter(words, parts)))[:SENTENCES]
    ours = {text: asyncio.run(engine.answer(Question(text, "en"))) for text in left}
    print("| Sentences | Agree in their words once this is allowed for |\n|---|---|")
    for cause in (None, *CAUSES):
        if cause:
            cause(kernel, brain)
        theirs = {text: kernel.respond(text, f"{cause} {text}") for text in left}
        said = {text: " ".join(message.text for message in ours[text].messages) for text in left}
        differing = [
            text for text in left if _letters(brain, said[text]) != _letters(brain, theirs[text])
        ]
        print(f"| {len(left) - len(differing)} | {cause.__doc__ if cause else 'Nothing.'} |")
        left = differing
    print(f"| {len(left)} | Left over. |")
    for text in left if arguments.show else ():
        print(f"\n{text}\n  Govorun:     {said[text]}\n  python-aiml: {theirs[text]}")


if __name__ == "__main__":
    main()
