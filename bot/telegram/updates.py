"""Which updates are meant for the bot, and what they say."""

import re
from collections.abc import Container
from typing import NamedTuple

from telegram import CallbackQuery, Chat, Message, MessageEntity, Update, User

from bot.incoming import Attachment
from bot.telegram.letters import File, Moved, Said
from core.language import DEFAULT_LANGUAGE, LANGUAGES

KINDS = (Update.MESSAGE, Update.CALLBACK_QUERY, Update.INLINE_QUERY)
"""Edits are not among them: a question is answered once."""

_COMMAND = re.compile(r"/(?P<name>\w+)(?:@(?P<bot>\w+))?", re.ASCII)
_AFTER_ADDRESS = re.compile(r"[,:;.!]*\s*(?:[-—–]\s+)?")


class Overheard(NamedTuple):
    """What one member of a group said to the others."""

    said: Said


def content_of(
    update: Update, me: User, commands: Container[str]
) -> Said | Moved | Overheard | None:
    if not update.effective_chat or update.effective_chat.type == Chat.CHANNEL:
        return None
    if update.callback_query:
        return _press(update.callback_query)
    if update.message:
        return _migration(update.message) or _words(update.message, me, commands)
    return None


def app_language(code: str) -> str:
    return code[:2] if code[:2] in LANGUAGES else DEFAULT_LANGUAGE


def _migration(message: Message) -> Moved | None:
    old, new = message.migrate_from_chat_id, message.migrate_to_chat_id
    return Moved(old or message.chat_id, new or message.chat_id) if old or new else None


def _press(query: CallbackQuery) -> Said | None:
    if not query.message or not query.data:
        return None
    # Of a message that was deleted, only the id is told.
    message = query.message if isinstance(query.message, Message) else None
    rows = message.reply_markup.inline_keyboard if message and message.reply_markup else ()
    labels = {button.callback_data: button.text for row in rows for button in row}
    return Said(
        query.from_user.id,
        query.message.message_id,
        text=labels.get(query.data, ""),
        button=query.data,
        topic=_topic(message) if message else None,
        language=query.from_user.language_code or "",
    )


def _words(message: Message, me: User, commands: Container[str]) -> Said | Overheard | None:
    # Beside `sender_chat`, the user is a placeholder that everybody shares.
    sender = message.sender_chat or message.from_user
    if not sender or message.is_automatic_forward or message.via_bot == me:
        return None
    if isinstance(sender, User) and sender.is_bot:
        return None
    text, mentioned = _without_mentions(message, me)
    replied = _replied(message)
    addressed = (
        message.chat.type == Chat.PRIVATE or mentioned or (replied and replied.from_user == me)
    )
    if command := _COMMAND.match(text):
        if command["bot"] and not _is_named(me, command["bot"]):
            return None
        # A bare command that this bot does not have is likely to be another's.
        addressed = addressed or bool(command["bot"]) or command["name"].lower() in commands
        text = f"/{command['name']}{text[command.end() :]}"
    if not addressed and (command or not text or message.via_bot):
        return None
    attachment = "" if message.text else _attachment(message)
    if not (message.text or attachment):
        return None
    location = message.venue.location if message.venue else message.location
    said = Said(
        sender.id,
        message.message_id,
        text=text or (message.sticker and message.sticker.emoji) or "",
        topic=_topic(message),
        language=(sender.language_code or "") if isinstance(sender, User) else "",
        attachment=attachment,
        album=message.media_group_id or "",
        quoted=message.quote.text if message.quote else _text(replied) if replied else "",
        quotes_bot=bool(replied and replied.from_user == me),
        location=(location.latitude, location.longitude) if location else None,
        file=_file(message),
    )
    return said if addressed else Overheard(said)


def _file(message: Message) -> File | None:
    # An animation comes as a document too.
    if not (document := message.document) or message.animation or message.chat_id < 0:
        return None
    return File(document.file_id, document.file_name or "", document.file_size or 0)


def _replied(message: Message) -> Message | None:
    """A message that replies to nothing still points at its topic's start or its channel post."""
    replied = message.reply_to_message
    implied = replied and (replied.forum_topic_created or replied.is_automatic_forward)
    return None if implied else replied


def _without_mentions(message: Message, me: User) -> tuple[str, bool]:
    text, mentioned = _text(message), False
    units = text.encode("utf-16-le")
    for entity in reversed(message.entities or message.caption_entities):
        if entity.type not in (MessageEntity.MENTION, MessageEntity.TEXT_MENTION):
            continue
        start = len(units[: 2 * entity.offset].decode("utf-16-le"))
        end = start + len(units[2 * entity.offset :][: 2 * entity.length].decode("utf-16-le"))
        if entity.user == me or _is_named(me, text[start + 1 : end]):
            mentioned = True
            # On a later line, the name is a part of what is said: of an answer to be taught, say.
            if "\n" not in text[:start] or not text[end:].strip():
                text = _joined(text[:start], text[end:])
    return text.strip(), mentioned


def _joined(before: str, after: str) -> str:
    """Close the gap that a name left, along with the commas that set it off."""
    if any(map(str.isalnum, before)):
        return before.rstrip(" ,") + after
    return before + _AFTER_ADDRESS.sub("", after, count=1)


def _is_named(me: User, name: str) -> bool:
    return name.lower() == (me.username or "").lower()


def _text(message: Message) -> str:
    return message.text or message.caption or ""


def _topic(message: Message) -> int | None:
    # A plain chain of replies has a thread id too.
    return message.message_thread_id if message.is_topic_message else None


def _attachment(message: Message) -> Attachment:
    """Nothing for a service message, such as that of a pin."""
    if message.sticker:
        return "sticker"
    if message.photo:
        return "photo"
    if message.voice or message.video_note:
        return "voice"
    other = (
        message.effective_attachment or message.checklist or "rich_message" in message.api_kwargs
    )
    return "other" if other else ""
