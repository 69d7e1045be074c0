"""The validation questions that the learned ranker's weights are fitted on. No test split is read.

A public set is cut down in many ways, since a bot's knowledge may be of any size, and the
questions of the entries that are left out must then go unanswered.
"""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from msgspec.structs import replace

from benchmarks.cases import (
    SETS,
    Case,
    labelled_case,
    paraphrase_cases,
    read_rows,
    read_set,
    small_talk,
)
from core.language import LANGUAGES
from core.lemmas import function_words, lemma
from core.words import words
from engines.ranking.interface import Entry, Query
from engines.ranking.learned.families import Family, Wordings, families
from engines.ranking.learned.texts import entry_language

# Wordings an entry, and the share of the entries that are kept.
_CUTS = (
    *((10, share) for share in (0.7, 0.5, 0.25, 0.04)),
    *((most, share) for most in (5, 3, 2) for share in (0.7, 0.15)),
    *((1, share) for share in (*[1] * 12, 0.5, 0.2, 0.03)),
)
_FAQ_SIZES = (1, 1, 1, 2, 2, 2, 3, 3, 5, 5, 8, 12, 20, 30, 30, 40, 60, 80, 150)
_COURTESIES = {
    "en": ("hi, {}", "{} please", "quick question: {}", "could you tell me {}", "{} thanks"),
    "ru": ("подскажите, {}", "здравствуйте, {}", "а {}", "{} скажите пожалуйста", "вопрос: {}"),
}
_FILLERS = {
    "en": ("so {}", "{} mate", "well, {}", "{} right now", "honestly {}", "{} today"),
    "ru": ("ну {}", "слушай, {}", "{} вообще", "а {}", "{} сегодня", "блин, {}"),
}
_LOOSE = {
    "en": ("what about {} with you", "i wanted to ask about {}", "any info on {}", "so {} then"),
    "ru": ("а {} у вас как", "хотел узнать про {}", "что там насчёт {}", "интересует {}"),
}

Questions = list[tuple[Query, int | None]]
Lenders = dict[str, Family]


def calibration_cases(data: Path) -> Iterator[tuple[str, Case, Lenders]]:
    """Each with the name of its kind, and the families that may lend it wordings."""
    chance, everyone = random.Random(1), dict(families())
    for name in SETS:
        if name != "covid_en":
            yield from ((kind, case, everyone) for kind, case in _cuts(data, name, chance))
    for name, case in paraphrase_cases("valid").items():
        kind = f"paraphrases {'terse ' * ('terse' in name)}{name[-2:]}"
        for part in (case, _part(case, 0.7, chance), _part(case, 0.4, chance)):
            yield kind, part, everyone
            yield kind, part.with_small_talk(), everyone
        yield "small talk", _unseen_small_talk(case.entries, name[-2:], chance), everyone
        yield "variants", Case(case.entries, _variants(case.entries, name[-2:], chance)), everyone
        yield "crossed", _crossed(case, chance), everyone
        for few in (case.entries, _some(case.entries, 8, chance), _some(case.entries, 3, chance)):
            yield "siblings", _siblings(few, name[-2:], chance), everyone
    covid = labelled_case(read_rows(data / "faq/covid_en/train.tsv"), []).entries
    yield "variants", Case(covid, _variants(covid, "en", chance)), everyone
    for language in LANGUAGES:
        for size in _FAQ_SIZES * 2:
            yield from _family_faq(size, language, chance)


