from bot.store.transient import TransientRecords
from bot.upkeep.unanswered import MAX_KEPT, MAX_OF_ONE_PERSON, Unanswered
from tests.fake_chat import user
from tests.upkeep.conftest import answer

MEMBER = user(900)


async def test_the_commonest_come_first_and_nobody_is_named(telegram, owner):
    for text in ("quasar size", "parking spaces", "any parking spaces?", "parking spaces"):
        await answer(telegram.private(), text)
    first, second = await owner.say("/unanswered"), await owner.reply()
    assert first.text == "Asked 3 times:\n• parking spaces\n• any parking spaces?"
    assert second.text == "Asked once:\n• quasar size"
    await owner.press(first, "Dismiss")
    assert "no longer" in (await owner.press(first, "Teach an answer")).text
    assert (await owner.say("/unanswered")).text == second.text


async def test_a_groups_admins_see_only_their_groups(telegram, owner):
    group, other = telegram.group(), telegram.group()
    await answer(group, "quasar size", by=MEMBER)
    await answer(telegram.private(), "private worry")
    card = await group.say("/unanswered")
    assert card.text == "Asked once:\n• quasar size"
    assert "no unanswered" in (await other.say("/unanswered")).text
    assert "no longer" in (await other.say(card.buttons["Teach an answer"]["callback_data"])).text
    assert "admins" in (await group.press(card, "Dismiss", by=MEMBER)).text
    assert len(group.sent) == 3


async def test_missed_wordings_can_join_an_existing_answer(telegram, owner):
    await answer(telegram.private(), "postage * fee")
    await owner.press(await owner.say("/unanswered"), "Attach to an existing answer")
    await owner.press(await owner.say("deliv"), "How much is delivery?")
    assert await answer(telegram.private(), "postage fee") == "300 roubles."
    assert b'"postage * fee","300 roubles."' in (await owner.say("/export")).media
    await owner.say("/teach how much is delivery\n999")
    for text in ("How much is delivery?", "postage fee", "How much is delivery?"):
        assert await answer(owner, text) == "999"


async def test_a_persons_words_are_matched_but_never_shown_to_others(telegram, owner):
    await answer(telegram.private(), "Ivan 89161234567 wants refund")
    prompt = await owner.press(await owner.say("/unanswered"), "Teach an answer")
    assert "Other people will see this" in prompt.text
    await owner.press(prompt, "Reword the question")
    await owner.say("How do I get my money back?")
    await owner.say("Write to us.")
    assert await answer(telegram.private(), "Ivan 89161234567 wants refund") == "Write to us."
    shown = [(await telegram.private().say("Ivan wants a refund for tea")).text]
    shown += [str(await telegram.search(typed)) for typed in ("8916", "Ivan wants refund", "")]
    assert not any("8916" in each for each in shown)


async def test_a_tap_on_an_offer_is_only_a_proposal(telegram, owner):
    visitor, wording = telegram.private(), "how much is a delivery to the far north by sledge"
    offer = await visitor.say(wording)
    assert (await visitor.press(offer, "How much is delivery?")).text == "300 roubles."
    assert await answer(visitor, wording) is None
    card = await owner.say("/unanswered")
    assert "chose “How much is delivery?”" in card.text
    await owner.press(card, "Approve the proposal")
    assert await answer(telegram.private(), wording) == "300 roubles."


async def test_the_list_is_capped_and_one_person_cannot_fill_it():
    unanswered = Unanswered(TransientRecords())
    for number in range(MAX_KEPT + 10):
        unanswered.note(f"question {number}", f"person {number}", "")
        unanswered.note(f"noise {number}", "one person", "")
    kept = await unanswered.all("bot")
    assert len(kept) == MAX_KEPT
    assert sum(miss.person == "one person" for miss in kept) == MAX_OF_ONE_PERSON
