import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.files import decode, misreading
from engines.knowledge.model import Document, Knowledge
from engines.knowledge.yaml_files import read_yaml
from tests.knowledge.test_sheets import quick, read

RUSSIAN = "Вопрос;Ответ\nКак оплатить?;Картой или наличными\n"


@quick
@given(st.text("aé£ЂяЯ ;\n"), st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]))
def test_unicode_is_never_misread(text, encoding):
    content = f"Q{text}".encode(encoding)
    assert decode(content) == f"Q{text}"
    assert not misreading(content, f"Q{text}")


@pytest.mark.parametrize(
    "cell", ["я", "Да", "№ 5", "5 кВт", "ДОСТАВКА", "It’s 9–18", "Шлём SMSки всем", "Київ і Львів"]
)
def test_windows_1251_is_never_misread(cell):
    text = f"Question;Answer\nWhere?;{cell}\n"
    content = text.encode("windows-1251")
    assert decode(content) == text
    assert not misreading(content, text)


@pytest.mark.parametrize(
    ("content", "line"),
    [
        ("Q,A\nPrice?,£5 or €6".encode("windows-1252"), 2),
        ("Q,A\r\nWho?,Me\r\nWhere?,At the café".encode("windows-1252"), 3),
        (RUSSIAN.encode() + b"Hours?;9\x9618", 3),
        *((RUSSIAN.encode(encoding), 1) for encoding in ("cp866", "koi8-r", "mac-cyrillic")),
    ],
)
def test_a_garbled_sheet_is_refused_with_its_line(content, line):
    knowledge = read(content)
    assert not knowledge.categories
    assert [f"line {line} is not" in problem.text for problem in knowledge.problems] == [True]


def test_garbled_yaml_is_refused():
    knowledge = Knowledge()
    content = "conversations:\n- [Price, £5]".encode("windows-1252")
    read_yaml([Document("a.yml", content)], knowledge)
    assert not knowledge.categories
    assert "UTF-8" in knowledge.problems[0].text
