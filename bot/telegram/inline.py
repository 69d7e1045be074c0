"""Inline mode: searching the shared answers from any chat."""

from msgspec.structs import replace
from telegram import InlineQuery, InlineQueryResultArticle, InputTextMessageContent

from bot.conversation import Conversation
from bot.telegram import rendering
from bot.telegram.api import Api
from bot.telegram.splitting import split
from bot.telegram.updates import app_language
from core.language import language_of
from core.reply import Message

MAX_RESULTS = 50
CACHE_SECONDS = 10
PREVIEW_LENGTH = 120


async def answer_query(api: Api, conversation: Conversation, query: InlineQuery) -> None:
    person, found = str(query.from_user.id), []
    if conversation.allows(person, person):
        language = language_of(query.query) or app_language(query.from_user.language_code or "")
        found = await conversation.search(query.query, language)
    results = [
        _article(str(number), title, part)
        for number, (title, answer) in enumerate(found[:MAX_RESULTS])
        if (part := _first_part(answer))
    ]
    fields = {"inline_query_id": query.id, "results": results, "cache_time": CACHE_SECONDS}
    # Otherwise Telegram shows one person's results to the next, who may not be allowed them.
    await api.once("answerInlineQuery", fields | {"is_personal": True})


def _first_part(answer: Message) -> Message | None:
    """Only links stay as buttons: the others speak to the bot, which is not in that chat."""
    answer = replace(answer, buttons=tuple(button for button in answer.buttons if button.url))
    if answer.media:
        answer = rendering.with_link(answer, answer.media)
    return next(iter(split(answer)), None) if answer.text.strip() else None


def _article(number: str, title: str, answer: Message) -> InlineQueryResultArticle:
    preview = " ".join(answer.text.split())[:PREVIEW_LENGTH]
    return InlineQueryResultArticle(
        number,
        title.strip()[:PREVIEW_LENGTH] or preview,
        InputTextMessageContent(answer.text, entities=rendering.entities(answer)),
        reply_markup=rendering.keyboard(answer.buttons),
        description=preview,
    )
