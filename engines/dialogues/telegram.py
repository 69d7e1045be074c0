"""Telegram Desktop's export of one chat or of a whole account."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta

import msgspec
from msgspec import Raw, Struct, field

from core.errors import SetupError
from core.files import decode
from core.words import fold, words
from engines.dialogues.masking import CARD, EMAIL, PHONE, mask
from engines.dialogues.model import Dialogue

EXPORT = "result.json"

SILENCE = timedelta(hours=1)
"""After this, a message that quotes nothing starts a new dialogue."""
SAME_BREATH = timedelta(minutes=2)
"""One person's messages this close together are one turn."""
MAX_TURN_MESSAGES = 5
BRANCH_CONTEXT = 3
CHATS_SHOWN = 20

_HIDDEN = {"phone": PHONE, "email": EMAIL, "bank_card": CARD}
# Desktop writes control characters as \xNN, and one version left an id unquoted.
_ESCAPE = re.compile(r"\\(?:\\|x([0-9a-fA-F]{2}))")
_BARE_ID = re.compile(r'^([ \t]*"document_id": )[^"\s][^\n]*?(,?\r?)$', re.MULTILINE)


class _Entity(Struct):
    type: str = ""
    text: str = ""


class _Message(Struct):
    id: int
    type: str = ""
    date: datetime = datetime.min
    author: str | None = field(name="from", default=None)
    from_id: str | int | None = None
    text: str | list[str | _Entity] = ""
    action: str = ""
    reply_to_message_id: int | None = None
    reply_to_peer_id: str | None = None
    forwarded_from: str | msgspec.UnsetType | None = msgspec.UNSET
    via_bot: str | None = None


class _Chat(Struct):
    id: int | None = None
    name: str | None = None
    messages: Raw = Raw()


class _Chats(Struct):
    chats: list[_Chat] = field(name="list", default_factory=list)


class _Export(_Chat):
    chats: _Chats = field(default_factory=_Chats)
    left_chats: _Chats = field(default_factory=_Chats)


class _Turn(Struct, eq=False):
    author: str | int | None
    speaker: str
    texts: list[str]
    time: datetime
    parent: _Turn | None


def read_export(name: str, content: bytes, chat: str | None) -> Iterator[Dialogue]:
    text = _ESCAPE.sub(lambda found: rf"\u00{found[1]}" if found[1] else found[0], decode(content))
    export = _parse(name, _BARE_ID.sub(r'\1""\2', text), _Export)
    chats = [one for one in (*export.chats.chats, *export.left_chats.chats) if one.messages]
    if not export.messages and not chats:
        raise SetupError(f"{name} is neither a Telegram export with messages nor JSON lines")
    chosen = export if export.messages else _choose(name, chats, chat)
    return _dialogues(list(_turns(_parse(name, chosen.messages, list[_Message]))))


def _parse[Shape](name: str, text: str | Raw, shape: type[Shape]) -> Shape:
    try:
        return msgspec.json.decode(text, type=shape)
    except (msgspec.DecodeError, RecursionError) as error:
        raise SetupError(
            f"{name} is not a whole Telegram export in JSON ({error}); export the chat again"
        ) from None


def _choose(name: str, chats: Sequence[_Chat], wanted: str | None) -> _Chat:
    """An account holds private talk, so no chat is ever taken unless it is named."""
    key = fold(wanted or "").strip()
    named = [chat for chat in chats if key and key in (fold(chat.name or "").strip(), str(chat.id))]
    if not named and (typed := words(key)):  # Emoji in a name are hard to type.
        named = [chat for chat in chats if words(chat.name or "") == typed]
    if len(named) == 1:
        return named[0]
    largest = sorted(named or chats, key=lambda chat: -len(chat.messages))[:CHATS_SHOWN]
    choices = ", ".join(f"{chat.name or 'unnamed'} ({chat.id})" for chat in largest)
    if wanted:
        trouble = f"has {'several chats' if named else 'no chat'} called {wanted!r}"
    else:
        trouble = "holds a whole account"
    raise SetupError(f"{name} {trouble}; give --chat a name or an id: {choices}")


def _turns(messages: Sequence[_Message]) -> Iterator[_Turn]:
    """A turn answers the message that it quotes, or else the last one in its topic."""
    turn_of: dict[int, _Turn] = {}
    topic_of: dict[int | None, int] = {}
    last_in: dict[int, _Turn | None] = {}
    for message in messages:
        quoted = None if message.reply_to_peer_id else message.reply_to_message_id
        opens_topic = message.action == "topic_created"
        topic = topic_of[message.id] = message.id if opens_topic else topic_of.get(quoted, 0)
        if message.type != "message":
            continue
        if not (text := _own_words(message)):
            last_in[topic] = None  # What comes next answers a picture or a forward.
            continue
        last, author = last_in.get(topic), message.from_id or message.author
        time = message.date.replace(tzinfo=None)
        if message.reply_to_message_id not in (None, topic):
            parent = turn_of.get(quoted) if quoted is not None else None
        elif last is None or time - last.time > SILENCE:
            parent = None
        elif _goes_on(last, author, time):
            last.texts.append(text)
            last.time, turn_of[message.id] = time, last
            continue
        else:
            parent = last if last.author != author else None
        turn = _Turn(author, mask(message.author or "").strip(), [text], time, parent)
        turn_of[message.id] = last_in[topic] = turn
        yield turn


def _goes_on(turn: _Turn, author: str | int | None, time: datetime) -> bool:
    has_room = len(turn.texts) < MAX_TURN_MESSAGES
    return turn.author == author and time - turn.time <= SAME_BREATH and has_room


def _own_words(message: _Message) -> str:
    if message.via_bot or message.forwarded_from is not msgspec.UNSET:
        return ""
    parts = [message.text] if isinstance(message.text, str) else message.text
    text = "".join(
        part if isinstance(part, str) else _HIDDEN.get(part.type, part.text) for part in parts
    ).strip()
    return "" if text.startswith("/") else text


def _dialogues(turns: Sequence[_Turn]) -> Iterator[Dialogue]:
    """Each reply is learned once: a second answer to a turn starts a branch after its context."""
    chains: list[tuple[list[_Turn], int]] = []
    ending_in: dict[_Turn | None, list[_Turn]] = {}
    for turn in turns:
        chain = ending_in.pop(turn.parent, None)
        if chain is None:
            chain, earlier = [], turn.parent
            while earlier and len(chain) < BRANCH_CONTEXT:
                chain.insert(0, earlier)
                earlier = earlier.parent
            chains.append((chain, max(len(chain), 1)))
        chain.append(turn)
        ending_in[turn] = chain
    for chain, given in chains:
        texts = tuple(mask("\n".join(turn.texts)) for turn in chain)
        yield Dialogue(texts, tuple(turn.speaker for turn in chain), given=given)
