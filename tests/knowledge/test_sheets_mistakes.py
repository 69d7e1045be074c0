import pytest

from engines.aiml.brain import Brain
from engines.aiml.checks.patterns import duplicates
from tests.knowledge.test_sheets import pairs, problems, read


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("Вопрос клиента;Ответ менеджера", "When?;Now"),
        ("Номер вопроса;Вопрос гостя;Ссылка на ответ;Краткий ответ", "1;When?;x;Now"),
        ("Question ID;Student question;Answer date;Full answer", "1;When?;x;Now"),
        ("Question;Date of answer;Answer owner;Suggested answer", "When?;x;y;Now"),
        ("Question;Description;Agent response", "When?;x;Now"),
        ("Question;Full answer;Answer", "When?;x;Now"),
        ("Текст вопроса гостя;Текст ответа оператора", "When?;Now"),
        ("FAQ;Answer body", "When?;Now"),
        ("question;answer_from_support", "When?;Now"),
        ("Вопросы гостей;Ответы отеля\nВопрос;Ответ", "When?;Now"),
    ],
)
def test_a_name_may_have_unknown_words(header, row):
    knowledge = read(f"{header}\n{row}\n")
    assert pairs(knowledge) == [("When?", "Now")]
    assert not knowledge.problems


@pytest.mark.parametrize("header", ["Question;Answer date", "Номер вопроса;Ответ"])
def test_a_column_about_questions_or_answers_is_neither(header):
    assert "no header" in read(f"{header}\n1;2").problems[0].text


def test_two_names_that_fit_equally_are_reported():
    [problem] = read("Question;Short answer;Full answer\nWhen?;Now;Right now").problems
    assert '"Short answer" is read and "Full answer" is not' in problem.text


def test_a_row_that_speaks_of_questions_is_no_header():
    assert pairs(read("Q;A\nСложный вопрос;Простой ответ")) == [("Сложный вопрос", "Простой ответ")]


def test_a_loosely_named_answer_keeps_to_its_language():
    text = "Вопрос,Ответ,Question,Full answer\nГде?,Тут,Where?,Here"
    assert pairs(read(text)) == [("Где?", "Тут"), ("Where?", "Here")]


@pytest.mark.parametrize(
    "row", ["Price?,1,500 dollars", "Where?,Moscow, Kazan", "Long?,1,5 часа", "Hi, bot,Hello"]
)
def test_a_text_cut_into_an_empty_column_is_reported(row):
    assert problems(read(f"Question,Answer,Notes\nWho?,Me,\n{row}\n")) == [("warning", 3)]


@pytest.mark.parametrize(
    "text",
    [
        "Question,Answer,Views\nWho?,Me,20\nHow many?,5,120",
        "Question,Answer,Updated\nHow many?,5,2027-01-31\nAnd now?,6,31.01.2027",
        "Question, Answer, Notes\nWhere?, Moscow, ask Ann",
        'Question,Answer,Notes\nWhere?,"Moscow, Kazan", Ask Ann\nWho?,Me., Ask Ann',
    ],
)
def test_a_clean_sheet_is_not_taken_for_cut(text):
    assert not read(text).problems


def test_a_quoted_cell_is_read_as_written():
    knowledge = read('Question,Answer\nWhat?,"Line1\nWhy?, because\nHow?, so"\nWho?,Me')
    assert pairs(knowledge) == [("What?", "Line1\nWhy?, because\nHow?, so"), ("Who?", "Me")]
    assert not knowledge.problems


def test_two_stray_quotes_around_rows_are_reported():
    knowledge = read('Q;A\nКто?;"Не закрыта\nГде?;Тут\nЧто?;Экран 24"')
    assert problems(knowledge) == [("warning", 2)]


@pytest.mark.parametrize("answer", ["caf\ufffd", "300 ?", "????? ??????"])
def test_lost_characters_are_reported_by_row(answer):
    assert problems(read(f"Q;A\nWho?;Really???\nWhat?;{answer}")) == [("warning", 3)]


def test_the_lower_of_two_rows_wins_even_with_an_answer_used_above():
    knowledge = read('Q,A\nOpen?,Yes\nWhen?,No\n"Hi, bot",No\nhi bot!,Yes')
    [problem] = duplicates(Brain(knowledge))
    assert problem.line == 4
    assert "faq.csv:5, which is used" in problem.text
