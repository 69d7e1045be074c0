"""Telling one person's flood from a conversation."""

from enum import Enum, auto
from uuid import uuid4

from bot.store.peers import Limit, Peers

MESSAGES = Limit(30, 60)
NOTICES = Limit(1, 600)


class Verdict(Enum):
    PASS = auto()
    WARN = auto()
    DROP = auto()


async def judge(peers: Peers, person: int, update: int, date: float) -> Verdict:
    """By the message's own date, so that a backlog that comes all at once is no flood."""
    if not await peers.take(f"messages:{person}", MESSAGES, str(update), date):
        return Verdict.PASS
    warned = await peers.take(f"flood:{person}", NOTICES, uuid4().hex, date)
    return Verdict.DROP if warned else Verdict.WARN
