import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engines.knowledge.delimited import write_csv
from engines.knowledge.entries import read_entries
from engines.knowledge.model import Document, Knowledge
from engines.knowledge.sheets import read_sheet
from engines.knowledge.tables import MAX_ROWS

SHOP = [
    ("Сколько стоит доставка?", "300 ₽, по городу; за город — дороже."),
    ("Как вернуть товар?", 'Раздел "Возврат":\n\n  1.  Заявка\n  2.  Курьер'),
    ("Что значит * и <b>?", "_ничего_ # | <b>"),
]
quick = settings(derandomize=True, deadline=None, max_examples=200)


def read(content, name="faq.csv"):
    knowledge = Knowledge()
    read_sheet(Document(name, content.encode() if isinstance(content, str) else content), knowledge)
    return knowledge


def pairs(knowledge):
    return [
        (question, *category.answers)
        for category in knowledge.categories
        for question in category.patterns
    ]


def problems(knowledge):
    return [(problem.severity, problem.line) for problem in knowledge.problems]


def saved(rows, **dialect):
    output = io.StringIO()
    csv.writer(output, **dialect).writerows(rows)
    return output.getvalue()


@pytest.mark.parametrize("delimiter", ",;\t|")
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "windows-1251"])
def test_every_way_of_saving_gives_the_same_answers(delimiter, line_end, encoding):
    shop = [(question, answer.replace("₽", "руб.")) for question, answer in SHOP]
    rows = [["Вопросы, ответы; всё | тут"], [], ["", ""], ["ВОПРОС ", "ответ:"], *shop, ["", ""]]
    text = saved(rows, delimiter=delimiter, lineterminator="\n").replace("\n", line_end)
    knowledge = read(text.encode(encoding))
    assert pairs(knowledge) == shop
    assert [category.line for category in knowledge.categories] == [5, 6, 7]
    assert not knowledge.problems


def test_a_million_empty_rows_are_only_counted():
    knowledge = read("Q;A;;;;\n" + ";;;;;\n" * 1_000_000 + "When?;Now;;;;\n")
    assert [category.line for category in knowledge.categories] == [1_000_002]


def test_the_separator_line_is_not_a_row():
    knowledge = read("sep=;\r\nQuestion;Answer\r\nHi, there;Hello, you\r\n")
    assert pairs(knowledge) == [("Hi, there", "Hello, you")]
    assert knowledge.categories[0].line == 2


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("Q;A", "When?;Now"),
        ("Answer;Question", "Now;When?"),
        ("№;Текст вопроса;Ответ на вопрос;Дата ответа", "1;When?;Now;today"),
        ("Question ID;QuestionText;answer_text", "7;When?;Now"),
        ("question;answer_html;answer", "When?;<p>Now</p>;Now"),
        ("Вопрос / Question;Ответ / Answer", "When?;Now"),
        ("Частые вопросы;Ответ (до 200 знаков)", "When?;Now"),
        ("Question;Answer (old);Answer", "When?;Never;Now"),
        ("Title;Question;Description;Answer", "t;When?;d;Now"),
        ("№ вопроса;Вопрос №1;Ответ;Question #;Question No.", "1;When?;Now;2;3"),
        ("prompt;completion", "When?;Now"),
        (";;Question*;Answer(s)", ";;When?;Now"),
        ('Question; "Answer"', 'When?; "Now"'),
    ],
)
def test_columns_are_found_by_name(header, row):
    knowledge = read(f"{header}\n{row}\n")
    assert pairs(knowledge) == [("When?", "Now")]
    assert not knowledge.problems


def test_numbered_columns_are_wordings_and_random_answers():
    knowledge = read("Вопрос 1;Вопрос 2;Варианты вопроса;Ответ 1;Ответ 2\nа;б;в|г;да;ага\nд;;;нет")
    assert [(category.patterns, category.answers) for category in knowledge.categories] == [
        (("а", "б", "в", "г"), ("да", "ага")),
        (("д",), ("нет",)),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "question_ru,question_en,answer_ru,answer_en\nГде?,Where?,Тут,Here",
        "Вопрос (рус.),Ответ (рус.),Ответ (англ.),Вопрос (англ.)\nГде?,Тут,Here,Where?",
        "Вопрос,Ответ,Question,Answer\nГде?,Тут,Where?,Here",
        "Вопрос,Question,Ответ,Answer\nГде?,Where?,Тут,Here",
        "Question 1,Answer 1,Question 2,Answer 2\nГде?,Тут,Where?,Here",
    ],
)
def test_each_question_column_keeps_its_own_answer(text):
    assert pairs(read(text)) == [("Где?", "Тут"), ("Where?", "Here")]


def test_an_answer_in_a_language_without_questions_is_reported():
    knowledge = read("question,answer_en,answer_ru\nWhere?,Here,Тут")
    assert pairs(knowledge) == [("Where?", "Here")]
    assert "answer_ru" in knowledge.problems[0].text


def test_rows_with_one_answer_and_theme_are_one_category():
    knowledge = read("Тема;Вопрос;Ответ\nА;раз;Да\nБ;раз;Да\nа ;два;Да\nА;раз;Да")
    assert [(each.line, each.theme, each.patterns) for each in knowledge.categories] == [
        (2, "А", ("раз", "два")),
        (3, "Б", ("раз",)),
    ]
    assert not knowledge.problems


