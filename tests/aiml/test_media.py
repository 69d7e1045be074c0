import pytest

from core.reply import Button, Media, Message, Span
from tests.chat import Chat, category

URL = "https://example.org/a"


async def reply(template, typed="x"):
    return await Chat(
        category("*", "<srai>SHOW <star/></srai>"), category("SHOW *", template)
    ).reply(typed)


@pytest.mark.parametrize(
    ("template", "text"),
    [
        ("a <br/> b<p>c</p>d", "a\nb\n\nc\n\nd"),
        ("Pick: <ul> <li>a</li> <li>b</li> </ul> end", "Pick:\n• a\n• b\nend"),
        (
            "<list><item>a</item></list><olist><item>b</item><item>c</item></olist>",
            "• a\n\n1. b\n2. c",
        ),
        ("<table><tr><th>a</th><td>b</td></tr><tr><td>c</td></tr></table>", "a b\nc"),
        (f'<font>See</font> <a href="{URL}">this</a>.', f"See this ({URL})."),
        (f"<link><text>this</text><url>{URL}</url></link>", f"this ({URL})"),
        ('<a href="mailto:a@example.org">Write</a>', "Write (a@example.org)"),
        ('<a href="javascript:go()">Go</a>', "Go"),
        (
            f"Tea? <reply>Yes</reply> <button><text>Site</text><url>{URL}</url></button>",
            f"Tea?\n[Yes] [Site: {URL}]",
        ),
        (f'<img src="{URL}"/>Look', f"{URL}\nLook"),
        ('<img src="/etc/passwd" alt="a file"/>', "a file"),
    ],
)
async def test_rich_media_is_readable_as_text(template, text):
    assert (await reply(template)).text == text


async def test_styles_nest_and_survive_other_tags():
    (message,) = (
        await reply("<uppercase>a <b>b <em>c</em></b> <code>d</code></uppercase>")
    ).messages
    assert message.text == "A B C D"
    assert set(message.spans) == {Span("bold", 2, 5), Span("italic", 4, 5), Span("code", 6, 7)}


async def test_splits_delays_and_cards_make_messages():
    card = (
        f"<card><image>{URL}</image><title>Tea</title><subtitle>Green</subtitle>"
        "<button><text>Buy</text><postback>buy tea</postback></button></card>"
    )
    delay = "<delay><seconds>2</seconds></delay>"
    template = f"a<split/>b{delay}<carousel>{card}</carousel><video>{URL}</video>"
    assert (await reply(template)).messages == (
        Message("a"),
        Message("b"),
        Message(
            "Tea\nGreen", (Span("bold", 0, 3),), (Button("Buy", "buy tea"),), Media("photo", URL), 2
        ),
        Message(media=Media("video", URL)),
    )


async def test_what_a_person_types_stays_text():
    typed = "a&b=<b>c</b> \U000f0000d"
    (message,) = (
        await reply(f"<link><text><star/></text><url>{URL}?q=<star/></url></link>", typed)
    ).messages
    assert message.text == "a&b=<b>c</b> d"
    assert message.spans == (Span("link", 0, 14, f"{URL}?q=a%26b%3D%3Cb%3Ec%3C%2Fb%3E%20d"),)
