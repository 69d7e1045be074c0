import json
from datetime import UTC, datetime
from importlib import metadata

import pytest

from core.reply import Message, Reply
from tests.chat import Chat, category

FILES = {
    "maps/capital.txt": "France:Paris\nU.K.:London: of course",
    "config/properties.txt": "name:Polly",
    "config/predicates.txt": "mood:calm",
    "config/pronouns.txt": "she",
}
SET_X = '<think><set name="x">Two words</set></think>'
DATES = "<from>1 March 2020</from><to>15 April 2023</to>"


@pytest.mark.parametrize(
    ("template", "expected"),
    [
        ("a\n   b <think>c</think> d", "a b d"),
        ('<span xml:space="preserve">a  b\nc</span>', "a  b\nc"),
        ("a &amp; b <![CDATA[<c>]]>", "a & b <c>"),
        ("<STAR/> <star><index>1</index></star><star index='5'/>", "my Cat my Cat"),
        ("<srai>echo <star/></srai>, <srai>nothing</srai>.", "[my Cat], ."),
        ("<sr/>", "a cat"),
        (
            '<set name="x">a</set><get name="X"/> <get name="y"/> <get name="mood"/>',
            "aa unknown calm",
        ),
        ('<set name="she">Ann</set> is <get name="she"/>', "she is Ann"),
        ("<set><name><star/></name>a</set><get><name>MY CAT</name></get>", "aa"),
        (
            '<set var="v">a</set><get var="v"/> <srai>local</srai> <get name="v"/>',
            "aa unknown unknown",
        ),
        ('<bot name="name"/> <bot Name="age"/>', "Polly unknown"),
        ('<map name="Capital">FRANCE</map> <map name="capital">Peru</map>', "Paris unknown"),
        ('<map name="capital">u.k.</map>', "London: of course"),
        ('<map name="successor">9</map> <map name="predecessor">0</map>', "10 -1"),
        ('<map name="plural">box</map> <map name="singular">mice</map>', "boxes mouse"),
        ('<map name="plural">кошка</map>', "кошки"),
        ("<uppercase><star/></uppercase> <lowercase>Ё</lowercase>", "MY CAT ё"),
        (
            "<formal>anne-marie's CAT</formal>. <sentence>go to NY</sentence>",
            "Anne-Marie's Cat. Go to NY",
        ),
        ("<person/>; <person>I am with you</person>", "your Cat; you are with me"),
        ("<person>я рад тебе</person>", "ты рад мне"),
        ("<person2/>; <gender>he told her</gender>", "his Cat; she told him"),
        ("<normalize>I don't</normalize> <denormalize>a dot com</denormalize>", "I do not a.com"),
        ("<explode>a-b c</explode>, <implode>a b</implode>", "a b c, ab"),
        ("<first><star/></first>/<rest>a b c</rest>/<rest>a</rest>", "my/b c/NIL"),
        ("<random><li>a</li><li>a</li></random><random/>", "a"),
        (SET_X + '<condition name="x" value=" two WORDS ">a</condition>', "a"),
        (
            SET_X + '<condition name="x"><li value="a">a</li><li value="TWO *">b</li></condition>',
            "b",
        ),
        (
            SET_X
            + '<condition><li name="y" value="*">a</li><li name="x" value="*">b</li></condition>',
            "b",
        ),
        ('<condition name="y"><li>a</li><li><value>unknown</value>b</li></condition>', "b"),
        (
            '<think><set var="n">0</set></think><condition var="n"><li value="3">.</li>'
            '<li><set var="n"><map name="successor"><get var="n"/></map></set><loop/></li>'
            "</condition>",
            "123.",
        ),
        ("<id/> <size/> <vocabulary/>", "chat 4 5"),
        ("<program/>", f"Govorun {metadata.version('govorun')}"),
        ("<version/>", metadata.version("govorun")),
        ("a<system>echo b</system><javascript>1</javascript><gossip>c</gossip>", "a"),
        ('<oob><dial><set name="x">1</set></dial></oob><get name="x"/>', "1"),
        ('<sraix service="none" default="sorry">a</sraix>', "sorry"),
        (f'<interval jformat="d MMMMMMM yyyy"><style>years</style>{DATES}</interval>', "3"),
        (f'<interval format="%d %B %Y" style="months">{DATES}</interval>', "37"),
        (f"<interval>{DATES}</interval>", "1140"),
        ('<interval from="01.02.2027" to="03.02.2027"/>', "2"),
        ('<date format="%z" timezone="GMT+3"/> <date format="%z" timezone="5"/>', "+0300 -0500"),
        ('<interval format="%d %B %Y" from="1 мая 2020" to="2 мая 2020" style="hours"/>', "24"),
        ("<interval><from>soon</from></interval> <date timezone='Mars/Base'/>", "unknown unknown"),
    ],
)
async def test_a_template(template, expected):
    chat = Chat(
        category("TRY *", template),
        category("ECHO *", "[<star/>]"),
        category("MY CAT", "a cat"),
        category("LOCAL", '<get var="v"/>'),
        files=FILES,
    )
    assert await chat.say("try my Cat") == expected


