import io
import zipfile
from datetime import date, datetime, time, timedelta

import openpyxl
import pytest
import xlwt
from hypothesis import given
from hypothesis import strategies as st
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.utils.datetime import CALENDAR_MAC_1904

from engines.knowledge.workbooks import archive, numbers
from tests.knowledge.test_sheets import SHOP, pairs, problems, quick, read

HEADER = ("Вопрос", "Ответ")
SHEET = "xl/worksheets/sheet1.xml"


def workbook(*rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    return book


def saved(book):
    output = io.BytesIO()
    book.save(output)
    return output.getvalue()


def zipped(parts):
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as packed:
        for name, content in parts.items():
            packed.writestr(name, content)
    return output.getvalue()


def edited(book, old, new):
    source = zipfile.ZipFile(io.BytesIO(saved(book)))
    parts = {name: source.read(name) for name in source.namelist()}
    assert old in parts[SHEET]
    return zipped(parts | {SHEET: parts[SHEET].replace(old, new)})


def ods(tables):
    namespaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "style", "table", "text")
    )
    content = f"""<office:document-content {namespaces} xmlns:xlink="http://www.w3.org/1999/xlink">
      <office:automatic-styles><style:style style:name="unseen">
        <style:table-properties table:display="false"/></style:style></office:automatic-styles>
      <office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>
    </office:document-content>"""
    return zipped({"content.xml": content})


def ods_row(*cells, repeated=1):
    cells = [cell if cell.startswith("<table:") else ods_cell(cell) for cell in cells]
    opening = f'<table:table-row table:number-rows-repeated="{repeated}">'
    return f"{opening}{''.join(cells)}</table:table-row>"


def ods_cell(text, attributes=""):
    return f"<table:table-cell {attributes}><text:p>{text}</text:p></table:table-cell>"


@pytest.mark.parametrize("name", ["faq.xlsx", "FAQ.XLSM", "renamed.csv"])
def test_a_table_is_found_anywhere_on_a_worksheet(name):
    book = workbook(["Магазин"], [], (None, *HEADER), *((None, *row) for row in SHOP))
    knowledge = read(saved(book), name)
    assert pairs(knowledge) == SHOP
    assert [category.source for category in knowledge.categories] == [
        f"{name}:{line}" for line in (4, 5, 6)
    ]
    assert not knowledge.problems


def test_every_visible_worksheet_is_read_and_named():
    book = workbook(["Заполните листы ниже"])
    for name, rows in {
        "Доставка": [HEADER, ("Когда?", "Завтра")],
        "Пусто": [],
        "Черновик": [HEADER, ("Скидки?", "Пока секрет")],
        "Оплата": [HEADER[::-1], ("Картой", "Чем?")],
        "Опечатка": [("Вапрос", "Атвет"), ("раз", "два")],
    }.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book["Черновик"].sheet_state = "hidden"
    knowledge = read(saved(book), "faq.xlsx")
    assert [category.source for category in knowledge.categories] == [
        "faq.xlsx[Доставка]:2",
        "faq.xlsx[Оплата]:2",
    ]
    assert [(problem.severity, problem.file) for problem in knowledge.problems] == [
        ("warning", "faq.xlsx[Черновик]"),
        ("warning", "faq.xlsx[Опечатка]"),
    ]


def test_merged_cells_hold_for_each_of_their_rows():
    book = workbook(("Тема", *HEADER), [], ("Т", "а", "1"), (None, "б"), (None, "в", "2"))
    for area in ("A1:A2", "B1:B2", "C1:C2", "A3:A5", "C3:C4"):
        book.active.merge_cells(area)
    knowledge = read(saved(book))
    assert [(each.theme, each.patterns, each.answers) for each in knowledge.categories] == [
        ("Т", ("а", "б"), ("1",)),
        ("Т", ("в",), ("2",)),
    ]
    assert not knowledge.problems


