from bot.telegram.pacing import Pacer


def send_times(pacer, chat, messages):
    times = []
    for _ in range(messages):
        times.append(now := max([pacer.free_at(chat), *times[-1:]]))
        pacer.count(chat, now)
    return times


def test_a_chat_gets_a_burst_and_then_a_message_a_second():
    assert send_times(Pacer(30), 1, 7) == [0, 0, 0, 3, 3, 3, 6]


def test_a_group_gets_twenty_a_minute_and_delays_no_other():
    pacer = Pacer(30)
    times = send_times(pacer, -1, 41)
    assert (times[19], times[20], times[40]) == (18, 60, 120)
    assert pacer.free_at(-2) == 0


def test_a_rate_of_nought_paces_nothing():
    assert set(send_times(Pacer(0), -1, 100)) == {0}


async def test_a_crowd_is_answered_within_the_flood_limits(idle_telegram, serving):
    telegram = idle_telegram
    telegram.flood_limits = True
    talker, *crowd = (telegram.private() for _ in range(40))
    for chat in [talker] * 4 + crowd:
        chat.post("hello")
    async with serving(send_rate=30):
        await telegram.until(lambda: len(talker.sent) == 4 and all(chat.sent for chat in crowd))
    assert not telegram.refusals
