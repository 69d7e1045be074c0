"""Telling one person's flood from a conversation."""

from enum import Enum, auto
from uuid import uuid4

from bot.store.peers import Limit, Peers

MESSAGES = Limit(30, 60)
IN_A_GROUP = Limit(12, 60)
"""A group takes 20 replies a minute, and one person must leave some for the rest."""
NOTICES = Limit(1, 600)


class Verdict(Enum):
    PASS = auto()
    WARN = auto()
    DROP = auto()


async def judge(peers: Peers, chat: int, person: int, update: int, date: float) -> Verdict:
    """By the message's own date, so that a backlog that comes all at once is no flood."""
    name, limit = ("messages", MESSAGES) if chat > 0 else ("group-messages", IN_A_GROUP)
    if not await peers.take(f"{name}:{person}", limit, str(update), date):
        return Verdict.PASS
    warned = await peers.take(f"flood:{person}", NOTICES, uuid4().hex, date)
    return Verdict.DROP if warned else Verdict.WARN
