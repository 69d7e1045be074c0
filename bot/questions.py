"""An incoming message as a question for an engine, and the exchange as a part of the history."""

from msgspec.structs import replace

from bot.incoming import Incoming
from core.language import DEFAULT_LANGUAGE, LANGUAGES, language_of
from core.memory import REMEMBERED_TURNS, Memory
from core.reply import Question, Reply

MAX_MESSAGE = 4096
"""Characters, as in Telegram."""


def question_from(incoming: Incoming, text: str, memory: Memory, written_in: str) -> Question:
    language = language_for(incoming, memory, written_in)
    return Question(
        text, language, memory, incoming.sender, incoming.quoted, incoming.location, incoming.chat
    )


def language_for(incoming: Incoming, memory: Memory, written_in: str) -> str:
    language = (
        memory.preferences.language
        or written_in
        or memory.dialogue.language
        or incoming.language[:2]
    )
    return language if language in LANGUAGES else DEFAULT_LANGUAGE


def language_of_command(text: str) -> str:
    """Latin letters say nothing here: Russians too type "/rate usd" and "/mode aiml"."""
    return "ru" if language_of(text) == "ru" else ""


def with_exchange(memory: Memory, question: Question, answer: Reply) -> Memory:
    said = "\n".join([message.text for message in answer.messages])[-MAX_MESSAGE:]
    thread, dialogue = memory.thread, memory.dialogue
    return Memory(
        memory.preferences,
        replace(thread, history=(*thread.history, question.text, said)[-REMEMBERED_TURNS:]),
        memory.person,
        replace(
            dialogue,
            requests=(*dialogue.requests, question.text)[-REMEMBERED_TURNS:],
            responses=(*dialogue.responses, said)[-REMEMBERED_TURNS:],
            language=question.language,
        ),
    )
