"""A message as the fields of a Bot API request. Nothing is ever parsed as markup."""

from collections.abc import Iterable

from msgspec.structs import replace
from telegram import InlineKeyboardButton, InlineKeyboardMarkup, InputFile, MessageEntity

from bot.telegram.buttons import data_for
from core.reply import Button, Media, Message

MAX_CAPTION = 1024
MAX_BUTTONS = 100
ROW_LENGTH = 3
ROW_WIDTH = 36
"""About as many characters as a phone shows across."""


def text_fields(message: Message) -> dict[str, object]:
    return {
        "text": message.text,
        "entities": entities(message),
        "reply_markup": keyboard(message.buttons),
    }


def media_fields(media: Media, caption: Message) -> dict[str, object]:
    return {
        media.kind: InputFile(media.content, media.name or None) if media.content else media.url,
        "caption": caption.text or None,
        "caption_entities": entities(caption),
        "reply_markup": keyboard(caption.buttons),
    }


def with_link(message: Message, media: Media) -> Message:
    """For media that cannot be shown."""
    return replace(message, text=f"{message.text}\n{media.url}", media=None)


def plainer(message: Message) -> Message | None:
    """What to try when Telegram refuses a message: no styles or links, and then no buttons."""
    links = tuple(button for button in message.buttons if button.url)
    if message.spans or links:
        others = tuple(button for button in message.buttons if not button.url)
        return Message(replace(message, buttons=links).plain(), buttons=others)
    return Message(message.plain()) if message.buttons else None


def entities(message: Message) -> list[MessageEntity] | None:
    text = message.text
    return [
        MessageEntity(
            MessageEntity.TEXT_LINK if span.style == "link" else span.style,
            _utf16_length(text[: span.start]),
            _utf16_length(text[span.start : span.end]),
            url=span.url or None,
        )
        for span in message.spans
    ] or None


def _utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le", "replace")) // 2


def keyboard(buttons: Iterable[Button]) -> InlineKeyboardMarkup | None:
    rows: list[list[InlineKeyboardButton]] = []
    for key in map(_key, list(buttons)[:MAX_BUTTONS]):
        if rows and _fit_in_a_row([other.text for other in (*rows[-1], key)]):
            rows[-1].append(key)
        else:
            rows.append([key])
    return InlineKeyboardMarkup(rows) if rows else None


def _key(button: Button) -> InlineKeyboardButton:
    label = button.label.strip() or button.url or button.say
    if button.url:
        return InlineKeyboardButton(label, url=button.url)
    return InlineKeyboardButton(label, callback_data=data_for(button))


def _fit_in_a_row(labels: list[str]) -> bool:
    # The buttons of a row are equally wide.
    return len(labels) <= ROW_LENGTH and len(labels) * max(map(len, labels)) <= ROW_WIDTH
