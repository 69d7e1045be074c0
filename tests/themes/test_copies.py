import re
from pathlib import Path

import pytest
from openpyxl import Workbook

from engines.knowledge.load import load
from engines.theming.aiml_copy import with_themes
from engines.theming.assign import assign_themes
from engines.theming.copies import write_copies
from tests.command import output_of, refusal_of

AIML = """<?xml version="1.0" encoding="{}"?>
<aiml xmlns="http://alicebot.org/2001/AIML">
  <!-- <category><pattern>СТАРОЕ</pattern><template>Нет</template></category> -->
  <category><pattern>Доставка есть?</pattern><template>Да</template><theme>Почта</theme></category>
  <category>
    <pattern>Доставка есть сегодня?</pattern>
    <template>Да<learn><category><pattern>A</pattern><template/></category></learn></template>
  </category>
  <category><pattern>Чай &amp; кофе</pattern><template><![CDATA[</category>]]></template></category>
</aiml>
"""


def copied(*paths):
    write_copies(paths, assign_themes(load(paths, builtin=False).categories), Path("out"))
    knowledge = load([Path("out")], builtin=False)
    return [(one.theme, one.patterns, one.answers) for one in knowledge.categories]


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("declared", "encoding"),
    [
        ("UTF-8", "utf-8"),
        ("UTF-8", "utf-8-sig"),
        ("UTF-16", "utf-16"),
        ("windows-1251", "cp1251"),
        ("KOI8-R", "koi8-r"),
        ("UTF-8", "cp1251"),
    ],
)
def test_aiml_gains_its_themes_and_nothing_else(declared, encoding, newline):
    def saved(text):
        return text.format(declared).replace("\n", newline).encode(encoding)

    Path("kb.aiml").write_bytes(saved(AIML))
    copied(Path("kb.aiml"))
    expected = AIML.replace("</learn></template>", "</learn></template>\n    <theme>Почта</theme>")
    expected = expected.replace("]]></template>", "]]></template><theme>Чай &amp; кофе</theme>")
    assert Path("out/kb.aiml").read_bytes() == saved(expected)
    assert Path("kb.aiml").read_bytes() == saved(AIML)


def test_a_broken_file_keeps_its_broken_part_and_a_narrow_encoding_holds_any_theme():
    content = b"""<?xml version="1.0" encoding="ISO-8859-1"?><aiml>
    <category><pattern>A</pattern><template>a <b></template></category>
    <category><pattern>B</pattern><template>caf\xe9</template></category></aiml>"""
    copy = with_themes(content, lambda category: "Я", "kb.aiml")
    assert re.findall(rb"<theme>.*?</theme>", copy) == [b"<theme>&#1071;</theme>"]
    assert copy.replace(b"<theme>&#1071;</theme>", b"") == content


def test_sheets_and_yaml_become_csv_and_the_rest_is_copied():
    Path("kb/sets").mkdir(parents=True)
    Path("kb/sets/colour.txt").write_text("red\n")
    Path("kb/faq.csv").write_text("theme;question;answer\nPost;Is delivery free?;Yes\n")
    Path("kb/talk.yml").write_text("conversations:\n- [Who?, Me]\n- [Who?, '=1+1']\n")
    book = Workbook()
    book.active.append(["Question", "Answer"])
    book.active.append(["Is delivery fast?", "Yes"])
    book.save("kb/faq.xlsx")
    assert copied(Path("kb")) == [
        ("Post", ("Is delivery free?",), ("Yes",)),
        ("Post", ("Is delivery fast?",), ("Yes",)),
        ("Who?", ("Who?",), ("Me", "=1+1")),
    ]
    assert "'=1+1" in Path("out/talk.csv").read_text()
    for name in ("sets/colour.txt", "faq.csv"):
        assert Path("out", name).read_bytes() == Path("kb", name).read_bytes()


def test_files_of_one_name_do_not_overwrite_each_other():
    for folder in ("en", "ru"):
        Path(folder).mkdir()
        Path(folder, "faq.csv").write_text(f"question,answer\nWhat is {folder}?,It is {folder}\n")
    assert [theme for theme, *_ in copied(Path("en"), Path("ru"))] == ["What is en?", "What is ru?"]


def test_a_folder_of_sets_stays_one():
    Path("sets").mkdir()
    Path("sets/colour.txt").write_text("red\n")
    Path("faq.csv").write_text("question,answer\nWho?,Me\n")
    copied(Path("faq.csv"), Path("sets"))
    assert load([Path("out")], builtin=False).sets == {"colour": ["red"]}


def test_the_command_shows_themes_and_never_writes_over_anything():
    Path("kb").mkdir()
    Path("kb/kb.aiml").write_text(AIML.format("UTF-8"), "utf-8")
    themes = ("themes", "--kb", "kb", "--theme-method", "words")
    shown = output_of(*themes, "--out", "out")
    assert "kb.aiml:5: Доставка есть сегодня? -> Почта\n" in shown
    assert "Чай & кофе (own)" in shown
    assert output_of("themes", "--kb", "out", "--json") == "[]\n"
    assert "already exists" in refusal_of(*themes, "--out", "out")
    assert "part of the knowledge" in refusal_of(*themes, "--out", "kb/copy")
    assert "already exists" in refusal_of("themes", "--kb", "kb/kb.aiml", "--out", "kb")
