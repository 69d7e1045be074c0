"""A bot that the operator hosts at Pandorabots."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from core.catalogue import translate
from core.errors import UserError
from core.http import HOUR, ProviderError, Request, Response
from core.reply import Message, Outcome, Question, Reply
from core.web import Web

MAX_INPUT = 2000

Spend = Callable[[str, str], Awaitable[None]]
"""Counts a person's request to a provider, or refuses it."""

_CLIENT = "pandorabots-client"
_SESSION = "pandorabots-session"


class Talk(Struct):
    status: str
    responses: list[str] = []
    sessionid: int | str = ""


class Pandorabots:
    def __init__(self, web: Web, url: str, botkey: str, spend: Spend | None = None) -> None:
        self._spend = spend
        self._web = web
        self._url = url
        self._botkey = botkey

    async def answer(self, question: Question) -> Reply:
        if len(question.text) > MAX_INPUT:
            raise UserError("too-long", limit=MAX_INPUT)
        dialogue = question.memory.dialogue
        # A random name leads back to no one, and a reset makes the person a stranger again.
        client = dialogue.notes.get(_CLIENT) or secrets.token_hex(16)
        query = {"botkey": self._botkey, "input": question.text, "client_name": client}
        if session := dialogue.notes.get(_SESSION):
            query["sessionid"] = session
        request = Request("pandorabots", f"{self._url}/talk", query, method="POST")
        admit = partial(self._spend, question.person, request.provider) if self._spend else None
        try:
            talk = await self._web.fetch(request, _read_talk, admit)
        except ProviderError:
            raise UserError("pandorabots-down") from None
        notes = {**dialogue.notes, _CLIENT: client, _SESSION: str(talk.sessionid)}
        memory = replace(question.memory, dialogue=replace(dialogue, notes=notes))
        if text := await asyncio.to_thread(_plain, " ".join(talk.responses)):
            return Reply((Message(text),), memory=memory)
        unknown = Message(translate(question.language, "unknown"))
        return Reply((unknown,), Outcome.UNKNOWN, memory=memory)


def _read_talk(response: Response) -> Talk:
    match response.status:
        case 404:
            raise ProviderError("HTTP 404, which its load balancer sends at times", retry=True)
        case 412:
            raise ProviderError("HTTP 412: the bot is not compiled, or does not exist")
        case 429:
            raise ProviderError("the plan's calls are spent", rest=response.retry_after or HOUR)
    talk = response.json(Talk)
    if talk.status != "ok":
        raise ProviderError("the message was refused", outage=False)
    return talk


def _plain(markup: str) -> str:
    """The words and addresses of a reply, without its rich-media tags."""
    from bs4 import BeautifulSoup

    # The wrapper keeps a reply that is only an address from being taken for one to fetch.
    soup = BeautifulSoup(f"<p>{markup}</p>", "html.parser")
    for tag in soup(["postback", "delay", "oob"]):
        tag.extract()
    for tag in soup(["br", "split", "card", "button", "reply", "item", "li", "image", "video"]):
        tag.insert_before("\n")
        tag.insert_after("\n")
    for tag in soup(["url", "subtitle"]):
        tag.insert_before(" ")
    lines = (" ".join(line.split()) for line in soup.get_text().splitlines())
    return "\n".join(filter(None, lines))
