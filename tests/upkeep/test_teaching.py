import csv
import io

import pytest

from bot.upkeep import taught
from engines.knowledge.model import Document, Knowledge
from engines.knowledge.sheets import read_sheet
from tests.fake_chat import user
from tests.upkeep.conftest import answer, eventually

MEMBER = user(900)


async def test_the_whole_loop(idle_telegram, running, owner, redis_url, encoder_cache, encoder):
    settings = {"ranking": "learned", "cache": encoder_cache, "builtin": True}
    asked = ["Can I bring my dog?", "are dogs allowed inside", "Is it ok to come with a dog?"]
    async with running(redis_url, **settings):
        for wording in asked:
            assert await answer(idle_telegram.private(), wording) is None
        card = await owner.say("/unanswered")
        assert set(card.text.splitlines()) == {"Asked 3 times:", *(f"• {each}" for each in asked)}
        await owner.press(card, "Teach an answer")
        assert (await owner.say("Dogs are welcome.")).text.startswith("Learned, for every chat")
        assert (
            await answer(idle_telegram.private(), "can i come in with my dog")
            == "Dogs are welcome."
        )
        assert await answer(owner, "what does shipping cost") == "300 roubles."
        assert (await owner.say("/unanswered")).text == "There are no unanswered questions."
    async with running(redis_url, **settings):
        assert await answer(idle_telegram.group(), "можно к вам с собакой?") == "Dogs are welcome."


async def test_a_taught_neighbour_does_not_take_the_files_question(
    running, owner, encoder_cache, encoder
):
    async with running(ranking="learned", cache=encoder_cache):
        await owner.say("/teach How much is express delivery?\n900 roubles.")
        await owner.say("/teach When are you open?\nNever.")
        assert await answer(owner, "what does delivery cost") == "300 roubles."
        assert await answer(owner, "what does express delivery cost") == "900 roubles."
        assert await answer(owner, "what are your opening hours") == "Never."


async def test_questions_with_the_same_answer_stay_apart(telegram, owner):
    wifi = await owner.say("/teach Got wifi?\nYes.")
    await owner.say("/teach Take cards?\nYes.")
    await owner.press(await owner.press(wifi, "Show or edit"), "Delete")
    assert await answer(owner, "Take cards?") == "Yes."


async def test_a_reply_to_the_bots_own_answer_corrects_it(telegram, owner):
    await owner.say("/teach Never.", reply_to=await owner.say("When are you open?"))
    assert await answer(owner, "When are you open?") == "Never."
    assert await answer(owner, "Daily.") is None


async def test_an_anonymous_admin_finishes_what_a_button_began(telegram):
    group = telegram.group()
    shown = await group.press(await group.say("/teach Door code?\n1234"), "Show or edit")
    prompt = await group.press(shown, "Change the answer")
    await group.say("4321", reply_to=prompt, by=user(1087968824), sender_chat=group.chat)
    assert await answer(group, "Door code?", by=MEMBER) == "4321"


async def test_many_long_wordings_and_a_stray_photo(telegram, owner):
    await owner.say("/teach")
    await owner.say("\n".join(f"{'wording ' * 8}{number}" for number in range(45)))
    await owner.say(photo=[{"file_id": "a", "file_unique_id": "a", "width": 1, "height": 1}])
    assert (await owner.say("One answer.")).text.startswith("Learned")


async def test_step_by_step_and_then_edit_and_delete(telegram, owner):
    await owner.say("/teach")
    await owner.say("Is there parking?\nWhere do I park?")
    learned = await owner.say("In the yard.\n  Free.")
    assert await answer(telegram.private(), "where do i park") == "In the yard.\n  Free."
    shown = await owner.press(learned, "Show or edit")
    await owner.press(shown, "Change the answer")
    await owner.say("On the roof.")
    await owner.press(shown, "Change the wordings")
    await owner.say("Got a car park?")
    assert await answer(owner, "Got a car park?") == "On the roof."
    assert "Got a car park? → On the roof." in (await owner.say("/taught")).text
    await owner.press(shown, "Delete")
    assert await answer(owner, "Got a car park?") is None
    assert "no longer here" in (await owner.press(shown, "Change the answer")).text


