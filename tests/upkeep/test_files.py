from pathlib import Path

import pytest

from tests.upkeep.conftest import FAQ, answer, eventually

EDITED = FAQ.replace("300", "400").replace("When are you open?,Daily.", "Is there parking?,Yes.")


async def test_a_sent_file_goes_live_on_confirmation_and_lasts(
    idle_telegram, running, owner, redis_url
):
    async with running(redis_url):
        summary = await owner.upload("FAQ.csv", EDITED.encode())
        assert summary.text.splitlines()[1:] == [
            *("New questions: 1", "• Is there parking?"),
            *("Changed answers: 1", "• How much is delivery?"),
            *("Removed questions: 1", "• When are you open?"),
        ]
        assert await answer(owner, "How much is delivery?") == "300 roubles."
        await owner.press(summary, "Use this file")
        assert await answer(owner, "How much is delivery?") == "400 roubles."
    async with running(redis_url):
        assert await answer(owner, "Is there parking?") == "Yes."
        await owner.press(await owner.say("/files"), "Remove FAQ.csv")
        assert await answer(owner, "How much is delivery?") == "300 roubles."


async def test_a_sent_file_gives_way_only_to_a_real_edit_of_its_namesake(telegram, app, owner):
    await owner.press(await owner.upload("faq.csv", EDITED.encode()), "Use this file")
    Path("faq.csv").touch()
    for _ in range(2):
        await app.library.catch_up()
    assert await answer(owner, "How much is delivery?") == "400 roubles."
    Path("faq.csv").write_text(FAQ.replace("300", "500"))
    await eventually(owner, "How much is delivery?", "500 roubles.")
    assert "edited after a copy was sent" in (await owner.say("/files")).text


async def test_an_old_button_confirms_no_newer_file(telegram, owner):
    old = await owner.upload("a.csv", b"q,a\nOne?,1\n")
    await owner.upload("b.csv", b"q,a\nTwo?,2\n")
    assert "no longer waiting" in (await owner.press(old, "Use this file")).text


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("a.aiml", b"<aiml><category>", "a.aiml:1: error: malformed XML"),
        ("a.csv", b"question,answer\nWhy?,\n", "a.csv:2: error"),
        ("a.pdf", b"%PDF", "I can learn from a sheet"),
        ("a.csv", b"x" * (11 << 20), "up to 10 MB"),
    ],
    ids=["xml", "row", "kind", "size"],
)
async def test_a_bad_file_is_refused_with_the_cause(telegram, owner, name, content, words):
    refusal = await owner.upload(name, content)
    assert words in refusal.text
    assert not refusal.buttons


async def test_only_an_owners_file_is_read(telegram):
    assert "only read text" in (await telegram.private().upload("faq.csv", EDITED.encode())).text


async def test_an_edit_on_disk_is_reloaded_and_a_broken_one_is_not(telegram, owner):
    visitor = telegram.private()
    await owner.say("/teach Got wifi?\nWe do.")
    Path("faq.csv").write_text(EDITED)
    await eventually(visitor, "How much is delivery?", "400 roubles.")
    assert await answer(visitor, "Got wifi?") == "We do."
    Path("faq.csv").write_text(FAQ + "Why?,,\n")
    assert "faq.csv:4: error" in (await owner.reply()).text
    assert await answer(visitor, "How much is delivery?") == "400 roubles."
    Path("faq.csv").unlink()
    assert "no such file" in (await owner.reply()).text
    Path("faq.csv").write_text(FAQ)
    await eventually(visitor, "How much is delivery?", "300 roubles.")
