"""The conversation on standard input and output: `govorun chat` and `govorun ask`."""

import os
import sys
from collections.abc import Iterable

import msgspec
from msgspec import Struct

from bot.access import TERMINAL
from bot.conversation import Conversation
from bot.incoming import Incoming
from core.catalogue import translate
from core.language import DEFAULT_LANGUAGE, LANGUAGES
from core.reply import Outcome, Reply

_BY_THE_RULES = ("A pattern matches by the AIML rules, so nothing was ranked.",)


class Request(Struct):
    text: str
    chat: str | int = TERMINAL


class Listed(Struct):
    question: str
    source: str
    score: float


class Response(Struct, omit_defaults=True):
    outcome: Outcome
    text: str
    theme: str
    candidates: list[Listed]
    explanation: tuple[str, ...] = ()
    error: str = ""


async def chat(conversation: Conversation, *, has_token: bool) -> None:
    language = _system_language()
    print(translate(language, "terminal-welcome"), file=sys.stderr)
    if not has_token:
        print(translate(language, "terminal-token"), file=sys.stderr)
    if not sys.stdin.isatty():
        return await answer_lines(conversation, sys.stdin)

    from prompt_toolkit import PromptSession
    from prompt_toolkit.patch_stdout import patch_stdout

    session: PromptSession[str] = PromptSession("> ")
    while True:
        try:
            with patch_stdout():
                line = await session.prompt_async()
        except EOFError, KeyboardInterrupt:
            return None
        await answer_lines(conversation, [line])


async def answer_lines(
    conversation: Conversation, lines: Iterable[str], *, explain: bool = False
) -> None:
    language = _system_language()
    for line in lines:
        if line.strip():
            reply = await conversation.respond(Incoming(line, TERMINAL, language=language))
            print(reply.text, *(_explained(reply) if explain else ()), sep="\n", flush=True)


async def answer_requests(
    conversation: Conversation, lines: Iterable[str], *, explain: bool = False
) -> None:
    """One line of JSON out for each line in, even for one that cannot be read."""
    for line in lines:
        try:
            request = msgspec.json.decode(line, type=Request)
        except (msgspec.DecodeError, RecursionError) as error:
            problem = f'expected {{"chat": "...", "text": "..."}}: {error}'
            response = Response(Outcome.UNKNOWN, "", "", [], error=problem)
        else:
            reply = await conversation.respond(Incoming(request.text, str(request.chat)))
            response = _response(reply, explain)
        sys.stdout.buffer.write(msgspec.json.encode(response) + b"\n")
        sys.stdout.buffer.flush()


def as_request(text: str) -> str:
    return msgspec.json.encode(Request(text)).decode()


def _response(reply: Reply, explain: bool) -> Response:
    theme = reply.memory.thread.theme if reply.memory else ""
    candidates = [Listed(c.question, c.source, round(c.score, 3)) for c in reply.candidates]
    return Response(
        reply.outcome, reply.text, theme, candidates, reply.explanation if explain else ()
    )


def _explained(reply: Reply) -> list[str]:
    lines = [
        f"outcome: {reply.outcome}",
        *(reply.explanation or _BY_THE_RULES * bool(reply.candidates)),
    ]
    lines += [f"{each.score:.2f}  {each.source}  {each.question}" for each in reply.candidates]
    return [f"  | {line}" for line in lines]


def _system_language() -> str:
    code = (os.environ.get("LC_ALL") or os.environ.get("LANG", ""))[:2]
    return code if code in LANGUAGES else DEFAULT_LANGUAGE