def test_a_heading_merged_across_the_table_is_a_theme():
    book = workbook(HEADER, ["Доставка"], ("Когда?", "Завтра"), ["Оплата"], ("Чем?", "Картой"))
    book.active.merge_cells("A2:B2")
    book.active.merge_cells("A4:B4")
    knowledge = read(saved(book))
    assert [category.theme for category in knowledge.categories] == ["Доставка", "Оплата"]
    assert not knowledge.problems


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (300.0, None, "300"),
        (0, None, "0"),
        (0.1 + 0.2, None, "0.3"),
        (79991234567, None, "79991234567"),
        (0.00001, None, "0.00001"),
        (0.15, "0%", "15%"),
        (1, "0%", "100%"),
        (0.125, "0.0%", "12.5%"),
        (2.675, "0.00", "2.68"),
        (1500, '#,##0\\ "руб."', "1500 руб."),
        (1500, "#,##0.00\\ [$₽-419];[Red]-#,##0.00", "1500.00 ₽"),
        (-5.5, '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\)', "-$5.50"),
        (3, '0 "days"', "3 days"),
        (7, "000", "007"),
        (9991234567, '"+7 "(000) 000-00-00', "+7 (999) 123-45-67"),
        (9991234567, "[<=9999999]###\\-####;\\(###\\)\\ ###\\-####", "(999) 123-4567"),
        (1500, "0.00E+00", "1500"),
        (1.5, "# ?/?", "1.5"),
        (15000, '#,##0,"k"', "15k"),
        (1250000, '0.0,," млн"', "1.3 млн"),
        (500, '[<1000]0;0,"k"', "500"),
        (15000, '[>=1000000]0.0,,"M";[>=1000]0,"k";0', "15k"),
        (date(2027, 1, 31), "d mmmm", "31 января"),
        (date(2027, 1, 31), "mmmm", "январь"),
        (date(2027, 1, 31), "yyyy", "2027"),
        (date(2027, 1, 31), "dd.mm", "31.01"),
        (date(2027, 1, 31), "dddd", "воскресенье"),
        (date(2027, 1, 31), '[$-FC19]d\\ mmmm\\ yyyy\\ "г.";@', "31 января 2027 г."),
        (date(2027, 1, 31), "[$-409]mmmm d, yyyy", "January 31, 2027"),
        (date(2027, 1, 31), "[$-409]mmm-yy", "Jan-27"),
        (datetime(2027, 1, 31, 18, 30), "d mmmm, h:mm", "31 января, 18:30"),
        (True, None, "TRUE"),
        (date(2027, 1, 31), "mm-dd-yy", "2027-01-31"),
        (date(2027, 1, 31), "DD\\.MM\\.YYYY", "31.01.2027"),
        (datetime(2027, 1, 31), None, "2027-01-31"),
        (datetime(2027, 1, 31, 18, 30), None, "2027-01-31 18:30"),
        (time(9, 0), None, "09:00"),
        (timedelta(hours=36, seconds=5), None, "36:00:05"),
    ],
)
def test_a_value_reads_as_the_cell_shows_it(value, number_format, shown):
    book = workbook(HEADER, ("Сколько?", value))
    if number_format:
        book.active["B2"].number_format = number_format
    assert pairs(read(saved(book))) == [("Сколько?", shown)]


def test_an_english_sheet_has_english_months():
    book = workbook(("Question", "Answer"), ("When?", date(2027, 1, 31)))
    book.active["B2"].number_format = "d mmmm"
    assert pairs(read(saved(book))) == [("When?", "31 January")]


def test_dates_from_an_old_mac():
    book = workbook(HEADER, ("Когда?", date(2027, 1, 31)))
    book.epoch = CALENDAR_MAC_1904
    assert pairs(read(saved(book))) == [("Когда?", "2027-01-31")]


@quick
@given(st.floats(), st.text('0#?,.%;"\\[]$-_*dmyhsE/ @'))
def test_any_number_in_any_format_is_text(value, number_format):
    assert isinstance(numbers.show(value, number_format), str)


def test_hyperlinks_follow_the_answer():
    book = workbook(
        HEADER,
        ("Сайт?", "Здесь"),
        ["Адрес сайта?"],
        ("Почта?", "Пишите: a@example.com"),
        ("Прайс?", '=HYPERLINK("https://example.com/p","Прайс")'),
    )
    book.active["B2"].hyperlink = book.active["A2"].hyperlink = "https://example.com/"
    book.active["B4"].hyperlink = "mailto:a@example.com"
    book.active.merge_cells("B2:B3")
    assert pairs(read(saved(book))) == [
        ("Сайт?", "Здесь\nhttps://example.com/"),
        ("Адрес сайта?", "Здесь\nhttps://example.com/"),
        ("Почта?", "Пишите: a@example.com"),
        ("Прайс?", "Прайс\nhttps://example.com/p"),
    ]


