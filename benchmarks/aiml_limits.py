"""The CPU time of the worst messages and templates, beside ALICE.

python -m benchmarks.aiml_limits
"""

import asyncio
import logging
import tempfile
import time
from pathlib import Path

from benchmarks.aiml_speed import ALICE
from bot.app import open_app
from bot.incoming import Incoming
from bot.settings import Settings
from bot.store.transient import TransientRecords

FOREVER = '<condition name="never"><li value="set"/><li>{}<loop/></li></condition>'
LESSON = "<category><pattern>A <eval><star/></eval> *</pattern><template>b</template></category>"
TEMPLATES = {
    "WILD * Z * Z * Z * Z * Z * Z * Z * END": "never",
    "TWICE *": "<srai>TWICE <star/></srai><srai>TWICE <star/></srai>",
    "LOOP": FOREVER.format(""),
    "STYLES": FOREVER.format("<b>a</b>"),
    "LEARNING *": FOREVER.format(f"<learn>{LESSON}</learn>"),
    "SWAPS *": FOREVER.format("<think><person/></think>"),
}
MESSAGES = {
    "Eight wildcards against 200 words": "wild " + "z " * 199,
    "A template that calls itself twice": "twice over",
    "The same on 4,096 characters": "twice " + "ab, " * 1022,
    "An endless loop": "loop",
    "An endless loop of formatting": "styles",
    "An endless loop of lessons": "learning this",
    "An endless loop of swaps": "swaps " + "I " * 2000,
    "4,096 characters that ALICE reduces": "well I really think that you are very " * 107,
    "4,096 characters of short sentences": "Hi. " * 1024,
    "4,096 characters with no space": "a.B!" * 1024,
    "4,096 characters of contractions": "I'm " * 1024,
    "4,096 signs": "?.-@" * 1024,
    "4,096 Chinese characters": "你好" * 2048,
}


async def main(folder: Path) -> None:
    categories = "".join(
        f"<category><pattern>${pattern}</pattern><template>{template}</template></category>"
        for pattern, template in TEMPLATES.items()
    )
    (folder / "worst.aiml").write_text(f"<aiml>{categories}</aiml>")
    settings = Settings(kb=[ALICE, folder], ranking="strict", _env_file=None)
    async with open_app(settings, TransientRecords()) as app:
        await app.conversation.respond(Incoming("/help", "the catalogue is read once"))
        print("| Message | ms | Outcome |\n|---|---|---|")
        for name, text in MESSAGES.items():
            started = time.process_time()
            reply = await app.conversation.respond(Incoming(text, name))
            print(f"| {name} | {(time.process_time() - started) * 1000:.1f} | {reply.outcome} |")


if __name__ == "__main__":
    logging.disable(logging.WARNING)
    with tempfile.TemporaryDirectory() as temporary:
        asyncio.run(main(Path(temporary)))
