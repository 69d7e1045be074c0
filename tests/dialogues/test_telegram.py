"""Telegram Desktop's export."""

import json
from datetime import datetime, timedelta
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.errors import SetupError
from engines.dialogues import read_dialogues
from engines.dialogues.masking import mask
from engines.dialogues.telegram import read_export


def message(number, author, text, minute=None, to=None, **rest):
    date = datetime(2026, 5, 1) + timedelta(minutes=5 * number if minute is None else minute)
    fields = {"id": number, "type": "message", "date": date.isoformat(), "text": text}
    quoting = {} if to is None else {"reply_to_message_id": to}
    return fields | {"from": author, "from_id": f"user{author}"} | quoting | rest


def chat(*messages, name="Club", number=1):
    return {"name": name, "type": "private_group", "id": number, "messages": messages}


def read(export, named=None):
    Path("result.json").write_text(export if isinstance(export, str) else json.dumps(export))
    return read_dialogues([Path()], named)


def replies(*messages):
    return [
        one.turns[at - 1 : at + 1]
        for one in read_export("result.json", json.dumps(chat(*messages)).encode(), None)
        for at in range(one.given, len(one.turns))
    ]


def test_a_reply_follows_what_it_quotes():
    first, branch = read(
        chat(
            message(1, "Ann", "Tea?"),
            message(2, "Bob", "Yes"),
            message(3, "Eve", "Me too"),
            message(4, "Ann", "Green?", to=2),
        )
    )
    assert (first.turns, first.speakers) == (("Tea?", "Yes", "Me too"), ("Ann", "Bob", "Eve"))
    assert (branch.turns, branch.given) == (("Tea?", "Yes", "Green?"), 2)


def test_a_burst_is_one_turn_and_a_silence_ends_the_talk():
    assert replies(
        message(1, "Ann", "So", minute=0),
        message(2, "Ann", ["tea ", {"type": "bold", "text": "now"}, "?"], minute=1),
        message(3, "Bob", "Yes", minute=2),
        message(4, "Ann", "Morning", minute=600),
    ) == [("So\ntea now?", "Yes")]


def test_only_members_own_words_are_learned():
    assert replies(
        message(1, "Ann", "Tea?"),
        {"id": 2, "type": "service", "action": "pin_message", "actor": "Bob", "text": "pinned"},
        {"id": 3, "type": "unsupported"},
        message(4, "Bob", "Yes"),
        message(5, "Ann", "News", forwarded_from=None),
        message(6, "Bob", "Wow"),
        message(7, "Ann", "/start"),
        message(8, "Eve", "Elsewhere", to=1, reply_to_peer_id="channel9"),
        message(9, "Bob", "To a lost one", to=-5),
    ) == [("Tea?", "Yes")]


def test_a_forum_s_topics_are_kept_apart():
    assert replies(
        {"id": 1, "type": "service", "action": "topic_created"},
        message(2, "Ann", "Tea?", to=1),
        message(3, "Eve", "Chess?"),
        message(4, "Bob", "Green", to=1),
        message(5, "Ann", "Later"),
    ) == [("Tea?", "Green"), ("Chess?", "Later")]


def test_desktop_s_invalid_json_is_read():
    emoji = {"type": "custom_emoji", "text": "!", "document_id": "ID"}
    export = chat(message(1, "Ann", ["aBELLb", emoji]), message(2, "Bob", r"C:\x41"))
    text = json.dumps(export, indent=1).replace("BELL", r"\x07").replace('"ID"', "files/a.webp")
    assert read(text)[0].turns == ("a\x07b!", r"C:\x41")
    with pytest.raises(SetupError, match="export the chat again"):
        read(text[:-20])


def test_a_whole_account_needs_its_chat_named():
    def talk(name, number):
        return chat(message(1, "A", name), message(2, "B", str(number)), name=name, number=number)

    chats = {"list": [talk("Ёлки 🎄", 1), talk("Mum", 2)]}
    account = {"about": "", "chats": chats, "left_chats": {"list": [talk("Mum", 3)]}}
    assert read(account, "елки")[0].turns == ("Ёлки 🎄", "1")
    assert read(account, "3")[0].turns == ("Mum", "3")
    for named, trouble in ((None, "whole account"), ("Dad", "no chat"), ("Mum", "several")):
        with pytest.raises(SetupError, match=rf"{trouble}.*--chat.*Mum \(2\)"):
            read(account, named)


def test_files_that_people_sent_are_never_learned():
    Path("exports/May/files").mkdir(parents=True)
    talk = chat(message(1, "Ann", "Tea?"), message(2, "Bob", "Yes"))
    Path("exports/May/result.json").write_text(json.dumps(talk))
    Path("exports/May/files/staff.csv").write_text("Question,Answer\nAnn?,89123456789\n")
    Path("exports/May/files/log.jsonl").write_text('{"turns": ["Bob?", "89123456780"]}')
    Path("exports/faq.csv").write_text("Question,Answer\nOpen?,Yes\n")
    found = read_dialogues([Path("exports")])
    assert [one.turns for one in found] == [("Tea?", "Yes"), ("Open?", "Yes")]


@pytest.mark.parametrize("named", [".", "May", "May/messages.html"])
def test_an_export_in_html_is_named_as_the_cause(named):
    Path("May/files").mkdir(parents=True)
    Path("May/messages.html").write_text("<!DOCTYPE html>")
    Path("May/files/staff.csv").write_text("Question,Answer\nAnn?,89123456789\n")
    with pytest.raises(SetupError, match="Machine-readable JSON"):
        read_dialogues([Path(named)])


def test_contacts_are_masked_in_texts_and_in_names():
    marked = ["ring ", {"type": "phone", "text": "12-34-56"}]
    [one] = read(chat(message(1, "+7 912 345-67-89", marked), message(2, "B", "a@b.ru")))
    assert (one.turns, one.speakers) == (("ring [phone]", "[email]"), ("[phone]", "B"))


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("тел.+7 (912) 345-67-89, вечером", "тел.[phone], вечером"),
        ("89123456789 or (555) 123.4567", "[phone] or [phone]"),
        ("8 912 345 67 89", "[phone]"),
        ("4111 1111 1111 1111, 4111-1111-1111-1111", "[card], [card]"),
        ("8/912/345/67/89, 8_912_345_67_89, +7 (912) - 345 - 67 - 89", "[phone], [phone], [phone]"),
        ("8 912\u200b345\u221267\u221289 or 612 345 000", "[phone] or [phone]"),
        ("4111 1111 1111 1111 12/27", "[card]"),
        ("j.o'neil@x.co.uk, ivan @ mail.ru, see you @ 10.30", "[email], [email], see you @ 10.30"),
        ("пиши иван.п+1@почта.рф.", "пиши [email]."),
        ("01.05.2026 18:30, 1/5/26 9:00, 2026-05-01, 1941-1945, 1 500 000 ₽, 12345", None),
    ],
)
def test_masking(text, masked):
    assert mask(text) == (masked or text)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.tuples(st.sampled_from("ABC"), st.none() | st.integers(-1, 12)), max_size=12))
def test_no_reply_is_learned_twice_or_before_its_message(sent):
    found = replies(*(message(n, who, str(n), to=to) for n, (who, to) in enumerate(sent, 1)))
    assert len({reply for _, reply in found}) == len(found)
    assert all(int(earlier) < int(reply) for earlier, reply in found)
