"""One chat of the fake Telegram: what people do there, and what it takes from the bot."""

import re
import time
from dataclasses import dataclass
from urllib.parse import unquote

PATIENCE = 20
"""Seconds after which something that a test waits for is taken not to be coming."""

BOT = {"id": 4200, "is_bot": True, "first_name": "Govorun", "username": "GovorunBot"}

_AUTOMATIC_ENTITY = re.compile(r"(?<![\w/])/\w+(?:@\w+)?|(?<!\w)@\w{5,}", re.ASCII)
_ADDRESS = re.compile(r"(?:https?|tg)://\S+")


class RefusalError(Exception):
    def __init__(self, code, description, **parameters):
        self.answer = {"ok": False, "error_code": code, "description": description}
        if parameters:
            self.answer["parameters"] = parameters


def bad_request(description, **parameters):
    return RefusalError(400, f"Bad Request: {description}", **parameters)


def user(number, language="en", **fields):
    return {"id": number, "is_bot": False, "first_name": "Ann", "language_code": language, **fields}


@dataclass(frozen=True)
class Sent:
    """A message of the bot's."""

    message: dict
    text: str
    styled: list
    """Each entity's type and text, and then its address if it has one."""
    keyboard: list
    media: str | bytes | None
    topic: int | None
    reply_to: int | None
    file_name: str | None

    @property
    def buttons(self):
        return {button["text"]: button for row in self.keyboard for button in row}


class FakeChat:
    def __init__(self, telegram, chat, owner):
        self.id, self.chat, self.owner = chat["id"], chat, owner
        self.sent = []
        self.admins = set()
        self.refusal = None
        """What the bot is told whenever it addresses this chat."""
        self.messages = {}
        self._topics = {}
        self._numbered = self._read = 0
        self._telegram = telegram
        telegram.chats[self.id] = self

    def post(self, text=None, *, by=None, reply_to=None, topic=None, **fields):
        """Write as `by`, or else as the owner. Gives the message."""
        message = self._message(by or self.owner, topic, **fields)
        if text is not None:
            message["text"] = text
        for field, marks in (("text", "entities"), ("caption", "caption_entities")):
            if entities := _automatic_entities(message.get(field, "")):
                message.setdefault(marks, entities)
        if replied := getattr(reply_to, "message", reply_to) or self._topics.get(topic):
            message["reply_to_message"] = replied
            if self.chat["type"] == "supergroup":
                message.setdefault("message_thread_id", replied["message_id"])
        if self._reaches_the_bot(message):
            self._telegram.push(message=message)
        return message

    async def reply(self):
        """The bot's next message."""
        await self._telegram.until(lambda: len(self.sent) > self._read)
        self._read += 1
        return self.sent[self._read - 1]

    async def say(self, text=None, **fields):
        self.post(text, **fields)
        return await self.reply()

    async def upload(self, name, content, **fields):
        """Send a file, and give the bot's reply."""
        number = f"file{len(self._telegram.files)}"
        self._telegram.files[number] = content
        ids = {"file_id": number, "file_unique_id": number}
        return await self.say(
            document={**ids, "file_name": name, "file_size": len(content)}, **fields
        )

    def menu(self, by=None):
        """The commands that Telegram offers to `by`, or else to the owner."""
        person = by or self.owner
        is_admin = self.id < 0 and person["id"] in {self.owner["id"], *self.admins}
        for scope in (self.id, *["all_chat_administrators"] * is_admin, "default"):
            for language in (person["language_code"], ""):
                if menu := self._telegram.menus.get(scope, {}).get(language):
                    return menu
        return {}

    async def press(self, sent, label, *, by=None):
        press = str(len(self._telegram.presses))
        self._telegram.presses[press] = False
        gone = {"chat": self.chat, "message_id": sent.message["message_id"], "date": 0}
        query = {
            "id": press,
            "from": by or self.owner,
            "chat_instance": str(self.id),
            "message": self.messages.get(gone["message_id"], gone),
            "data": sent.buttons[label]["callback_data"],
        }
        self._telegram.push(callback_query=query)
        await self._telegram.until(lambda: self._telegram.presses[press])
        return await self.reply()

    def open_topic(self, by=None):
        created = {"name": "Topic", "icon_color": 0x6FB9F0}
        message = self._message(by or self.owner, None, forum_topic_created=created)
        self._topics[message["message_id"]] = message
        return message["message_id"]

    def upgrade(self):
        """Become a supergroup, which is given back. The two notices are the test's to post."""
        new = self._telegram.group()
        self.refusal = bad_request(
            "group chat was upgraded to a supergroup chat", migrate_to_chat_id=new.id
        )
        return new

    def receive(self, fields):
        media = fields.get("photo") or fields.get("video") or fields.get("document")
        text = fields.get("caption" if media else "text", "")
        entities = fields.get("caption_entities" if media else "entities", [])
        keyboard = fields.get("reply_markup", {}).get("inline_keyboard", [])
        topic, quote = fields.get("message_thread_id"), fields.get("reply_parameters", {})
        check_content(text, media, [button for row in keyboard for button in row])
        styled = [_styled(text, entity) for entity in entities[:100]]
        if topic and topic not in self._topics:
            raise bad_request("message thread not found")
        reply_to = quote.get("message_id")
        if reply_to and reply_to not in self.messages:
            if not quote.get("allow_sending_without_reply"):
                raise bad_request("message to be replied not found")
            reply_to = None
        message = self._message(BOT, topic, **{"caption" if media else "text": text})
        if keyboard:
            message["reply_markup"] = fields["reply_markup"]
        name = unquote(media.filename) if hasattr(media, "file") else None
        media = media.file.read() if hasattr(media, "file") else media
        self.sent.append(Sent(message, text, styled, keyboard, media, topic, reply_to, name))
        return message

    def _message(self, sender, topic, **fields):
        self._numbered += 1
        message = {"message_id": self._numbered, "date": int(time.time()), "chat": self.chat}
        if topic:
            message |= {"message_thread_id": topic, "is_topic_message": True}
        self.messages[self._numbered] = message = {**message, "from": sender, **fields}
        return message

    def _reaches_the_bot(self, message):
        hears_all = self.id > 0 or not self._telegram.privacy or BOT["id"] in self.admins
        if hears_all or "text" not in message:
            return True
        command = re.match(r"/\w+(?:@(\w+))?", message["text"])
        if command and (command[1].lower() == BOT["username"].lower() if command[1] else self.sent):
            return True
        return message.get("reply_to_message", {}).get("from") == BOT


