"""Made-up messages that a pattern ought to match."""

from itertools import count
from random import Random

from core.memory import Dialogue, Memory, Person, Thread
from core.reply import Question
from engines.aiml.brain import Brain
from engines.aiml.matching import Match
from engines.aiml.turn import OverworkError, Turn
from engines.knowledge.model import Category, Severity
from engines.knowledge.syntax import SPECIAL, name_in

Finding = tuple[Severity, str]

STRANGE_WORD = "xqz"
_RANDOM = Random(0)


def sample(pattern: str, brain: Brain, width: int = 1) -> str:
    """The pattern with each wildcard filled by `width` words that no pattern holds."""
    numbers = count()

    def filling(special: str) -> str:
        if special.startswith("<set>"):
            return (brain.knowledge.sets.get(name_in(special)) or ["7654321"])[-1]
        if special.startswith("<bot"):
            return " ".join(brain.patterns.keys(special))
        if special.startswith("$"):
            return special[1:]
        words = max(width, special in "*_")
        return " ".join(f"{STRANGE_WORD}{next(numbers)}" for _ in range(words))

    return SPECIAL.sub(lambda special: f" {filling(special[0])} ", pattern)


def turn_for(category: Category, brain: Brain) -> Turn:
    """A turn in the context that the category asks for."""
    topic = {"topic": sample(category.topic, brain)} if category.topic else {}
    said = (sample(category.that, brain),) if category.that else ()
    memory = Memory(
        thread=Thread(category.theme), person=Person(topic), dialogue=Dialogue(responses=said)
    )
    return Turn(brain, Question("", "", memory), _RANDOM)


def match_of(
    text: str, category: Category, brain: Brain, asker: Match | None = None
) -> Match | None:
    """What a text, taken as one sentence, matches in the category's context."""
    turn = turn_for(category, brain)
    turn.active += [asker] if asker else []
    try:
        return turn.match(brain.normaliser.whole(text))
    except OverworkError:
        return None
