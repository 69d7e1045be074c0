"""The installed command, run as its users run it."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.chat import EXAMPLE, category, write_knowledge

SHOP = ("--kb", EXAMPLE, "--ranking", "classic")


def govorun(*arguments, typed=""):
    command = [Path(sys.executable).with_name("govorun"), *arguments]
    return subprocess.run(command, input=typed, capture_output=True, encoding="utf-8")


def test_ask_answers_its_argument_or_each_line():
    assert govorun("ask", *SHOP, "где", "магазин").stdout == "Садовая улица, 12, у входа в парк.\n"
    lines = "Do you have any coffee?\n\nHow do I brew it?\n/calc 2+2\n"
    assert govorun("ask", *SHOP, typed=lines).stdout.splitlines()[1:] == [
        "Take 15 g of coffee to 250 ml of water just off the boil.",
        "= 4",
    ]


def test_ask_speaks_json_and_keeps_chats_apart():
    requests = [("a", "Кофе есть?"), ("b", "Какой у вас есть чай?"), ("a", "Как его заваривать?")]
    typed = "".join(json.dumps({"chat": chat, "text": text}) + "\n" for chat, text in requests)
    done = govorun("ask", "--json", *SHOP, typed=f"oops\n{typed}")
    unread, first, _, follow_up = map(json.loads, done.stdout.splitlines())
    assert unread["outcome"] == "unknown"
    assert "expected" in unread["error"]
    assert set(first) == {"outcome", "text", "theme", "candidates"}
    assert first["candidates"] == [
        {"question": "Какой у вас есть кофе?", "source": "goods.aiml:54", "score": 1}
    ]
    assert (follow_up["theme"], follow_up["text"][:9]) == ("Кофе", "15 г кофе")


def test_explain_shows_why():
    assert "shared words 2" in govorun("ask", "--explain", *SHOP, "gift cards").stdout


def test_without_a_token_run_chats_in_the_terminal_and_remembers():
    assert "@BotFather" in govorun("run", *SHOP, typed="My name is Ann\n").stderr
    assert "Ann" in govorun("chat", *SHOP, typed="What is my name?\n").stdout


def test_a_flag_wins_over_the_env_file():
    write_knowledge(category("HI", "from the file"))
    Path(".env").write_text("GOVORUN_KB=kb\nGOVORUN_RANKING=Strict\nOTHER=1\n")
    assert govorun("ask", "hi").stdout == "from the file\n"
    assert govorun("ask", "hi", "--kb", EXAMPLE, "--no-builtin").stdout.startswith("I don't know")


@pytest.mark.parametrize(
    ("arguments", "settings", "cause"),
    [
        (["serve"], "", "GOVORUN_TOKEN is not set"),
        (["ask", "hi", "--kb", "gone.csv"], "", "gone.csv: there is no such file"),
        (["ask", "hi", "--mode", "pandorabots"], "", "pandorabots is not available"),
        (["ask", "hi"], "GOVORUN_SEND_RATE=fast", "GOVORUN_SEND_RATE"),
    ],
)
def test_a_mistake_in_the_set_up_is_one_line(arguments, settings, cause):
    Path(".env").write_text(settings)
    done = govorun(*arguments)
    (line,) = done.stderr.splitlines()
    assert (done.returncode, cause in line) == (1, True)


def test_check_fails_on_an_error_but_not_on_a_warning():
    write_knowledge(category("A", "<odd>a</odd>"))
    done = govorun("check", "--kb", "kb", "--ranking", "strict")
    assert (done.returncode, done.stdout.splitlines()[-1]) == (
        0,
        "1 category with 1 wording in 1 file: 0 errors, 1 warning.",
    )
    write_knowledge(files={"faq.csv": "question,answer\nWhy?,\n"})
    done = govorun("check", "--kb", "kb", "--ranking", "strict")
    assert done.returncode == 1
    assert "faq.csv:2: error" in done.stdout
