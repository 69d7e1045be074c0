"""The operator's triples as a source of answers, indexed on first use and off the event loop."""

import asyncio
from collections.abc import Sequence
from typing import TYPE_CHECKING

from core.catalogue import translate
from engines.knowledge.model import Category, Triple

if TYPE_CHECKING:
    from engines.facts.lookup import Found, Lookup


class Facts:
    def __init__(self, triples: Sequence[Triple]) -> None:
        self._triples = triples
        self._lookup: Lookup | None = None
        self._building = asyncio.Lock()
        self._last: tuple[list[str], Found | None] = [], None
        """The ripple mode asks again for each reply that it tries."""

    async def answer(self, text: str, earlier: Sequence[str], language: str) -> Category | None:
        """A category made for this one question, or nothing if the triples do not answer it."""
        async with self._building:
            lookup = self._lookup = self._lookup or await asyncio.to_thread(self._build)
        asked, found = self._last
        if asked != [*earlier, text]:
            found = await asyncio.to_thread(lookup.find, text, earlier)
            self._last = [*earlier, text], found
        if not found:
            return None
        first = found.triples[0]
        question = f"{first.head}: {first.relation}"
        return Category(first.file, first.line, (question,), answers=(_worded(found, language),))

    def _build(self) -> Lookup:
        from engines.facts.lookup import Lookup

        return Lookup(self._triples)


def _worded(found: Found, language: str) -> str:
    """Whole triples, so that the person sees which entity and relation were understood."""
    tails: dict[tuple[str, str], dict[str, None]] = {}
    for triple in found.triples:
        tails.setdefault((triple.head, triple.relation.replace("_", " ")), {})[triple.tail] = None
    lines = [f"{head} — {relation}: {', '.join(its)}" for (head, relation), its in tails.items()]
    if more := found.total - len(found.triples):
        lines.append(translate(language, "triples-more", count=more))
    return "\n".join(lines)
