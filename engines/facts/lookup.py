"""Answer a direct question from triples, or abstain.

Every word of the question must be accounted for: as an entity, as a relation, or as one that
carries no meaning. So "the price of delivering a kettle" is not given the price of a kettle.
"""

import re
from collections.abc import Sequence
from itertools import dropwhile, takewhile

import numpy as np
from msgspec import Struct

from core.lemmas import function_words, lemma, russian
from core.words import words
from engines.facts.cues import GAP, Asked, concepts_of, is_familiar, listed, understand
from engines.facts.graph import Graph
from engines.facts.linking import Linker, Mention, read, spelled
from engines.knowledge.model import Triple

MAX_QUESTION_WORDS = 48
MAX_MENTIONS = 6

_SERIES = re.compile(r"\b[A-Z]{1,4}-(?=\d)")
_MAX_SHARERS = 200
"""A word in more names than this tells none of them apart."""


class Found(Struct, frozen=True):
    triples: list[Triple]
    """The first ones, in the order of their files."""
    total: int


class _Reading(Struct, frozen=True):
    foci: list[Sequence[int]]
    """The senses of each entity that is named."""
    asked: Asked


class Lookup:
    def __init__(self, triples: Sequence[Triple]) -> None:
        self._graph = graph = Graph(triples)
        self._linker = linker = Linker(graph)
        self._heads = set(graph.sources[::2].tolist())
        self._wordings = [[concepts_of(name)] for name in graph.relations]
        numbers = {tuple(words(name)): number for number, name in enumerate(graph.relations)}
        for entity, alias in graph.aliases:
            if (relation := numbers.get(tuple(words(graph.names[entity])))) is not None:
                self._wordings[relation].append(concepts_of(graph.names[alias]))
        self._relation_words = {each for ways in self._wordings for way in ways for each in way}
        self._sharers: dict[str, set[int]] = {}
        """The heads that have a word in their name."""
        for name, senses in linker.senses.items():
            if " " in name and (heads := self._heads.intersection(senses)):
                for word in name.split():
                    if len(sharers := self._sharers.setdefault(word, set())) <= _MAX_SHARERS:
                        sharers.update(heads)

    def find(self, text: str, earlier: Sequence[str] = (), limit: int = 20) -> Found | None:
        """`earlier` holds the person's messages before this one, oldest first."""
        if len(words(text)) > MAX_QUESTION_WORDS:
            return None
        edges = self._answer(self._read(text, loosely=False), earlier) or self._answer(
            self._read(text, loosely=True), earlier
        )
        numbers = sorted({edge // 2 for edge in edges})
        return (
            Found([self._graph.triples[n] for n in numbers[:limit]], len(numbers))
            if edges
            else None
        )

    def _answer(self, reading: _Reading, earlier: Sequence[str]) -> list[int]:
        foci, asked = reading.foci, reading.asked
        if not foci:
            about_people = "persons" in asked.marks and "pronouns" not in asked.marks
            # A bare "where?" or "when?" could follow from anything.
            definite = asked.concepts or (asked.hinted and "pronouns" in asked.marks)
            foci = self._last_focus(earlier) if definite and not about_people else []
        elif not asked.concepts and not asked.hinted and "continuations" in asked.marks:
            asked = self._last_asked(earlier) or asked
        if not 0 < len(foci) <= MAX_MENTIONS:
            return []
        named = {sense for senses in foci for sense in senses}
        answers = [self._of_one_sense(senses, asked, named) for senses in foci]
        answered = {int(self._graph.sources[edges[0]]) for edges in answers if edges}
        # "The red kettle" names two entities, and the one only describes the other.
        for senses, edges in zip(foci, answers, strict=True):
            if not edges and not any(self._linker.ties(one, set(senses)) for one in answered):
                return []
        answers = [edges for edges in answers if edges and edges[0] % 2 == 0] or answers
        # "The price of delivery of the sofa" is not two prices.
        if len({edges[0] for edges in answers if edges}) > 1 and "joiners" not in asked.marks:
            return []
        return [edge for edges in answers for edge in edges]

    def _of_one_sense(self, senses: Sequence[int], asked: Asked, named: set[int]) -> list[int]:
        answers = {sense: edges for sense in senses if (edges := self._edges(sense, asked))}
        if len(answers) > 1:
            answers = {
                one: edges for one, edges in answers.items() if self._linker.ties(one, named)
            }
        return next(iter(answers.values())) if len(answers) == 1 else []

    def _edges(self, entity: int, asked: Asked) -> list[int]:
        edges = self._graph.edges(entity)
        kinds = self._graph.kinds[edges]
        present: list[int] = np.flatnonzero(np.bincount(kinds)).tolist()
        for backwards in (1, 0) if "backwards" in asked.marks else (0, 1):
            relations = [kind // 2 for kind in present if kind % 2 == backwards]
            spare = asked.sought if backwards else frozenset()
            chosen = self._relations(relations, asked, spare)
            if backwards:
                chosen = [n for n in chosen if not _asks_for_tail(asked, self._graph.relations[n])]
            if chosen:
                found: list[int] = edges[
                    np.isin(kinds, [2 * n + backwards for n in chosen])
                ].tolist()
                return found if self._suits(found[0], asked) else []
        return []

    def _suits(self, edge: int, asked: Asked) -> bool:
        """An author is no answer to "when was it written?", nor a year to "where"."""
        if any(way & asked.hinted for way in self._wordings[self._graph.kinds[edge] // 2]):
            return True
        answer = self._graph.names[self._graph.targets[edge]]
        if "times" in asked.marks:
            return any(map(str.isdigit, answer))
        return "places" not in asked.marks or any(map(str.isalpha, answer))

    def _relations(self, relations: list[int], asked: Asked, spare: frozenset[str]) -> list[int]:
        """Those that together account for all that was asked, except the `spare` concepts."""
        ways = [(number, way) for number in relations for way in self._wordings[number] if way]
        offered = asked.concepts | asked.hinted
        whole = [
            (number, way)
            for number, way in ways
            if way <= offered and (way & asked.concepts or not asked.concepts)
        ]
        # "Delivery price" is not also a question about the price.
        whole = [(number, way) for number, way in whole if not any(way < more for _, more in whole)]
        if whole and asked.concepts <= spare.union(*(way for _, way in whole)):
            numbers = list({number for number, _ in whole})
            one_thing = 1 in (len(numbers), len({way for _, way in whole})) or not asked.concepts
            return numbers if one_thing or "joiners" in asked.marks else []
        # "Price" is enough for "price, USD", as long as no other relation has the word.
        partly = {
            number
            for number, way in ways
            if (asked.concepts <= way if asked.concepts else asked.hinted & way)
        }
        return list(partly) if len(partly) == 1 else []

    def _read(self, text: str, *, loosely: bool) -> _Reading:
        """Loosely, a head may be named by some of its words, in any order."""
        lemmas, typed = read(text), spelled(text)
        mentions = [
            mention
            for mention in self._linker.mentions(lemmas)
            if self._is_name(lemmas[mention.start : mention.stop], mention.senses)
        ]
        named = [(range(one.start, one.stop), self._as_typed(one, typed)) for one in mentions]
        taken = {place for places, _ in named for place in places}
        foci = [senses for _, senses in named]
        if loosely and (partly := self._partly_named(lemmas)):
            head, parts = partly
            others = [(places, senses) for places, senses in named if places[0] not in parts]
            taken = parts.union(*(places for places, _ in others))
            foci = [[head], *(senses for _, senses in others)]
        masked = [GAP if place in taken else word for place, word in enumerate(lemmas)]
        return _Reading(foci, understand(masked))

    def _partly_named(self, lemmas: list[str]) -> tuple[int, set[int]] | None:
        """The only head that has all of the text's name words, and where those words are."""
        parts = {
            place: word
            for place, word in enumerate(lemmas)
            if word in self._sharers and self._is_name([word])
            # The "не" of "не подскажете" is no part of a name.
            if word not in listed("weighty") or understand(lemmas[place : place + 2]).concepts
        }
        sharers = [self._sharers[word] for word in parts.values()]
        if not sharers or max(map(len, sharers)) > _MAX_SHARERS:
            return None
        heads = set.intersection(*sharers)
        if len(heads) != 1:
            return None
        name, given = self._graph.names[head := heads.pop()], set(parts.values())
        stands = _telling(name) & given and listed("weighty").intersection(read(name)) <= given
        return (head, set(parts)) if stands else None

    def _is_name(self, lemmas: list[str], senses: Sequence[int] = ()) -> bool:
        """A large graph has entities called "know" and "price" too. A shop may sell a phone."""
        concepts = understand(lemmas).concepts
        if concepts <= self._relation_words:
            alone = len(lemmas) > 1 and not self._heads.isdisjoint(senses)
            return alone and len(concepts) > 1
        return True

    def _as_typed(self, mention: Mention, typed: list[str]) -> Sequence[int]:
        """ "Glasses" is not "Glass", where both are entities."""
        name = typed[mention.start : mention.stop]
        exact = [one for one in mention.senses if spelled(self._graph.names[one]) == name]
        return exact or mention.senses

    def _last_focus(self, earlier: Sequence[str]) -> list[Sequence[int]]:
        """The entity that was named last, unless the talk has moved on since."""
        since: list[Asked] = []
        for text in reversed(earlier):
            reading = self._read(text, loosely=True)
            heads = [senses for senses in reading.foci if not self._heads.isdisjoint(senses)]
            unknown = (asked := reading.asked).concepts - self._relation_words
            if reading.foci:
                # A "toaster cover" is not the toaster.
                if not all(map(is_familiar, unknown)):
                    break
                # After "Paris is the capital of what?", the talk is of France.
                reached = {int(self._graph.targets[edge]) for edge in self._answer(reading, ())}
                heads = heads or [[entity] for entity in reached]
                kept = all(self._answer(_Reading(heads, each), ()) for each in since)
                return heads if len(heads) == 1 and kept else []
            if unknown:
                break
            # In "how much is a phone?" a relation's word may be the name of something new.
            if asked.concepts and asked.hinted and "pronouns" not in asked.marks:
                since.append(asked)
        return []

    def _last_asked(self, earlier: Sequence[str]) -> Asked | None:
        for text in reversed(earlier):
            reading = self._read(text, loosely=True)
            if reading.asked.concepts or reading.asked.hinted:
                return reading.asked
        return None


def _asks_for_tail(asked: Asked, relation: str) -> bool:
    """ "Ann's mother" is not the one whose mother Ann is."""
    name = " ".join(read(relation))
    if not name or asked.sought or "backwards" in asked.marks:
        return False
    ways = [f" {name} of {GAP} ", f" {name} of the {GAP} ", f" {GAP} s {name} "]
    if not name.isascii() and "NOUN" in russian().parse(name)[0].tag:
        ways += f" {name} {GAP} ", f" {name} у {GAP} "
    return any(way in asked.wording for way in ways)


def _telling(name: str) -> set[str]:
    """The words that can stand for a name. Coffee is no "coffee grinder", nor a phone its case."""
    from_first = dropwhile(lambda word: not _has_meaning(word), words(_SERIES.sub("", name)))
    own = list(takewhile(_has_meaning, from_first))
    return {
        lemma(word)
        for word, following in zip(own, [*own[1:], ""], strict=False)
        if (not (word + following).isalpha() or not following if word.isascii() else _is_base(word))
    }


def _has_meaning(word: str) -> bool:
    """A lone Latin letter names a model, as in "Model S"."""
    return lemma(word) not in function_words() or (word.isascii() and len(word) == 1)


def _is_base(word: str) -> bool:
    return lemma(word) == word or "nomn" in russian().parse(word)[0].tag
