"""What every store must do."""

import asyncio

from bot.store.open import open_store
from bot.store.protocol import Change, Letter


async def queue_of(store, bot, chat):
    letters, letter = [], None
    while letter := await store.next_letter(bot, chat, letter):
        letters.append(letter)
    return letters


async def test_records_are_written_replaced_and_deleted(store):
    await store.write("1", [Change("a", b"one"), Change("б", b"\0\xff"), Change("empty", b"")])
    assert await store.read("1", ["б", "none", "a", "empty"]) == [b"\0\xff", None, b"one", b""]
    await store.write("1", [Change("a", b"two"), Change("б", None), Change("none", None)])
    assert await store.read("1", ["a", "б"]) == [b"two", None]


async def test_asking_for_nothing_is_no_error(store):
    await store.write("1", [])
    await store.post("bot", [])
    assert await store.read("1", []) == []


async def test_chats_are_kept_apart_whatever_their_names(store):
    chats = ["1", "10", "-1", "*", "1 ", "1}:a", "чат", ""]
    for chat in chats:
        await store.write(chat, [Change("a", chat.encode())])
        await store.post("bot", [Letter(chat, 1, b"a b")])
    await store.move("*", "moved")
    assert await store.waiting_chats("bot") == set(chats)
    for chat in chats:
        assert await store.read(chat, ["a"]) == [None if chat == "*" else chat.encode()]
        assert await queue_of(store, "bot", chat) == [Letter(chat, 1, b"a b")]


async def test_a_record_lasts_as_long_as_its_latest_lifetime(store):
    await store.write("1", [Change(name, b"x", 1) for name in ("brief", "renewed", "kept")])
    await store.write("1", [Change("renewed", b"x", 60), Change("kept", b"x")])
    await store.write("old", [Change("brief", b"x", 1)])
    await store.move("old", "new")
    assert await store.read("new", ["brief"]) == [b"x"]
    await asyncio.sleep(1.1)
    assert await store.read("1", ["brief", "renewed", "kept"]) == [None, b"x", b"x"]
    assert await store.read("new", ["brief"]) == [None]


async def test_moving_keeps_what_the_new_chat_has_and_can_be_repeated(store):
    await store.write("old", [Change("a", b"old"), Change("b", b"old")])
    await store.write("new", [Change("b", b"new")])
    for pair in [("old", "new"), ("old", "new"), ("new", "new")]:
        await store.move(*pair)
        assert await store.read("new", ["a", "b"]) == [b"old", b"new"]
        assert await store.read("old", ["a", "b"]) == [None, None]


async def test_rows_are_put_replaced_and_deleted(store):
    await store.put_rows("1", "t", {"a": b"one", "б": b"\0\xff", "empty": b""})
    await store.put_rows("1", "t", {"a": b"two", "empty": None, "none": None})
    await store.put_rows("1", "t", {})
    await store.write("1", [Change("t", b"a record")])
    assert await store.rows("1", "t") == {"a": b"two", "б": b"\0\xff"}
    assert await store.rows("1", "other") == await store.rows("2", "t") == {}


async def test_counts_made_at_once_all_add_up(store):
    await asyncio.gather(*[store.count("1", "t", {"a": 1, "b": -2}, 60) for _ in range(300)])
    assert await store.rows("1", "t") == {"a": b"300", "b": b"-600"}


async def test_each_row_lasts_as_long_as_its_latest_lifetime(store):
    await store.put_rows("1", "t", dict.fromkeys(["brief", "renewed", "kept", "sum"], b"5"), 1)
    await store.put_rows("1", "t", {"renewed": b"x"}, 60)
    await store.put_rows("1", "t", {"kept": b"x"})
    await store.move("1", "2")
    await asyncio.sleep(1.1)
    await store.count("2", "t", {"sum": 1}, 60)
    assert await store.rows("2", "t") == {"renewed": b"x", "kept": b"x", "sum": b"1"}


async def test_moving_merges_tables(store):
    await store.put_rows("old", "t", {"a": b"old", "b": b"old"})
    await store.put_rows("new", "t", {"b": b"new"})
    await store.move("old", "new")
    assert await store.rows("new", "t") == {"a": b"old", "b": b"new"}
    assert await store.rows("old", "t") == {}


async def test_erasing_takes_all_of_one_chat(store):
    for chat in ("1", "10"):
        await store.write(chat, [Change("a", b"x")])
        await store.put_rows(chat, "t", {"a": b"x"}, 60)
    for chat in ("1", "1", "*"):
        await store.erase(chat)
    assert [await store.read(chat, ["a"]) for chat in ("1", "10")] == [[None], [b"x"]]
    assert [await store.rows(chat, "t") for chat in ("1", "10")] == [{}, {"a": b"x"}]


async def test_letters_come_in_order_and_once(store):
    letters = [Letter("1", number, b"text") for number in (9, 10, 2**40)]
    await store.post("bot", letters[::-1])
    await store.post("bot", letters[:1])
    assert await queue_of(store, "bot", "1") == letters
    assert await store.waiting_chats("bot") == set()


async def test_each_bot_has_its_own_inbox(store):
    await store.post("first", [Letter("1", 1, b"text")])
    assert await store.waiting_chats("second") == set()
    assert await store.next_letter("second", "1") is None


async def test_records_and_unfinished_letters_outlive_a_restart(tmp_path, redis_url):
    async with open_store(tmp_path, redis_url) as store:
        await store.write("1", [Change("a", b"x")])
        await store.post("bot", [Letter("1", 1, b"text")])
        begun = await store.next_letter("bot", "1")
    async with open_store(tmp_path, redis_url) as store:
        assert await store.read("1", ["a"]) == [b"x"]
        assert await queue_of(store, "bot", "1") == [begun]


async def test_many_chats_at_once_each_get_their_own_answer(store):
    async def write_then_read(chat):
        await store.write(chat, [Change("a", chat.encode())])
        return await store.read(chat, ["a"])

    chats = [str(number) for number in range(1000)]
    assert await asyncio.gather(*map(write_then_read, chats)) == [[c.encode()] for c in chats]


async def test_a_faulty_write_changes_nothing_and_fails_alone(store):
    faulty = [Change("a", b"x"), Change("\ud800", b"x")]
    results = await asyncio.gather(
        store.write("1", faulty), store.write("2", faulty[:1]), return_exceptions=True
    )
    assert [type(result) for result in results] == [UnicodeEncodeError, type(None)]
    assert await store.read("1", ["a"]) == [None]
    assert await store.read("2", ["a"]) == [b"x"]


async def test_a_cancelled_caller_disturbs_nobody(store):
    reads = [asyncio.create_task(store.read("1", ["a"])) for _ in range(2)]
    await asyncio.sleep(0)
    reads[0].cancel()
    assert await reads[1] == [None]
