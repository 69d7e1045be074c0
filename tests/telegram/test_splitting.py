import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.telegram.splitting import MAX_SPANS, split
from core.reply import Button, Message, Span

FAMILY = "👩\u200d👩\u200d👧"


@st.composite
def messages(draw):
    text = draw(st.text("aб😀\u200d\u0301 \n\t.!»。\u00a0", max_size=120))
    places = st.integers(0, len(text) + 2)
    spans = st.builds(Span, st.sampled_from(["bold", "code"]), places, places)
    return Message(text, tuple(draw(st.lists(spans, max_size=5))), (Button("Yes", "yes"),))


def styled_characters(message):
    return [
        (character, sorted(span.style for span in message.spans if span.start <= at < span.end))
        for at, character in enumerate(message.text)
        if not character.isspace()
    ]


@settings(derandomize=True, max_examples=400, database=None, deadline=None)
@given(messages(), st.integers(1, 40))
def test_parts_fit_and_lose_nothing_but_white_space(message, limit):
    parts = list(split(message, limit))
    assert [pair for part in parts for pair in styled_characters(part)] == styled_characters(
        message
    )
    for part in parts:
        assert 1 <= len(part.text) <= limit
        assert part.text == part.text.strip()
        assert all(0 <= span.start < span.end <= len(part.text) for span in part.spans)
        assert part.buttons == (message.buttons if part is parts[-1] else ())
    if len(message.text.strip()) <= limit:
        assert len(parts) <= 1


@pytest.mark.parametrize(
    "parts",
    [
        ["One two three.", "\n\n", "A.\nB. And more."],
        ["One two three", "\n", "A. And some more."],
        ["«One two three.»", " ", "A b and more."],
        ["Pi is close to", " ", "3.14159 you see"],
        ["It will cost you", " ", "10\u00a0000 ₽"],
        ["你好" * 7 + "。", "", "再见" * 7],
        ["a" * 17, "", FAMILY],
        ["a" * 20, "", "a"],
    ],
)
def test_the_cut_falls_at_the_best_break(parts):
    assert [part.text for part in split(Message("".join(parts)), 20)] == parts[::2]


def test_no_part_has_more_links_than_telegram_shows():
    spans = tuple(Span("link", 5 * n, 5 * n + 4, f"https://example.com/{n}") for n in range(250))
    parts = list(split(Message("link " * 250, spans)))
    assert [len(part.spans) for part in parts] == [MAX_SPANS, MAX_SPANS, 50]
