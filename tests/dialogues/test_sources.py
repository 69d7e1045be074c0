"""JSON lines, knowledge and the Cornell format."""

import json
from pathlib import Path

import pytest

from core.errors import SetupError
from engines.dialogues import Dialogue, read_dialogues
from tests.chat import category, write_knowledge


def read(name, content):
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_dialogues([Path(name)])


def turns_of(*categories, files=None):
    return [one.turns for one in read_dialogues(write_knowledge(*categories, files=files))]


@pytest.mark.parametrize("name", ["talk.jsonl", "talk.JSONL", "talk.json"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_json_lines_as_people_save_them(name, encoding):
    line = {"turns": ["Привет", " ", "Здравствуй"], "speakers": ["A", "B", 7], "theme": "t", "x": 1}
    content = f'{json.dumps(line, ensure_ascii=False)}\r\n\r\n{{"turns": ["alone"]}}\r\n'
    assert read(name, content.encode(encoding)) == [
        Dialogue(("Привет", "Здравствуй"), ("A", "7"), "t")
    ]


@pytest.mark.parametrize(
    "line", ["{", '{"turns": "Hi"}', '{"turns": ["a", "b"], "speakers": ["A"]}', "[" * 100_000]
)
def test_a_bad_line_is_named(line):
    with pytest.raises(SetupError, match=r"talk\.jsonl:2: "):
        read("talk.jsonl", f'{{"turns": ["a", "b"]}}\n{line}\n')


@pytest.mark.parametrize("indent", [None, 2])
def test_dialogues_in_one_array_are_not_taken_for_an_export(indent):
    with pytest.raises(SetupError, match="one dialogue a line"):
        read("talk.json", json.dumps([{"turns": ["a", "b"]}], indent=indent))


def test_a_file_that_is_named_twice_is_read_once():
    once = read("talk.jsonl", '{"turns": ["a", "b"]}')
    assert read_dialogues([Path(), Path("talk.jsonl"), Path("talk.jsonl").resolve()]) == once


def test_a_source_with_nothing_to_learn_is_refused():
    with pytest.raises(SetupError, match="no such file"):
        read_dialogues([Path("absent")])
    with pytest.raises(SetupError, match="no message with a reply"):
        read("talk.jsonl", "")
    with pytest.raises(SetupError, match="neither a Telegram export"):
        read("other.json", "{}")


def test_a_folder_gives_all_its_kinds():
    files = {"faq.csv": "Question,Answer\nOpen?,Till <six>.\n", "a/b.jsonl": '{"turns": ["a","b"]}'}
    found = read_dialogues(write_knowledge(files=files))
    assert [(one.turns, one.scripted) for one in found] == [
        (("a", "b"), False),
        (("Open?", "Till <six>."), True),
    ]


def test_a_template_gives_what_it_can_say_to_a_stranger():
    named = '<li name="n" value="*">, <get name="n"/></li><li> there</li>'
    assert turns_of(
        category(
            "Hi", f"<random><li>Hello</li><li>Hey</li></random><condition>{named}</condition>"
        ),
        category("Yo", '<think><set name="a">b</set></think><srai>HI</srai>!'),
        category("Loop", "<srai>loop</srai>"),
        category("I am *", "Good"),
        category("Time", "It is <date/>"),
    ) == [("Hi", "Hello there"), ("Hi", "Hey there"), ("Yo", "Hello there!"), ("Yo", "Hey there!")]


def test_that_becomes_the_answer_that_ends_with_it():
    asking = category("Hi", "Hello. Want tea?")
    [_, second] = read_dialogues(write_knowledge(asking, category("Yes", "Here.", that="WANT TEA")))
    assert (second.turns, second.given) == (("Hello. Want tea?", "Yes", "Here."), 2)


@pytest.mark.parametrize("named", [".", "movie_lines.txt", "movie_conversations.txt", "movie_*"])
def test_cornell_breaks_a_conversation_at_a_lost_line(named):
    def write(name, *rows):
        Path(name).write_bytes("\n".join(" +++$+++ ".join(row) for row in rows).encode("latin-1"))

    said = {"L1": "A <i>café</i>?", "L2": "Yes.", "L4": "Go.", "L5": "Fine."}
    write("movie_lines.txt", *((line, "u0", "m3", "ANN", text) for line, text in said.items()))
    write("movie_conversations.txt", ("u0", "u1", "m3", "['L1', 'L2', 'L3', 'L4', 'L5']"))
    first, second = read_dialogues([Path()] if named == "." else [*Path().glob(named)])
    assert (first.turns, second.turns) == (("A café?", "Yes."), ("Go.", "Fine."))
    assert first.speakers == ("Ann (m3)", "Ann (m3)")