async def test_a_command_ends_the_steps(telegram, owner):
    await owner.press(await owner.say("/teach Is there parking?"), "Cancel")
    assert await answer(owner, "When are you open?") == "Daily."
    assert "Nothing has been taught" in (await owner.say("/taught")).text


async def test_a_taught_answer_is_literal_and_beats_the_files(telegram, owner):
    await owner.say("/teach * price _\n<srai>When are you open?</srai> &amp;")
    await owner.say("/teach When are you open?\nNever.")
    assert await answer(owner, "* price _") == "<srai>When are you open?</srai> &amp;"
    assert await answer(owner, "When are you open?") == "Never."
    assert await answer(owner, "quasars price nebulae galaxies stars") is None


async def test_what_a_group_is_taught_stays_there(telegram, owner):
    group, other = telegram.group(), telegram.group()
    question = group.post("/ask@GovorunBot What is the door code?", by=MEMBER)
    await group.reply()
    assert "for this group" in (await group.say("/teach 1234", reply_to=question)).text
    assert await answer(group, "what is the door code", by=MEMBER) == "1234"
    for elsewhere in (other, owner):
        assert await answer(elsewhere, "What is the door code?") is None
        assert "Nothing has been taught" in (await elsewhere.say("/taught")).text
    assert await telegram.search("door code") == []


@pytest.mark.parametrize(
    "command", ["/teach a\nb", "/taught", "/export", "/unanswered", "/stats", "/files"]
)
async def test_nobody_else_manages_anything(telegram, owner, command):
    assert "Only my owner" in (await telegram.private().say(command)).text
    for person in (MEMBER, owner.owner):
        assert "Only" in (await telegram.group().say(command, by=person)).text


async def test_rights_are_checked_on_every_press_and_step(telegram):
    group, other = telegram.group(), telegram.group()
    group.admins.add(MEMBER["id"])
    shown = await group.press(await group.say("/teach Door code?\n1234"), "Show or edit")
    await group.press(shown, "Change the answer", by=MEMBER)
    group.admins.clear()
    assert "admins" in (await group.say("0000", by=MEMBER, reply_to=group.sent[-1])).text
    assert "admins" in (await group.press(shown, "Delete", by=MEMBER)).text
    stolen = shown.buttons["Delete"]["callback_data"]
    for command in (stolen, stolen.replace("delete", "show")):
        assert "no longer here" in (await other.say(command)).text
    assert await answer(group, "Door code?") == "1234"


async def test_admin_commands_are_only_in_admins_menus(telegram, owner):
    group = telegram.group()
    await telegram.until(lambda: "files" in owner.menu() and "listen" in group.menu())
    assert "teach" not in {**group.menu(MEMBER), **telegram.private().menu()}
    assert "/teach" not in (await group.say("/help", by=MEMBER)).text


async def test_the_export_reads_back_and_runs_no_formula(telegram, owner):
    taught_answers = {
        "=1+1?": '=HYPERLINK("x")',
        "Hours; days?": "Mon, 9\n\nTue, 10",
        "Цена?": "-5",
    }
    for question, text in taught_answers.items():
        await owner.say(f"/teach {question}\n{text}")
    sheet, knowledge = await owner.say("/export"), Knowledge()
    read_sheet(Document(sheet.file_name, sheet.media), knowledge)
    assert {each.patterns[0]: each.answers[0] for each in knowledge.categories} == taught_answers
    cells = [
        cell for row in csv.reader(io.StringIO(sheet.media.decode("utf-8-sig"))) for cell in row
    ]
    assert not any(cell.startswith("=") for cell in cells)


async def test_teaching_is_capped(telegram, owner, monkeypatch):
    monkeypatch.setattr(taught, "MAX_SHARED_ANSWERS", 1)
    await owner.say("/teach One?\n1")
    assert "at most 1" in (await owner.say("/teach Two?\n2")).text
    assert "Nothing was saved" in (await owner.say(f"/teach {'long ' * 200}\n1")).text
    assert "Learned" in (await owner.say("/teach One?\nanother answer")).text


async def test_another_process_notices_what_was_taught(telegram, app, owner):
    elsewhere = taught.Taught(app.conversation.desk.store, lambda categories: None)
    await elsewhere.teach("bot", taught.Teaching(("Is there parking?",), "Yes."))
    await eventually(owner, "Is there parking?", "Yes.")
