"""What the bot counts, for Prometheus. No label names a chat or a person."""

from prometheus_client import Counter, Gauge, Histogram

UPDATES = Counter("govorun_updates", "Updates from Telegram.")
DROPPED = Counter("govorun_dropped", "Updates that were left unanswered on purpose.", ["reason"])
REPLIES = Counter("govorun_replies", "Replies, by outcome.", ["outcome"])
REPLY_SECONDS = Histogram(
    "govorun_reply_seconds", "From taking up a message until its reply is sent and saved."
)
BUSY = Gauge("govorun_busy_chats", "Chats that are being answered.")
FAILURES = Counter("govorun_failures", "Attempts that failed and will be made again.", ["source"])
