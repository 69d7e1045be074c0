"""What a skill is given: the question, the way to its providers, and the ways to answer."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import partial
from typing import Protocol

from msgspec import Struct
from msgspec.structs import replace

from core.catalogue import translate
from core.errors import UserError
from core.http import ProviderError, Request, Response
from core.memory import Memory
from core.reply import Button, Message, Question, Reply
from core.web import Web
from skills.kit.allowance import Allowance
from skills.settings import SkillSettings

type Provider[Q, T] = Callable[[Call, Q], Awaitable[T | None]]
"""Answers a query, finds nothing, or raises `ProviderError`."""

MAX_QUERY = 200
"""Characters. The strictest of the search services takes no more."""


class Vault(Protocol):
    """Values that outlive a restart and belong to no chat."""

    async def get(self, name: str) -> bytes | None: ...

    async def put(self, name: str, value: bytes, lifetime: int | None) -> None: ...


class Services(Struct, frozen=True):
    settings: SkillSettings
    web: Web
    vault: Vault
    allowance: Allowance
    locks: Mapping[str, asyncio.Lock]


class Call(Struct, frozen=True):
    skill: str
    question: Question
    services: Services

    @property
    def settings(self) -> SkillSettings:
        return self.services.settings

    @property
    def language(self) -> str:
        return self.question.language

    def query(self, *, or_quoted: bool = True) -> str:
        """The argument, or else the quoted message, as one short line."""
        quoted = self.question.quoted if or_quoted else ""
        query = " ".join(self.question.text.split() or quoted.split())
        if len(query) > MAX_QUERY:
            raise UserError("too-long", limit=MAX_QUERY)
        return query

    def text(self, key: str, **arguments: object) -> str:
        return translate(self.language, key, **arguments)

    def button(self, label: str, argument: str) -> Button:
        return Button(label, say=f"/{self.skill} {argument}")

    def note(self, name: str) -> str:
        return self.question.memory.dialogue.notes.get(name, "")

    def noting(self, notes: Mapping[str, str]) -> Memory:
        """The memory with these notes, and the theme that the skill's follow-ups wait for.

        An empty note is dropped.
        """
        memory = self.question.memory
        kept = {name: note for name, note in {**memory.dialogue.notes, **notes}.items() if note}
        thread = replace(memory.thread, theme=self.text(f"{self.skill}-theme"))
        return replace(memory, thread=thread, dialogue=replace(memory.dialogue, notes=kept))

    def ask(self, memory: Memory | None = None) -> Reply:
        """Ask for the argument, which the next message will bring."""
        memory = memory or self.question.memory
        awaiting = replace(memory, dialogue=replace(memory.dialogue, awaiting=self.skill))
        return Reply((Message(self.text(f"{self.skill}-ask")),), memory=awaiting)

    async def answer(self, providers: Mapping[str, Provider[str, Message]]) -> Reply:
        """The whole of a simple skill: ask for the argument, or put it to the providers."""
        query = self.query()
        return Reply((await self.first(providers, query),)) if query else self.ask()

    async def fetch[T](self, request: Request, read: Callable[[Response], T], cost: int = 1) -> T:
        spend = partial(self.services.allowance.spend, self.question.person, request.provider, cost)
        return await self.services.web.fetch(request, read, spend)

    async def get[T](self, shape: type[T], request: Request) -> T:
        return await self.fetch(request, lambda response: response.json(shape))

    async def first[T, Q](
        self,
        providers: Mapping[str, Provider[Q, T]],
        query: Q,
        order: Sequence[str] = (),
    ) -> T:
        """The first provider's answer that is not empty.

        If there is none, the provider that was preferred says why: a stand-in that finds
        nothing does not show that there is nothing to find. A `UserError` ends the search.
        """
        failures: list[Exception] = []
        for name in order or self.settings.providers(self.skill):
            try:
                if found := await providers[name](self, query):
                    return found
                failures.append(UserError(f"{self.skill}-not-found"))
            except ProviderError as error:
                failures.append(error)
        raise failures[0] if failures else UserError("skill-not-set-up", skill=self.skill.upper())
