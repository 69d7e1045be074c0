import pytest

from engines.aiml.brain import Brain
from engines.aiml.checks import check
from engines.knowledge.load import load
from tests.chat import EXAMPLE, category, write_knowledge


def findings(*categories):
    return list(map(str, check(Brain(load(write_knowledge(*categories), builtin=False)), ["calc"])))


@pytest.mark.parametrize(
    ("categories", "finding"),
    [
        ([category("A", "x & y"), category("B", "b")], "error: malformed XML"),
        ([category("A", "<peron/>")], "warning: unknown tag <peron>"),
        ([category("A", "<system>ls</system>")], "warning: <system> is never run"),
        ([category("A", " ")], "warning: the answer is empty"),
        ([category("", "a"), category("B", "b")], "error: the category has an empty pattern"),
        (
            [category("Ещё?", "a"), category("ЕЩЕ", "b")],
            'warning: duplicate: "Ещё?" is also at bot.aiml:3',
        ),
        (
            [category("A B", "a"), category("_ B", "b")],
            'warning: the pattern "A B" can never match: bot.aiml:3',
        ),
        (
            [category("A * B", "a"), category("# B", "b")],
            'warning: the pattern "A * B" can never match',
        ),
        ([category("<set>pets</set>", "a")], 'error: the set "pets" is missing'),
        ([category("A", '<map name="pets">a</map>')], 'error: the map "pets" is missing'),
        ([category("A", "<srai>B</srai>")], 'error: <srai> leads nowhere: no pattern matches "B"'),
        ([category("A *", "<srai>B <star/></srai>")], "error: <srai> leads nowhere"),
        (
            [category("A", "<srai>B</srai>"), category("*", "c")],
            "warning: <srai> leads nowhere but",
        ),
        ([category("A *", "<srai>A A <star/></srai>")], "error: <srai> leads in a circle"),
        ([category("*", "<sr/>")], "error: <srai> leads in a circle"),
        ([category("A", '<inflect case="odd">b</inflect>')], "warning: <inflect> needs a case"),
        ([category("A", '<sraix service="odd">b</sraix>')], "warning: <sraix> always fails"),
    ],
)
def test_a_mistake_is_reported_with_its_line(categories, finding):
    (found,) = findings(*categories)
    assert found.startswith(f"bot.aiml:2: {finding}")


def test_a_circle_names_its_members():
    found = findings(category("A", "<srai>B</srai>"), category("B", "so <srai>A</srai>"))
    assert found[0].endswith("circle: bot.aiml:2 → bot.aiml:3 → bot.aiml:2")


def test_sound_knowledge_is_not_reported():
    assert not findings(
        category("Why?", "a", theme="Tea"),
        category("Why?", "b", theme="Coffee"),
        category("2+2", "four"),
        category("2-2", "none"),
        category("PLEASE *", "<srai><star/></srai>"),
        category("ЕЩЕ", "да"),
        category("LATER", '<set name="topic">x</set><srai>INSIDE</srai>'),
        category("INSIDE", "<oob><dial>1</dial></oob>", topic="X"),
        category(
            "DOWN <set>number</set>", '<srai>DOWN <map name="predecessor"><star/></map></srai>'
        ),
        category("DOWN 0", '<sraix service="calc">1</sraix>'),
    )


def test_the_example_is_sound():
    assert not check(Brain(load([EXAMPLE])))
