import subprocess
import sys
from urllib.parse import quote

SECRET = "42:se/cret"
PROGRAM = f"""
import logging, sys
from bot import logs

logs.configure([{SECRET!r}, ""])
logging.getLogger("httpx").info("a library's chatter")
logging.getLogger("bot.app").info("plain %s, quoted %s", {SECRET!r}, {quote(SECRET)!r})

def parse(message):
    try:
        int(message)
    except ValueError as error:
        raise ExceptionGroup(message, [LookupError(message)]) from error

try:
    parse(sys.argv[1])
except Exception:
    logging.getLogger("bot.app").exception("Caught")
parse(sys.argv[1] + {SECRET!r})
"""


def test_logs_show_where_it_failed_but_no_secret_or_message():
    command = [sys.executable, "-c", PROGRAM, "my address"]
    log = subprocess.run(command, capture_output=True, text=True, check=False).stderr
    assert "plain [secret], quoted [secret]" in log
    assert [log.count(part) for part in ("in parse", "\nValueError", "\nLookupError")] == [4, 2, 2]
    assert not any(part in log for part in ("se/cret", "my address", "chatter"))
