import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.errors import SetupError
from engines.facts.graph import Graph
from engines.facts.linking import Linker, read
from engines.facts.lookup import Lookup
from engines.facts.triples import read_triples
from engines.knowledge.load import load
from engines.knowledge.model import Document, Knowledge, Triple
from tests.chat import write_knowledge

CLEAN = "чайник\tцена\t900\nчайник\tвес\t1 кг\n"


def parsed(content):
    knowledge = Knowledge()
    read_triples(Document("triples.tsv", content), knowledge)
    return [(t.head, t.relation, t.tail) for t in knowledge.triples], knowledge.problems


def linked(triples, text, context=""):
    linker = Linker(Graph([Triple(*row.split("|")) for row in triples]))
    before = linker.entities(linker.mentions(read(context)))
    return [linker.graph.names[n] for n in linker.entities(linker.mentions(read(text)), before)]


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.replace("\n", "\r\n\t\t\r\n").encode("utf-16"),
        CLEAN.replace("\t", ";").encode("cp1251"),
        CLEAN.replace("\t", " , ").encode("utf-8-sig"),
        f"Прайс-лист\n\nТовар\tСвойство\tЗначение\n{CLEAN}".encode(),
        f"Head\tRelation\tTail\n{CLEAN}".encode(),
        f"Entity 1\trelation_type\tEntity 2\n{CLEAN}".encode(),
        f"Объект\tХарактеристики\tЗначения\n{CLEAN}".encode(),
        "head\ttail\trelation\nчайник\t900\tцена\nчайник\t1 кг\tвес".encode(),
        ",h,r,t\n0,чайник,цена,900\n1,чайник,вес,1 кг".encode(),
        "№;Товар;Свойство;Значение;Note\n1;чайник;цена;900;old\n2;;вес;1 кг".encode(),
        "|Item|Key|Value|\n|чайник|цена|900|\n|чайник|вес|1 кг|".encode(),
        CLEAN.replace("\t", ";").replace("900", "900\t").encode(),
        '"чайник"\t"цена"\t"900"\t\n\tвес\t1 кг'.encode(),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(content):
    assert parsed(content) == parsed(CLEAN.encode())


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (CLEAN.title().encode("koi8-r"), "save it in UTF-8"),
        ("Café\tprice\t£3".encode("cp1252"), "save it in UTF-8"),
        (b"Item\tPrice\tWeight\nKettle\t$25\t1 kg", "give each fact a row"),
        (b"Item\tProperty\tValue\tUnit\nKettle\tweight\t1\tkg", "a relation and a tail"),
        (b"Kettle    price    25", "a tab between"),
    ],
)
def test_a_file_that_would_be_misread_is_refused_with_the_cause(content, cause):
    rows, [problem] = parsed(content)
    assert not rows
    assert cause in str(problem)


def test_quotes_are_kept_unless_they_wrap_the_cell():
    rows, _ = parsed(b'TV\tsize\t32" wide\n"Acme" box\tnote\t"two\nlines"\n')
    assert rows == [("TV", "size", '32" wide'), ('"Acme" box', "note", "two\nlines")]


def test_a_faulty_row_is_reported_and_the_rest_are_kept():
    rows, problems = parsed(b"a\tb\tc\nd\te\nf\tg\th\ti\n")
    assert rows == [("a", "b", "c")]
    assert [problem.line for problem in problems] == [2, 3]


def test_triples_alone_are_knowledge_and_a_wide_table_is_not_triples():
    assert len(load(write_knowledge(files={"Shop.Triples.TSV": CLEAN}), builtin=False).triples) == 2
    with pytest.raises(SetupError, match="a head, a relation and a tail"):
        load(write_knowledge(files={"Shop.Triples.TSV": "kettle\t25\t1 kg\tred"}))


def test_the_longest_name_is_linked_in_any_form():
    triples = ["чай|is|напиток", "зелёный чай|is|чай", "mouse|eats|cheese", "天坛公园|in|北京"]
    assert linked(triples, "Хочу зеленого чая") == ["зелёный чай"]
    assert linked(triples, "Mice love cheeses") == ["mouse", "cheese"]
    assert linked(triples, "我想去天坛公园玩") == ["天坛公园"]


def test_context_tells_two_senses_apart():
    triples = ["mouse (animal)|fears|cat", "mouse (device)|part of|laptop"]
    assert linked(triples, "a mouse", context="my cat") == ["mouse (animal)"]
    assert linked(triples, "a mouse", context="my laptop") == ["mouse (device)"]


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.text('ab я1"(),?\t\n;', max_size=40), st.text("ab я1? ", max_size=12))
def test_any_file_and_question_give_its_own_triples_or_nothing(content, question):
    rows, _ = parsed(f"a\tb\t1\n{content}".encode())
    assert all(map(all, rows))
    if rows:
        triples = [Triple(*row) for row in rows]
        found = Lookup(triples).find(question, [content])
        assert found is None or set(found.triples) <= set(triples)


@pytest.mark.parametrize("name", ["triples.tsv", "Prices.Triples.CSV"])
def test_a_file_of_triples_is_known_by_its_name(name):
    assert len(load(write_knowledge(files={name: CLEAN.replace("\t", ";")})).triples) == 2
