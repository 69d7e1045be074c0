"""How sure the ranker must be to answer or to ask, as chosen on validation questions."""

from collections.abc import Mapping

from engines.encoder.vectors import Floats
from engines.ranking.learned.atlas import ENGLISH, MULTILINGUAL, WORDS
from engines.ranking.learned.evidence import Evidence
from engines.ranking.learned.families import unborrowed_questions
from engines.ranking.learned.knowledge import Knowledge

SEVERAL_WORDINGS = {ENGLISH: 0.55, MULTILINGUAL: 0.67, WORDS: 0.67}
BORROWER = 0.55
LONE_IN_ITS_WORDS = 0.65
LONE = 0.8
"""One vector, with no family, shows little of where an entry's subject ends."""
SMALL_TALK = 0.5
"""A slightly wrong pleasantry costs little."""
IN_DOUBT = 0.9
WORD_FOR_WORD = 1
ASK = 0.2
"""The chance that a "did you mean" holds the right question."""
ASK_OF_A_STRANGE_SUBJECT = 0.45

_COMMON_QUESTION = 0.6
_HALF_THE_WORDS = 0.5
_EVERY_WORD = 0.95
_IN_THE_RUNNING = 0.1
_SAME_WORDS = 0.7
_CLEARLY_CLOSER = 0.15
_MUCH_OF_THE_MESSAGE = 0.35
_UNKNOWN = 0.7


def needed_to_ask(evidence: Evidence, place: int) -> float:
    """A short message about something that no candidate mentions is like them only in its frame."""
    turns_on_a_word = evidence["stray word"][place] > _MUCH_OF_THE_MESSAGE
    strange = turns_on_a_word and evidence["unknown subject"][place] > _UNKNOWN
    return ASK_OF_A_STRANGE_SUBJECT if strange else ASK


class Bars:
    def __init__(self, knowledge: Knowledge, borrowed: Mapping[int, str]) -> None:
        self._knowledge = knowledge
        self._only_chats = knowledge.shipped.all()
        self._unborrowed = unborrowed_questions(set(borrowed.values())) if borrowed else None

    def needed(self, view: str, evidence: Evidence, chances: Floats, text: str) -> float:
        knowledge, winner = self._knowledge, int(evidence.entries[chances.argmax()])
        if knowledge.shipped[winner]:
            # A customer who asks "Can I bring my dog?" is not chatting about pets.
            serves = view != WORDS and not self._only_chats
            common = serves and evidence["common question"][0] > _COMMON_QUESTION
            return IN_DOUBT if common else SMALL_TALK
        if knowledge.borrows[winner]:
            return WORD_FOR_WORD if self._asks_of_another_family(text, winner) else BORROWER
        if knowledge.own.sizes[winner] > 1:
            return SEVERAL_WORDINGS[view]
        # "How much are repairs?" fits the repair of a bike and of a scooter alike.
        rivals = (evidence["own words found"] > _EVERY_WORD) & (chances > _IN_THE_RUNNING)
        if rivals.sum() > 1:
            return IN_DOUBT
        in_its_words = evidence["own words found"][chances.argmax()] >= _HALF_THE_WORDS
        return LONE_IN_ITS_WORDS if in_its_words else LONE

    def _asks_of_another_family(self, text: str, winner: int) -> bool:
        """To the encoder, how long delivery takes is much like what it costs. Words tell."""
        others, own, words = self._unborrowed, self._knowledge.lexicon, text.split()
        if not others or (other := others.cosines(others.read(words)).max()) < _SAME_WORDS:
            return False
        closest = own.cosines(own.read(words))[self._knowledge.wordings[winner]].max()
        return bool(other > closest + _CLEARLY_CLOSER)
