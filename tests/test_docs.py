"""The documentation is held to the product."""

import json
import re
from pathlib import Path

import pytest

from bot.settings import Settings
from tests.bot.test_cli import govorun
from tests.chat import EXAMPLE

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


@pytest.mark.parametrize("name", ["README.md", "README.ru.md"])
def test_the_readmes_conversation_is_real(name, encoder):
    (chat,) = re.findall(r"```chat\n(.*?)```", (ROOT / name).read_text("utf-8"), re.DOTALL)
    lines = chat.splitlines()
    typed = "".join(f"{line.removeprefix('> ')}\n" for line in lines[::2])
    assert govorun("ask", "--kb", EXAMPLE, typed=typed).stdout.splitlines() == lines[1::2]


def test_the_json_example_is_real():
    page = (ROOT / "docs" / "command-line.md").read_text("utf-8")
    request, response = re.search(r"\$ echo '(.*)' \|.*\n(.*)", page).groups()
    done = govorun("ask", "--json", "--kb", EXAMPLE, "--ranking", "strict", typed=request)
    assert json.loads(done.stdout) == json.loads(response)


def test_the_settings_page_lists_exactly_the_settings():
    page = (ROOT / "docs" / "settings.md").read_text("utf-8").replace("\\|", "|")
    listed = dict(re.findall(r"^\| `GOVORUN_(\w+)` \|.*?\| (.*) \|$", page, re.MULTILINE))
    fields = Settings.model_fields.items()
    assert listed == {name.upper(): field.description for name, field in fields}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
