import json
from pathlib import Path

import pytest
from openpyxl import Workbook

from bot.evaluation import as_text, evaluate
from bot.settings import read_settings
from core.errors import SetupError
from engines.evaluation.leave_out import leave_out
from engines.evaluation.sheet import read_trials
from engines.knowledge.load import load
from engines.knowledge.model import Document
from tests.command import output_of, refusal_of

FAQ = """question,answer
How much is delivery?,Five pounds.
How do I reset my password?,Use the link.
Can I return an order?,Within 14 days.
"""
QUESTIONS = """question,expected
how much is the delivery,How much is delivery?
how do i reset my pasword,use the link
can i return my order,How much is delivery?
reset password,faq.csv:3
my parcel is broken,Can I return an order?
nice weather in Oslo,
how much is delivery then,-
where is it,How much is delivry?
"""
REDIRECTS = """<aiml><category><pattern>PRICE OF DELIVERY</pattern><template><random><li>Five.</li>
<li>A fiver.</li></random></template></category><category><pattern>OPENING HOURS</pattern><template>
Nine.</template></category><category><pattern>THE PRICE OF DELIVERY</pattern><template><srai>PRICE
OF DELIVERY</srai></template></category></aiml>"""


@pytest.fixture(autouse=True)
def knowledge_files(isolated):
    Path("faq.csv").write_text(FAQ)
    Path("two.csv").write_text(FAQ + "How much is the delivery?,Five pounds.\n")
    Path("kb.aiml").write_text(REDIRECTS.replace("\n", " "))


async def report_on(knowledge, questions=None, ranking="lcs"):
    sheet = Path("questions.csv") if questions else None
    if sheet:
        sheet.write_text(questions)
    return await evaluate(read_settings(kb=[Path(knowledge)], builtin=False), sheet, ranking)


def trials_in(content):
    categories = load([Path("faq.csv")], builtin=False).categories
    trials, problems = read_trials(Document("q", content), categories)
    return [(one.text, [each.line for each in one.expected]) for one in trials], problems


def test_every_outcome_is_counted():
    Path("questions.csv").write_text(QUESTIONS)
    arguments = ("eval", "faq", "questions.csv", "--kb", "faq.csv", "--ranking", "lcs", "--json")
    report = json.loads(output_of(*arguments))
    assert (report["in_scope"], report["off_topic"], list(report["rankings"])) == (5, 2, ["lcs"])
    tally = report["rankings"]["lcs"]
    confused = [(one["expected"], one["got"]["source"]) for one in tally.pop("confused")]
    assert tally == {
        "right": 2,
        "wrong": 1,
        "offered": 1,
        "refused": 1,
        "off_topic_answered": 1,
        "off_topic_refused": 1,
    }
    delivery = {"question": "How much is delivery?", "source": "faq.csv:2"}
    assert confused == [(delivery, "faq.csv:4"), (None, "faq.csv:2")]
    [problem] = report["problems"]
    assert problem["line"] == 9
    assert 'did you mean "How much is delivery?"' in problem["text"]


async def test_rankings_stand_side_by_side_with_the_one_in_use_first(monkeypatch):
    monkeypatch.setenv("GOVORUN_RANKING", "cosine")
    report = await report_on("faq.csv", QUESTIONS, ranking=None)
    assert list(report.rankings) == ["cosine", "learned", "classic", "strict", "lcs", "edit"]
    assert report.rankings["strict"].refused == 5
    text = "\n".join(as_text(report))
    assert "questions.csv:9: error" in text
    assert "Most confused by cosine" in text


@pytest.mark.parametrize(
    "sheet",
    [
        "Question,Expected\nfee,How much is delivery?\nweather,\n",
        "Мои тесты\n\nОжидаемый ответ;Вопрос\nFIVE POUNDS;fee\n;weather\n",
        "fee\tHow much is delivery?\nweather\n",
        "How much is delivery?\tfee\noos\tweather\n",
        "No,Test question,Should match,Note\n1,fee,How much is delivery?,new\n2,weather,,new\n",
    ],
)
def test_sheets_as_people_bring_them(sheet):
    trials, problems = trials_in(sheet.encode())
    assert trials == [("fee", [2]), ("weather", [])]
    assert all(problem.severity == "warning" for problem in problems)


def test_a_workbook_without_a_header():
    book = Workbook()
    book.active.append(["How much is delivery?", "Five pounds."])
    book.save("q.xlsx")
    assert trials_in(Path("q.xlsx").read_bytes()) == ([("How much is delivery?", [2])], [])


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ("fee\nweather\n", "two columns"),
        ("question,expected\n", "no rows"),
        ("question,expected\nfee,Nonsense\n", "q:2: error"),
        ("%PDF-1.4", "neither CSV"),
    ],
)
def test_a_useless_sheet_is_refused_with_its_cause(sheet, cause):
    with pytest.raises(SetupError, match=cause):
        trials_in(sheet.encode())


async def test_a_redirect_is_right_and_a_neighbour_on_the_line_is_not():
    questions = "the price of delivery,A fiver.\nopening hours,PRICE OF DELIVERY\n"
    tally = (await report_on("kb.aiml", f"question,expected\n{questions}")).rankings["lcs"]
    assert (tally.right, tally.wrong) == (1, 1)


async def test_a_wording_that_is_left_out_is_really_gone():
    strict, lcs = [
        (await report_on("two.csv", ranking=one)).rankings[one] for one in ("strict", "lcs")
    ]
    assert (strict.refused, strict.right, lcs.right) == (2, 0, 2)


def test_the_target_of_a_redirect_is_never_left_out():
    [(rest, [trial])] = leave_out(load([Path("kb.aiml")], builtin=False))
    assert (trial.text, len(rest.categories)) == ("THE PRICE OF DELIVERY", 2)


def test_one_wording_each_leaves_nothing_to_leave_out():
    assert "only one wording" in refusal_of("eval", "faq", "--kb", "faq.csv")
    assert "cannot be read" in refusal_of("eval", "faq", "nowhere.csv", "--kb", "faq.csv")