def _units(text):
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def _automatic_entities(text):
    return [
        {
            "type": "mention" if found[0].startswith("@") else "bot_command",
            "offset": _units(text[: found.start()]),
            "length": _units(found[0]),
        }
        for found in _AUTOMATIC_ENTITY.finditer(text)
    ]


def check_content(text, media, buttons):
    if isinstance(media, str) and not _ADDRESS.fullmatch(media):
        raise bad_request("wrong file identifier/HTTP URL specified")
    if not media and not text.strip():
        raise bad_request("text must be non-empty" if text else "message text is empty")
    if len(text) > (1024 if media else 4096):
        raise bad_request("message caption is too long" if media else "message is too long")
    for button in buttons:
        if "url" in button and not _ADDRESS.fullmatch(button["url"]):
            raise bad_request(f"inline keyboard button URL '{button['url']}' is invalid")
        if "url" not in button and not 1 <= len(button["callback_data"].encode()) <= 64:
            raise bad_request("BUTTON_DATA_INVALID")


def _styled(text, entity):
    start, end = entity["offset"], entity["offset"] + entity["length"]
    if not 0 <= start <= end <= _units(text):
        raise bad_request(
            f"entity beginning at UTF-16 offset {start} ends after the end of the text"
        )
    words = text.encode("utf-16-le")[2 * start : 2 * end].decode("utf-16-le")
    if entity["type"] != "text_link":
        return entity["type"], words
    if not _ADDRESS.fullmatch(entity.get("url", "")):
        raise bad_request(f"entity URL '{entity.get('url')}' is invalid")
    return entity["type"], words, entity["url"]