@pytest.mark.parametrize(
    ("case", "typed", "expected"),
    [
        ("gent", "Москву", "Москвы"),
        ("nomn", "Казани", "Казань"),
        ("prepositional", "Нижний Новгород", "Нижнем Новгороде"),
        ("винительный", "большая чашка чая", "большую чашку чая"),
        ("accs", "рыжий кот", "рыжего кота"),
        ("datv", "Анна Петрова", "Анне Петровой"),
        ("ablt", "Иван Иванович", "Иваном Ивановичем"),
        ("loct", "Санкт-Петербург", "Санкт-Петербурге"),
        ("accs", "розы", "розы"),
        ("loct", "Ростов-на-Дону", "Ростове-на-Дону"),
        ("datv", "Саша", "Саше"),
        ("gent", "iPhone 15", "iPhone 15"),
    ],
)
async def test_inflect(case, typed, expected):
    assert (
        await Chat(category("*", f'<inflect case="{case}"><star/></inflect>')).say(typed)
        == expected
    )


async def test_dates_follow_the_format_the_zone_and_the_language():
    template = (
        '<date format="%Y-%m-%d %H" timezone="0"/>|<date jformat="yyyy-MM-dd HH" timezone="UTC"/>'
    )
    chat = Chat(category("NOW", template), category("*", '<date format="%B"/>'))
    before, said, after = datetime.now(UTC), await chat.say("now"), datetime.now(UTC)
    assert set(said.split("|")) <= {f"{moment:%Y-%m-%d %H}" for moment in (before, after)}
    assert (await chat.say("month")).isascii()
    assert (await chat.say("месяц"))[-1] in "ьтй"


async def test_earlier_turns():
    template = (
        '<input/>|<input index="2"/>|<input index="4"/>|<request/>|<response index="2"/>|'
        '<that/>|<that index="1,2"/>|<that index="2"/>|<request index="9"/>'
    )
    chat = Chat(category("RECALL", template), category("*", "<uppercase><star/></uppercase>."))
    await chat.say("one")
    await chat.say("two. three")
    assert await chat.say("Recall") == "Recall|three|one|two. three|ONE.|THREE.|TWO.|ONE.|unknown"


async def test_a_topic_set_by_a_template_holds_for_its_next_srai():
    chat = Chat(
        category("GO", '<think><set name="topic">sea</set></think><srai>WHERE</srai>'),
        category("WHERE", "at sea", topic="SEA"),
    )
    assert await chat.say("go") == "at sea"


async def test_sraix_asks_a_skill_and_falls_back_on_the_failure_category():
    async def services(name, question):
        return Reply((Message(question.text.upper()),)) if name == "shout" else None

    chat = Chat(
        category("* SAYS *", "<sraix><service><star/></service><star index='2'/></sraix>"),
        category("SRAIXFAILED", "No luck."),
        services=services,
    )
    assert await chat.say("Shout says hi") == "HI"
    assert await chat.say("nobody says hi") == "No luck."


async def test_an_unknown_tag_warns_and_yields_its_content(caplog):
    assert await Chat(category("HI", "a <blink>b</blink>")).say("hi") == "a b"
    assert "bot.aiml:2: unknown tag <blink>" in caplog.text


async def test_the_operators_tables_replace_the_shipped_ones():
    tables = {
        "normal": [[" u ", " you "], [".com", " dot com "]],
        "person": [[" my ", " your2 "], [" your ", " my "], [" your2 ", " your "]],
    }
    files = {f"substitutions/{name}.substitution": json.dumps(t) for name, t in tables.items()}
    chat = Chat(
        category("YOU SAID *", "<person/>"), category("* DOT COM", "site <star/>"), files=files
    )
    assert await chat.say("u said my your cup") == "your my cup"
    assert await chat.say("shop.com") == "site shop"
