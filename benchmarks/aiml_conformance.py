"""The dialogues of Program-Y's and python-aiml's own test suites. Exits 1 if a turn fails.

Each case is a folder of AIML files with `dialogues.json`: conversations of {"say", "expect"}.
"""

import argparse
import asyncio
import json
import logging
import re
import sys
from pathlib import Path

from bot.app import open_app
from bot.incoming import Incoming
from bot.settings import Settings
from bot.store.transient import TransientRecords
from core.reply import Outcome


def comparable(text: str | None, *, keep_case: bool) -> str | None:
    """Program-Y capitalises replies, adds a full stop and puts spaces around tags."""
    if text is None:
        return None
    text = re.sub(r"\.+(?= |$)", "", " ".join(text.split()))
    return re.sub(r" *([^\w\s]) *", r"\1", text if keep_case else text.casefold()).strip()


async def passes(case: Path) -> list[bool]:
    keep_case = json.loads((case / "case.json").read_bytes()).get("case_sensitive", False)
    settings = Settings(kb=[case], builtin=False, ranking="strict", _env_file=None)
    results = []
    async with open_app(settings, TransientRecords()) as app:
        for chat, turns in enumerate(json.loads((case / "dialogues.json").read_bytes())):
            for turn in turns:
                reply = await app.conversation.respond(Incoming(turn["say"], str(chat)))
                said = None if reply.outcome is Outcome.UNKNOWN else reply.text
                ours, expected = (
                    comparable(t, keep_case=keep_case) for t in (said, turn["expect"])
                )
                results.append(ours == expected)
                if ours != expected:
                    print(f"{case.name}: {turn['say']!r} gave {said!r}, not {turn['expect']!r}")
    return results


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=Path)
    logging.disable()
    folders = sorted(path.parent for path in parser.parse_args().cases.glob("*/case.json"))
    results = [passed for folder in folders for passed in asyncio.run(passes(folder))]
    print(f"{sum(results)} of {len(results)} turns pass.")
    sys.exit(not all(results))
