"""Gather a message's candidate replies, set the tactless ones aside, and take the best."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice

import numpy as np
from msgspec import Struct

from core.catalogue import translate
from core.language import LANGUAGES
from core.memory import Mood
from core.reply import Outcome, Question
from engines.encoder import Encoder
from engines.facts.graph import Graph
from engines.facts.linking import Linker
from engines.knowledge.model import Knowledge
from engines.ripple import KIND, feelings
from engines.ripple.drafts import Draft
from engines.ripple.explanation import describe_mood, explain
from engines.ripple.model import chosen_model, load_model
from engines.ripple.reading import Reader, Reading
from engines.ripple.retrieval import CONTEXT_TURNS
from engines.ripple.satisfaction import Judge
from engines.trained.folder import TrainedModel

NEAR = 0.75
"""The cosine between a message and one of a dialogue, from which the latter's reply will do."""
SAME = 0.9
"""The same, where the small talk has a pattern for the message."""
ROUGH = 0.55
"""The same, where the small talk was ranked into an answer that jars with the message."""
ALIKE = 0.8
"""Further than this, the two messages must also feel alike: a sleeping cat is not a dead one."""

_READ_AHEAD = 5000
_PLAIN_ITEM = re.compile(r"<li>([^<&]+)</li>")


class Option(Struct, frozen=True):
    reading: Reading
    draft: Draft | None = None
    """Nothing for a turn of a dialogue."""
    closeness: float = 1


class Choice(Struct, frozen=True):
    option: Option
    mood: Mood
    hurting: bool
    """This very message is a clearly unhappy one."""
    explanation: list[str]


class Chooser:
    """Safe to use from several threads."""

    def __init__(
        self, knowledge: Knowledge, models: Mapping[str, TrainedModel], encoder: Encoder | None
    ) -> None:
        model = load_model(chosen_model(models))
        linker = Linker(Graph(model.triples + knowledge.triples))
        self._judge = Judge(model, linker)
        self._reader = reader = Reader(encoder, linker)
        shipped = [category for category in knowledge.categories if category.shipped]
        self._pool = model.pool if encoder and (shipped or KIND in models) else None
        crises = {translate(language, "ripple-crisis-theme") for language in LANGUAGES}
        self._small_talk = {each.source for each in shipped if each.theme not in crises} - {
            each.source for each in knowledge.categories if not each.shipped
        }
        items = list(dict.fromkeys(islice(_alternatives(knowledge), _READ_AHEAD)))
        self._known = dict(zip(items, reader.read(items, keep=True), strict=True))
        self._recent = lru_cache(4096)(lambda text: reader.read([text])[0])

    def choose(self, question: Question, drafts: Sequence[Draft]) -> Choice:
        message = self._read(question.text)
        mood = feelings.after(question.memory.dialogue.mood, message.point)
        hurting = message.point[0] < -2 * feelings.FELT
        borrowed = self._from_dialogues(question, message, drafts)
        if len(drafts) == 1 and not borrowed:
            return Choice(Option(message, drafts[0]), mood, hurting, [describe_mood(mood)])
        distinct = {_said(draft): draft for draft in reversed(drafts)}
        own = [Option(self._read(text), draft) for text, draft in distinct.items()]
        answered = drafts[0].reply.outcome is Outcome.ANSWERED
        options = [*own, *borrowed] if answered or not borrowed else borrowed
        context = [*self._earlier(question), message]
        readings = [option.reading for option in options]
        judgement = self._judge.judge(context, mood, readings)
        parts = self._judge.parts(judgement.evidence)
        satisfaction = np.sum(list(parts.values()), axis=0)
        tactful = feelings.tactful([reading.point for reading in readings], mood)
        said = {text: place for place, text in enumerate(question.memory.dialogue.responses)}
        order = sorted(
            range(len(options)),
            key=lambda n: (not tactful[n], said.get(readings[n].text, -1), -satisfaction[n]),
        )
        graph = self._reader.linker.graph
        lines = explain(graph, judgement, parts, readings, tactful, order)
        return Choice(options[order[0]], mood, hurting, [describe_mood(mood), *lines])

    def _read(self, text: str) -> Reading:
        return self._known.get(text) or self._recent(text)

    def _earlier(self, question: Question) -> list[Reading]:
        """Only the latest turns are encoded; of older ones, the names are enough."""
        history = question.memory.thread.history
        cut = max(len(history) - CONTEXT_TURNS + 1, 0)
        return [*map(self._reader.skim, history[:cut]), *map(self._read, history[cut:])]

    def _from_dialogues(
        self, question: Question, message: Reading, drafts: Sequence[Draft]
    ) -> list[Option]:
        if not self._pool or not all(self._may_yield(draft, question) for draft in drafts):
            return []
        found = self._pool.replies(message.vector, question.language, self._bar(message, drafts))
        places = list({place: None for pair in found for place in (pair.message, pair.reply)})
        texts = [self._pool.texts[place] for place in places]
        read = dict(zip(places, self._reader.of(texts, self._pool.vectors(places)), strict=True))
        return [
            Option(read[pair.reply], None, pair.closeness)
            for pair in found
            if pair.closeness >= ALIKE or feelings.alike(read[pair.message].point, message.point)
            if not self._mistakes_subject(message, read[pair.message], read[pair.reply])
        ]

    def _mistakes_subject(self, message: Reading, stored: Reading, reply: Reading) -> bool:
        """Whether the reply takes up what only the stored message was about: a child is no pet."""
        linker = self._reader.linker
        said, prompted, replied = (
            {sense for mention in each.mentions for sense in mention.senses}
            for each in (message, stored, reply)
        )

        def touches(entity: int, others: set[int]) -> bool:
            return entity in others or linker.ties(entity, others) > 0

        return bool(said) and any(touches(e, prompted) and not touches(e, said) for e in replied)

    def _bar(self, message: Reading, drafts: Sequence[Draft]) -> float:
        reply = drafts[0].reply
        if reply.outcome is not Outcome.ANSWERED:
            return NEAR
        # Only a ranking explains itself.
        if not reply.explanation:
            return SAME
        points = (self._read(_said(draft)).point for draft in drafts)
        return ROUGH if all(feelings.jars(point, message.point) for point in points) else NEAR

    def _may_yield(self, draft: Draft, question: Question) -> bool:
        """Only a refusal does, or small talk that does nothing but talk."""
        reply = draft.reply
        if draft.needs_skill or (reply.memory and reply.memory.person != question.memory.person):
            return False
        first = reply.candidates[0].source if reply.candidates else ""
        return reply.outcome is Outcome.UNKNOWN or first in self._small_talk


def _said(draft: Draft) -> str:
    return "\n".join(message.text for message in draft.reply.messages)


def _alternatives(knowledge: Knowledge) -> Iterator[str]:
    """The fixed texts among which a choice may have to be made."""
    for category in knowledge.categories:
        if len(category.answers) > 1:
            yield from category.answers
        yield from (" ".join(item.split()) for item in _PLAIN_ITEM.findall(category.template))
