"""Which of the network's proposals is said, and when the network is not asked at all."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from core.catalogue import translate
from core.reply import Message, Outcome, Question, Reply
from core.words import words
from engines.encoder import Encoder
from engines.rnn.design import PERSONA_NOTE
from engines.rnn.loading import load_talker
from engines.rnn.phrases import Alarm, swears
from engines.rnn.talker import Prompt, Proposal
from engines.trained.folder import TrainedModel

RECENT_REPLIES = 4
_STILL_FITTING = 5
"""Nats behind the best proposal, within which another is said in place of a repeat."""

_CARE_NOTE = "rnn-care"
_CARE = ("rnn-care", "rnn-care-next", "rnn-care-last")
"""Written replies to talk of self-harm and to the two messages after it."""


class Replier:
    def __init__(self, model: TrainedModel, encoder: Callable[[], Encoder | None]) -> None:
        self._talker = load_talker(model, encoder)
        self._alarm = Alarm(encoder())

    def reply(self, question: Question) -> Reply:
        memory = question.memory
        care = (
            _CARE[0] if self._alarm.hears(question.text) else memory.dialogue.notes.get(_CARE_NOTE)
        )
        if care in _CARE:
            return _with_care(question, care)
        earlier = (question.quoted,) if question.quoted else memory.thread.history
        speaker = memory.preferences.notes.get(PERSONA_NOTE, "")
        prompt = Prompt((*earlier, question.text), question.language, speaker)
        proposals = [one for one in self._talker.propose(prompt) if not swears(one.text)]
        if not proposals:
            return Reply((Message(translate(question.language, "rnn-lost")),), Outcome.UNKNOWN)
        explanation = tuple(f"{one.score:6.2f}  {one.text}" for one in proposals)
        return Reply((Message(_unrepeated(proposals, question)),), explanation=explanation)


def _unrepeated(proposals: Sequence[Proposal], question: Question) -> str:
    """Where only one reply fits, as with a sheet's answer, it is better repeated than wrong."""
    history = question.memory.thread.history[-2 * RECENT_REPLIES :]
    asked, said = set(map(_gist, history[-2::-2])), set(map(_gist, history[::-2]))
    best = proposals[0]
    for one in proposals:
        is_new = said.isdisjoint(map(_gist, (one.text, _again(one.text, question))))
        if is_new and one.score >= best.score - _STILL_FITTING:
            return one.text
    return _again(best.text, question) if _gist(question.text) in asked else best.text


def _gist(text: str) -> str:
    return " ".join(words(text)) or text


def _again(text: str, question: Question) -> str:
    return translate(question.language, "rnn-again", reply=text)


def _with_care(question: Question, key: str) -> Reply:
    dialogue = question.memory.dialogue
    notes = {name: note for name, note in dialogue.notes.items() if name != _CARE_NOTE}
    if key != _CARE[-1]:
        notes[_CARE_NOTE] = _CARE[_CARE.index(key) + 1]
    memory = replace(question.memory, dialogue=replace(dialogue, notes=notes))
    return Reply((Message(translate(question.language, key)),), memory=memory)
