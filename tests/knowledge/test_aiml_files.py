import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.errors import SetupError
from engines.knowledge.aiml_files import read_aiml
from engines.knowledge.load import load
from engines.knowledge.model import Document, Knowledge
from tests.chat import Chat, category, write_knowledge


def read(content):
    knowledge = Knowledge()
    read_aiml(
        Document("a.aiml", content if isinstance(content, bytes) else content.encode()), knowledge
    )
    return knowledge


@pytest.mark.parametrize(
    ("declared", "saved"),
    [
        ("", "utf-8"),
        ("", "utf-8-sig"),
        ("", "cp1251"),
        ("UTF-8", "cp1251"),
        ("windows-1251", "cp1251"),
        ("windows-1251", "utf-8"),
        ("UTF-16", "utf-16"),
        ("UTF-8", "utf-16"),
    ],
)
def test_encodings(declared, saved):
    head = f'<?xml version="1.0" encoding="{declared}"?>' if declared else ""
    knowledge = read(f"{head}\r\n<aiml>\r\n{category('Привет', 'Ёж')}</aiml>".encode(saved))
    assert [(c.patterns, c.template, c.line) for c in knowledge.categories] == [
        (("Привет",), "Ёж", 3)
    ]
    assert not knowledge.problems


async def test_namespaces_and_capital_tags():
    markup = (
        '<AIML xmlns="http://alicebot.org/2001/AIML" xmlns:h="http://www.w3.org/1999/xhtml">'
        "<CATEGORY><INTENT>HI</INTENT><TEMPLATE>a<h:br/>b</TEMPLATE></CATEGORY></AIML>"
    )
    assert await Chat(files={"a.AIML": markup}).say("hi") == "a\nb"


@pytest.mark.parametrize(
    "broken",
    [
        category("B", "this & that"),
        category("B", "<b>open"),
        category("B", "<learn>never closed"),
        "<category><pattern>B</pattern><template>never closed</template>",
    ],
)
def test_a_broken_category_costs_only_itself(broken):
    teacher = category("C", f"<learn>{category('INNER', 'x')}</learn>")
    lines = ["<aiml>", category("A", "a"), broken, f"<!-- {category('OLD', 'x')} -->"]
    knowledge = read(
        "\n".join([*lines, f'<topic name="T">{teacher}</topic>', category("D", "d"), "</aiml>"])
    )
    found = [(c.patterns[0], c.topic, c.line) for c in knowledge.categories]
    assert found == [("A", "", 2), ("C", "T", 5), ("D", "", 6)]
    assert [problem.line for problem in knowledge.problems] in ([3], [5])


@pytest.mark.parametrize("frame", ["{}", "<aiml><aiml>{}</aiml>", "<aiml>{}</aiml><aiml/>"])
def test_a_broken_frame_costs_no_category(frame):
    knowledge = read(frame.format(category("A", "a") + category("B", "b")))
    assert (len(knowledge.categories), len(knowledge.problems)) == (2, 1)


def test_salvage_keeps_the_files_declarations_and_reports_a_lost_opening():
    head = '<!DOCTYPE aiml [<!ENTITY shop "Acme">]>\n<aiml xmlns:h="urn:html">'
    lost = category("C", "c").replace("<category>", "<catgory>")
    old = f"<!-- <!-- note --> {category('OLD', 'x')} -->"
    knowledge = read(
        "\n".join([head, category("A", "&"), category("B", "&shop;<h:br/>"), lost, old])
    )
    assert [(each.line, "Acme" in each.template) for each in knowledge.categories] == [(4, True)]
    assert [problem.line for problem in knowledge.problems] == [3, 5]


def test_each_path_is_read_for_what_it_is_and_namesakes_are_told_apart():
    files = {f"{folder}/aimlife.aiml": f"<aiml>{category(folder, 'a')}</aiml>" for folder in "ab"}
    write_knowledge(files=files | {"sets/pet.txt": "cat", "maps/sound.txt": "cat:mew"})
    Path("kb/a/loop").symlink_to("../a")
    knowledge = load(map(Path, ["kb/a", "kb/b", "kb/sets/pet.txt", "kb/maps"]), builtin=False)
    assert [each.file for each in knowledge.categories] == ["aimlife.aiml", "kb/b/aimlife.aiml"]
    assert (knowledge.sets, knowledge.maps) == ({"pet": ["cat"]}, {"sound": {"cat": "mew"}})


def test_lines_are_right_in_a_long_file():
    markup = (
        "<aiml>" + "\n" * 70_000 + "<category>\n<pattern>A</pattern><template/></category></aiml>"
    )
    assert read(markup).categories[0].line == 70_001


def test_no_entity_reads_a_file(tmp_path):
    (tmp_path / "secret").write_text("hidden")
    head = f'<!DOCTYPE aiml [<!ENTITY file SYSTEM "{(tmp_path / "secret").as_uri()}">]>'
    knowledge = read(f"{head}<aiml>{category('A', '&file;')}{category('B', 'b')}</aiml>")
    assert [c.template for c in knowledge.categories] == ["b"]


def test_entities_cannot_swell():
    levels = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    knowledge = read(
        f'<!DOCTYPE aiml [<!ENTITY e0 "ha">{levels}]><aiml>{category("A", "&e9;")}</aiml>'
    )
    assert knowledge.problems
    assert not knowledge.categories


@settings(derandomize=True, max_examples=200, deadline=None)
@given(
    st.lists(
        st.sampled_from(["<", ">", "&", "</li>", "<b>", "<category>", "я", "\x00", '"']), max_size=6
    )
)
def test_no_damage_to_one_category_reaches_its_neighbours(damage):
    markup = (
        f"<aiml>{category('A', 'a')}{category('B', ''.join(damage))}{category('C', 'c')}</aiml>"
    )
    assert {"a", "c"} <= {each.template for each in read(markup).categories}


@pytest.mark.parametrize(
    "files",
    [
        {
            "sets/pet.set": json.dumps([["guinea", "pig"]]),
            "maps/sound.map": json.dumps([["guinea pig", "wheek"]]),
            "system/bot.properties": json.dumps([["default-get", "?"]]),
            "system/bot.pdefaults": json.dumps([["mood", "calm"]]),
            "substitutions/normal.substitution": json.dumps([[" cavy ", " guinea pig "]]),
        },
        {
            "sets/pet.txt": "\ufeffGuinea Pig\r\n\r\n",
            "maps/sound.txt": "Guinea Pig : wheek\r\n",
            "config/properties.txt": "default-get:?",
            "config/predicates.txt": "mood:calm",
            "config/normal.txt": '" cavy "," guinea pig "',
            "aimlif/bot.aiml.csv": "0,A,*,*,a,bot.aiml",
            "notes.txt": "not knowledge",
        },
    ],
    ids=["Pandorabots", "Program AB"],
)
async def test_a_bots_folder_loads_as_it_is(files):
    template = '<map name="sound"><star/></map> <get name="mood"/> <get name="age"/>'
    chat = Chat(category("A <set>pet</set>", template), files=files)
    assert await chat.say("a cavy") == "wheek calm ?"
    assert not chat.brain.knowledge.problems


def test_a_path_with_no_knowledge_is_refused():
    write_knowledge(files={"notes.md": "hello", "empty/a.aiml": "<aiml/>"})
    for path, cause in [
        ("gone", "no such"),
        ("notes.md", "expected AIML"),
        ("empty", "no question"),
    ]:
        with pytest.raises(SetupError, match=cause):
            load([Path("kb", path)])
