"""/stats: how much the bot is asked, and how much of it it answers."""

from collections import Counter

from bot.commands.call import Call, reply
from bot.upkeep.statistics import ANSWERED, DAYS_KEPT, MESSAGES, QUESTION, THEME
from core.reply import Button, Reply

PERIODS = (7, 30, DAYS_KEPT)
TOP = 5


async def stats(call: Call) -> Reply:
    typed, _ = call.action()
    period = min(max(int(typed[:6]), 1), DAYS_KEPT) if typed.isdecimal() else PERIODS[0]
    days = await call.desk.statistics.days(await call.scope(), period)
    total: Counter[str] = Counter()
    for counts in days.values():
        total.update(counts)
    lines = [_line(call, call.text("stats-period", days=period), total), ""]
    step, dates = 1 if period <= 14 else 7, list(days)
    for start in range(0, period, step):
        stretch = dates[start : start + step]
        label = " – ".join(f"{day:%d.%m}" for day in dict.fromkeys((stretch[-1], stretch[0])))
        summed = Counter(
            {name: sum(days[day][name] for day in stretch) for name in (MESSAGES, ANSWERED)}
        )
        lines += [_line(call, label, summed)] if summed[MESSAGES] else []
    for heading, prefix in (("stats-questions", QUESTION), ("stats-themes", THEME)):
        counted = [
            f"{count} × {name.removeprefix(prefix)}"
            for name, count in total.most_common()
            # A theme that is named after its only question would repeat the list above.
            if name.startswith(prefix) and total[QUESTION + name.removeprefix(THEME)] != count
        ]
        lines += ["", call.text(heading), *counted[:TOP]] if counted else []
    buttons = [
        Button(call.text("stats-period", days=each), f"/stats {each}")
        for each in PERIODS
        if each != period
    ]
    return reply("\n".join(lines).strip(), buttons=buttons)


def _line(call: Call, label: str, counts: Counter[str]) -> str:
    share = round(100 * counts[ANSWERED] / max(counts[MESSAGES], 1))
    return call.text("stats-line", label=label, messages=counts[MESSAGES], share=share)