def _cuts(data: Path, name: str, chance: random.Random) -> Iterator[tuple[str, Case]]:
    wordings, questions = read_set(data, name, "valid")
    labels = sorted({label for label, _ in wordings})
    # The other two sets have small talk among their own labels.
    may_chat = name in ("banking77", "hint3_sofmattress")
    yield name, labelled_case(wordings, questions)
    for most, share in _CUTS:
        kept = set(chance.sample(labels, max(1, round(len(labels) * share))))
        inside = _some([row for row in questions if row[0] in kept], 150, chance)
        outside = [row for row in questions if row[0] not in kept]
        asked = inside + _some(outside, max(len(inside) // 2, 40), chance)
        stored = [row for row in chance.sample(wordings, len(wordings)) if row[0] in kept]
        case = labelled_case(stored, asked, most)
        if chance.random() < 0.4:
            case = _with_empty_answers(case)
        kind = f"{name} {'one wording' if most == share == 1 else 'cut'}"
        yield kind, case.with_small_talk() if may_chat and chance.random() < 0.5 else case


def _part(case: Case, share: float, chance: random.Random) -> Case:
    """Some of an FAQ, still asked a few of the questions that it no longer covers."""
    kept = _some(range(len(case.entries)), round(share * len(case.entries)), chance)
    inside: Questions = [(query, kept.index(one)) for query, one in case.questions if one in kept]
    outside: Questions = [(query, None) for query, one in case.questions if one not in kept]
    entries = [case.entries[one] for one in kept]
    return Case(entries, inside + _some(outside, len(inside) // 2, chance))


def _with_empty_answers(case: Case) -> Case:
    """Some answers say nothing of their question."""
    answer = "The answer is in section {} of the guide."
    entries = [replace(one, answer=answer.format(place)) for place, one in enumerate(case.entries)]
    return Case(entries, case.questions)


def _family_faq(
    size: int, language: str, chance: random.Random
) -> Iterator[tuple[str, Case, Lenders]]:
    """An FAQ of one wording an entry, asked in wordings that no family is allowed to lend it."""
    coverage = chance.uniform(0.1, 0.9)
    names = chance.sample(sorted(families()), size + max(size // 3, 3))
    lenders = dict(families())
    other = "ru" if language == "en" else "en"
    entries, translated, questions, abroad = [], [], Questions(), Questions()
    for place, name in enumerate(names):
        family, expected = lenders.pop(name), place if place < size else None
        stored, *direct = chance.sample(family[language].direct, 3)
        indirect = chance.sample(family[language].indirect, 2)
        foreign = chance.choice(family[other].direct)
        if place < size:
            entries.append(Entry((stored,)))
            translated.append(Entry((foreign,)))
        if chance.random() < coverage:
            asked = {*direct, *indirect, foreign}
            lenders[name] = {one: _apart(wordings, asked) for one, wordings in family.items()}
        questions += [(Query(text), expected) for text in direct + indirect]
        abroad.append((Query(foreign), expected))
    variants = _variants(entries, language, chance)
    abroad += _some(_variants(translated, other, chance), len(abroad), chance)
    chats = chance.random() < 0.6
    if not chats:
        questions += [(Query(one.questions[0]), None) for one in _some(small_talk(), 5, chance)]
    for kind, asked_now in (("families", questions), ("abroad", abroad), ("variants", variants)):
        case = Case(entries, asked_now)
        yield f"{kind} {language}", case.with_small_talk() if chats else case, lenders


def _apart(wordings: Wordings, asked: set[str]) -> Wordings:
    return replace(
        wordings,
        direct=tuple(text for text in wordings.direct if text not in asked),
        indirect=tuple(text for text in wordings.indirect if text not in asked),
    )


def _variants(entries: Sequence[Entry], language: str, chance: random.Random) -> Questions:
    """Each question with courtesies, as loose keywords, and with its subject swapped."""
    subjects = _all_subjects(language)
    questions: Questions = []
    for place, entry in enumerate(entries):
        text = " ".join(words(entry.questions[0]))
        questions.append((Query(chance.choice(_COURTESIES[language]).format(text)), place))
        if own := _subjects(text):
            questions.append((Query(" ".join(own)), place))
            loose = chance.choice(_LOOSE[language]).format(" ".join(chance.sample(own, len(own))))
            questions.append((Query(loose), place))
            # In a long question, one word does not make the subject.
            if 1 < len(text.split()) <= 8 and len(own) <= 3:
                for word in (own[-1], max(own, key=len)):
                    questions.append((Query(text.replace(word, chance.choice(subjects))), None))
    return questions


def _crossed(case: Case, chance: random.Random) -> Case:
    """Questions that name another entry's subject in passing, as "I want to return the tea"."""
    subjects = [(_subjects(entry.questions[0]) or [""])[-1] for entry in case.entries]
    questions: Questions = []
    for query, expected in case.questions:
        text = words(query.text)
        if len(_subjects(query.text)) > 1:
            text.insert(chance.randint(1, len(text)), chance.choice(subjects))
            questions.append((Query(" ".join(text)), expected))
    return Case(case.entries, questions)


def _siblings(entries: Sequence[Entry], language: str, chance: random.Random) -> Case:
    """Pairs of questions that differ in one word. Asked without it, either may be meant."""
    stored, questions = list[Entry](), Questions()
    for entry in entries:
        text = words(entry.questions[0])
        own = _subjects(entry.questions[0])
        if len(own) < 2 or chance.random() < 0.5:
            stored.append(entry)
            continue
        for subject in chance.sample(_all_subjects(language), 2):
            sibling = " ".join(subject if word == own[-1] else word for word in text)
            vague = " ".join(chance.choice(([word for word in text if word != own[-1]], own[:-1])))
            exact = chance.choice(_LOOSE[language]).format(" ".join([*own[:-1], subject]))
            questions += [(Query(vague), len(stored)), (Query(exact), len(stored))]
            stored.append(Entry((sibling,)))
    return Case(stored, questions)


@cache
def _all_subjects(language: str) -> list[str]:
    return sorted(
        {word for one in families().values() for word in _subjects(one[language].indirect[0])}
    )


def _subjects(text: str) -> list[str]:
    return [word for word in words(text) if len(word) > 3 and lemma(word) not in function_words()]


def _unseen_small_talk(own: list[Entry], language: str, chance: random.Random) -> Case:
    """Wordings that are held back, asked of all the small talk or of a little of it."""
    uses = Counter(question for entry in small_talk() for question in entry.questions)
    entries, questions = list(own), Questions()
    for entry in _some(small_talk(), chance.choice((60, *[len(small_talk())] * 3)), chance):
        held = chance.choice(entry.questions)
        spoken = entry_language(entry) == language
        if spoken and len(entry.questions) > 3 and uses[held] == 1 and not entry.history:
            questions.append((Query(held), len(entries)))
            entry = replace(entry, questions=tuple(q for q in entry.questions if q != held))
            if chance.random() < 0.4:
                padded = chance.choice(_FILLERS[language]).format(chance.choice(entry.questions))
                questions.append((Query(padded), len(entries)))
        entries.append(entry)
    return Case(entries, _some(questions, 250, chance))


def _some[T](items: Sequence[T], count: int, chance: random.Random) -> list[T]:
    return chance.sample(items, min(count, len(items)))
