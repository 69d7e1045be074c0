import sqlite3
from contextlib import closing

from bot.incoming import Incoming
from tests.chat import category, write_knowledge
from tests.fake_chat import user
from tests.upkeep.conftest import answer

MEMBER = user(900)


def everything_stored(folder):
    with closing(sqlite3.connect(folder / "govorun.sqlite3")) as database:
        tables = [
            name
            for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        ]
        return str([database.execute(f"SELECT * FROM {name}").fetchall() for name in tables])


async def test_a_listening_bot_speaks_only_when_sure_and_not_twice(
    idle_telegram, running, tmp_path
):
    async with running(builtin=True) as app:
        group = idle_telegram.group()

        async def heard(text):
            reply = await app.conversation.overhear(
                Incoming(text, str(group.id), "900", group=True)
            )
            return reply and reply.text

        assert await heard("How much is delivery?") is None
        assert "admins" in (await group.say("/listen on", by=MEMBER)).text
        await group.say("/listen on")
        for chatter in ("How are you?", "delivery to the far north", "a secret plan"):
            assert await heard(chatter) is None
        question = group.post("how much is delivery", by=MEMBER)
        reply = await group.reply()
        assert (reply.text, reply.reply_to) == ("300 roubles.", question["message_id"])
        assert await heard("How much is delivery?") is None
        assert await heard("When are you open?") == "Daily."
    assert "secret" not in everything_stored(tmp_path)


async def test_it_says_when_privacy_mode_keeps_it_from_hearing(telegram):
    telegram.privacy = True
    assert "privacy mode" in (await telegram.group().say("/listen@GovorunBot on")).text


async def test_inline_mode_searches_the_shared_answers(telegram, owner):
    await owner.say("/teach Is there parking?\nIn the yard.")
    for typed, title in (
        ("deliv", "How much is delivery?"),
        ("parking there?", "Is there parking?"),
    ):
        assert (await telegram.search(typed))[0]["title"] == title
    assert len(await telegram.search("")) == 3


async def test_statistics(telegram, owner):
    group = telegram.group()
    for text in ("How much is delivery?", "how much is delivery", "When are you open?", "quasars"):
        await answer(telegram.private(), text)
    await answer(group, "When are you open?")
    shared = (await owner.say("/stats")).text.splitlines()
    assert shared[0] == "Last 7 days: 5 messages, 80% answered"
    assert {"2 × How much is delivery?", "2 × Delivery"} < set(shared)
    assert (await group.say("/stats 30")).text.startswith("Last 30 days: 1 message, 100% answered")


async def test_forget_erases_a_person_everywhere_and_nobody_else(idle_telegram, running, tmp_path):
    name = (
        category("I AM *", '<set name="name"><star/></set>'),
        category("WHO", '<get name="name"/>'),
    )
    async with running(kb=write_knowledge(*name)):
        private, group = idle_telegram.private(number=MEMBER["id"]), idle_telegram.group()
        for chat in (private, group):
            await answer(chat, "I am Zebedee", by=MEMBER)
            await answer(chat, "zebedee has a worry", by=MEMBER)
        await answer(group, "I am Ann")
        assert "zebedee" in everything_stored(tmp_path).lower()
        assert "erased" in (await private.say("/forget")).text
        assert await answer(group, "who") == "Ann"
    assert "zebedee" not in everything_stored(tmp_path).lower()


async def test_forget_follows_a_group_that_became_a_supergroup(idle_telegram, running, tmp_path):
    async with running():
        old = idle_telegram.group("group")
        await answer(old, "zebedee has a worry", by=MEMBER)
        assert "zebedee" in (await old.say("/unanswered")).text
        new = old.upgrade()
        new.post(migrate_from_chat_id=old.id)
        await new.say("/id")
        await idle_telegram.private(number=MEMBER["id"]).say("/forget")
    assert "zebedee" not in everything_stored(tmp_path)


async def test_privacy_names_the_services_but_no_private_address(idle_telegram, running, owner):
    async with running(libretranslate_url="http://127.0.0.1:1", skills_off=["music"]):
        said = (await owner.say("/privacy")).text
    assert "when they are translated: libretranslate" in said
    assert "127.0.0.1" not in said
    assert "/music" not in said


async def test_the_allow_list(idle_telegram, running, owner):
    friend, stranger, group = (
        idle_telegram.private(),
        idle_telegram.private(),
        idle_telegram.group(),
    )
    async with running(allowed=[friend.id, group.id]):
        for chat in (owner, friend, group):
            assert await answer(chat, "When are you open?") == "Daily."
        assert "private" in await answer(stranger, "When are you open?")
        assert (await stranger.say("/id")).text == f"Your id: {stranger.id}"