def test_lines_of_a_question_cell_are_a_list_only_if_each_asks():
    knowledge = read('Q,A\n"Where?\nWhich street?",Here\n"How much\nis it?",Free')
    assert pairs(knowledge) == [
        ("Where?", "Here"),
        ("Which street?", "Here"),
        ("How much is it?", "Free"),
    ]


def test_half_filled_rows_are_reported_by_row():
    knowledge = read('Q,A\nWhen?,"Now\nor later"\nWhere?,\n\n,Orphan\n')
    assert pairs(knowledge) == [("When?", "Now\nor later")]
    assert problems(knowledge) == [("error", 3), ("error", 5)]


def test_a_pasted_second_table_brings_its_own_header():
    knowledge = read("Q;A\nа;1\nQ;A\nВопрос 2;Ответ 2\nОтвет;Вопрос\n3;в")
    assert pairs(knowledge) == [("а", "1"), ("Вопрос 2", "Ответ 2"), ("в", "3")]


@pytest.mark.parametrize(
    "answer", ['"Ромашка" открыта', '"Не закрыта', 'Экран 27"', 'ООО "Ромашка"', '"А" и "Б"']
)
@pytest.mark.parametrize("last", ['Экран 24" матовый', 'Раздел "Помощь"', "Просто"])
def test_stray_quotes_stay_in_their_cell(answer, last):
    rows = [("Кто?", answer), ("Привет", "Здравствуйте"), ("Что?", last)]
    assert pairs(read("Вопрос;Ответ\n" + "\n".join(map(";".join, rows)))) == rows


def test_an_unquoted_comma_is_mended_where_a_question_mark_shows_how():
    knowledge = read("question,answer\nHi, when?,Now, or later\nPrice,1,500\nWhere?,Here,,\n")
    assert pairs(knowledge) == [("Hi, when?", "Now, or later"), ("Where?", "Here")]
    assert problems(knowledge) == [("warning", 2), ("error", 3)]


@pytest.mark.parametrize("row", ["When?,Now, or later,Time", "When?,Now, Later,", "When?,Now, or"])
def test_an_unquoted_comma_before_another_column_is_never_silent(row):
    knowledge = read(f"question,answer,theme\nWho?,Me,Us\n{row}\nWhy?,So,Us")
    assert [problem.line for problem in knowledge.problems] == [3]


def test_a_delimiter_at_the_end_of_every_row_is_harmless():
    knowledge = read("question,answer,theme\nWho?,Me,Us,\nWhy?,So,Us,\n")
    assert len(knowledge.categories) == 2
    assert not knowledge.problems


def test_text_that_is_passed_over_is_pointed_out():
    knowledge = read("Who?,Me,\nquestion,answer,\nWhen?,Now,Or later\n")
    assert problems(knowledge) == [("warning", 1), ("warning", 3)]


@pytest.mark.parametrize("text", ["FAQ\nWhen?\tNow\nHi\tHello, you", "Now;When?\nHello, you;Hi"])
def test_two_columns_with_question_marks_need_no_header(text):
    knowledge = read(text, "faq.TXT")
    assert pairs(knowledge) == [("When?", "Now"), ("Hi", "Hello, you")]
    assert "no header" in knowledge.problems[0].text


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "no rows"),
        ("price,300\nhours,9-18", "no header"),
        ("When? Now\nWhere? Here", "one column"),
        ("question,answer\n", "no questions"),
        ("<html><table></table></html>", "neither CSV nor a workbook"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "neither CSV nor a workbook"),
        ("Q,A\n" + "a\n" * MAX_ROWS, "500,000 rows"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_an_unreadable_file_names_the_cause(content, cause):
    knowledge = read(content)
    assert not knowledge.categories
    assert [cause in problem.text for problem in knowledge.problems] == [True]


def test_other_sheets_can_name_their_answer_column_and_leave_it_empty():
    knowledge = Knowledge()
    document = Document("test.tsv", b"question\texpected\nHours?\tWhen?\nSing\t\n")
    entries = read_entries(document, knowledge, answer_words=["expected"])
    assert [(entry.questions, entry.answers) for entry in entries] == [
        (("Hours?",), ("When?",)),
        (("Sing",), ()),
    ]
    assert not knowledge.problems


answers = st.lists(
    st.text("aя =+-@'\",;|\t\n?", min_size=1).map(str.strip).filter(bool), min_size=1, unique=True
)


@quick
@given(answers)
def test_a_written_sheet_runs_no_formula_and_reads_back(texts):
    rows = [(f"={number}?", text) for number, text in enumerate(texts)]
    content = write_csv([("Question", "Answer"), *rows])
    cells = [cell for row in csv.reader(io.StringIO(content.decode("utf-8-sig"))) for cell in row]
    assert not any(cell.startswith(tuple("=+-@")) for cell in cells)
    assert pairs(read(content)) == rows


@quick
@given(
    st.lists(st.text('aя ",;|\t\n', min_size=1).map(str.strip).filter(bool), unique=True),
    st.sampled_from(",;\t|"),
)
def test_what_the_csv_module_writes_is_read_exactly(texts, delimiter):
    rows = [(f"№{number}", text) for number, text in enumerate(texts)]
    assert pairs(read(saved([("Q", "A"), *rows], delimiter=delimiter))) == rows


@quick
@given(st.sampled_from([b"", b"Q,A\n", b"Q;A;Theme\n", b"\xff\xfe", b"PK\x03\x04"]), st.binary())
def test_any_bytes_give_categories_or_a_problem(start, rest):
    knowledge = read(start + rest)
    assert knowledge.categories or knowledge.problems