def test_styled_text_is_whole_and_a_failed_formula_is_no_answer():
    styled = CellRichText("Очень ", TextBlock(InlineFont(b=True), "важно"), "_x000D_\nда")
    knowledge = read(saved(workbook(HEADER, ("Что?", styled), ("Где?", "#REF!"))))
    assert pairs(knowledge) == [("Что?", "Очень важно\nда")]
    assert problems(knowledge) == [("error", 3)]


def test_a_far_off_cell_and_an_endless_merge_are_harmless():
    book = workbook(HEADER, ("а", "1"), ["б"])
    book.active["XFD1048576"] = "x"
    book.active.merge_cells("B2:B3")
    knowledge = read(edited(book, b"B2:B3", b"B2:XFD1048576"))
    assert pairs(knowledge) == [("а", "1"), ("б", "1")]
    assert not knowledge.problems


def test_a_workbook_that_unpacks_too_far_is_refused(monkeypatch):
    monkeypatch.setattr(archive, "MAX_UNPACKED", 2**20)
    content = edited(workbook(HEADER), b"<sheetData>", b"<sheetData>" + b" " * 2**20)
    assert "unpacks to more than 1 MB" in read(content).problems[0].text


def test_an_endless_row_is_refused():
    content = edited(workbook(HEADER), b"</row>", b"<c>%b</c>" % (b" " * 999) * 9000 + b"</row>")
    assert "one row takes more" in read(content).problems[0].text


def test_xls():
    book = xlwt.Workbook()
    sheet = book.add_sheet("Лист")
    for index, question in enumerate(["Вопрос", "а", "б", "Скидка?", "Когда?", "Есть?"], 1):
        sheet.write(index, 0, question)
    sheet.write(1, 1, "Ответ")
    sheet.write_merge(2, 3, 1, 1, 300)
    sheet.write(4, 1, 0.15, xlwt.easyxf(num_format_str="0%"))
    sheet.write(5, 1, date(2027, 1, 31), xlwt.easyxf(num_format_str="DD.MM.YYYY"))
    sheet.write(6, 1, False)
    sheet.write(65535, 255, "x")
    knowledge = read(saved(book), "faq.xls")
    assert pairs(knowledge) == [
        ("а", "300"),
        ("б", "300"),
        ("Скидка?", "15%"),
        ("Когда?", "31.01.2027"),
        ("Есть?", "FALSE"),
    ]
    assert knowledge.categories[0].line == 3
    assert not knowledge.problems


def test_ods():
    blank = '<table:table-cell table:number-columns-repeated="16384"/>'
    rows = [
        ods_row(blank, repeated=2),
        ods_row(*HEADER, blank),
        ods_row("а", ods_cell("15%", 'table:number-rows-spanned="2" office:value="0.15"')),
        ods_row("б", "<table:covered-table-cell/>"),
        ods_row("в", 'раз<text:s text:c="2"/>два</text:p><text:p><text:span>три</text:span>!'),
        ods_row("г", '<text:a xlink:href="https://example.com/">сайт</text:a>'),
        ods_row("д", ods_cell("тут", """table:formula='of:=HYPERLINK("tg://a";"тут")'""")),
        ods_row(blank, repeated=1048000),
    ]
    draft = ods_row(*HEADER) + ods_row("д", "секрет")
    content = ods(
        f'<table:table table:name="А">{"".join(rows)}</table:table>'
        f'<table:table table:name="Б" table:style-name="unseen">{draft}</table:table>'
    )
    knowledge = read(content, "faq.ods")
    assert pairs(knowledge) == [
        ("а", "15%"),
        ("б", "15%"),
        ("в", "раз  два\nтри!"),
        ("г", "сайт\nhttps://example.com/"),
        ("д", "тут\ntg://a"),
    ]
    assert knowledge.categories[0].source == "faq.ods:4"


@pytest.mark.parametrize(
    "row", [ods_row("а" * 1000, repeated=10**12), ods_row('<text:s text:c="9999999999"/>')]
)
def test_repeats_in_ods_are_bounded(row):
    assert "split the file" in read(ods(f"<table:table>{row}</table:table>")).problems[0].text


@pytest.mark.parametrize(
    "content",
    [
        saved(workbook(HEADER))[:-100],
        edited(workbook(HEADER), b"</worksheet>", b""),
        zipped({"notes.txt": "hello"}),
        b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(2000),
    ],
    ids=["cut short", "broken XML", "another archive", "another compound file"],
)
def test_a_damaged_workbook_is_one_error(content):
    knowledge = read(content, "faq.xlsx")
    assert problems(knowledge) == [("error", 0)]
    assert "damaged" in knowledge.problems[0].text
