"""The report of `govorun eval faq`: each ranking's figures on the same questions."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Literal

from msgspec import Struct
from tqdm import tqdm

from bot.app import Indexer, report_problems
from bot.settings import Settings
from core.errors import SetupError
from engines.aiml.brain import Brain
from engines.evaluation.leave_out import leave_out
from engines.evaluation.sheet import read_trials
from engines.evaluation.trials import Confusion, Examiner, Tally, Trial
from engines.knowledge.load import load
from engines.knowledge.model import Document, Knowledge, Problem
from engines.knowledge.tables import MAX_BYTES
from engines.ranking.choices import RANKINGS, RankingName

CONFUSIONS_SHOWN = 10


class Report(Struct, frozen=True):
    method: Literal["sheet", "leave-out"]
    in_scope: int
    off_topic: int
    rankings: dict[RankingName, Tally]
    """The one in use comes first."""
    problems: list[Problem]


async def evaluate(settings: Settings, sheet: Path | None, only: RankingName | None) -> Report:
    if not settings.kb:
        raise SetupError("name the knowledge to measure with --kb")
    knowledge = load(settings.kb, builtin=settings.builtin)
    report_problems(knowledge)
    indexer = Indexer(settings)
    rounds: Iterable[tuple[Knowledge, list[Trial]]]
    if sheet:
        trials, problems = read_trials(_document(sheet), knowledge.categories)
        rounds = [(knowledge, trials)]
    else:
        rounds, problems = leave_out(knowledge), []
    if only == "siamese" and not sheet:
        raise SetupError("siamese was trained on every wording, so it needs a sheet of questions")
    with_siamese = bool(sheet) and "siamese" in indexer.models
    names = [only] if only else [settings.ranking, *RANKINGS]
    tallies = {name: Tally() for name in names if name != "siamese" or only or with_siamese}

    asked: list[Trial] = []
    for rest, trials in rounds:
        brain = Brain(rest)
        asked += trials
        for name, tally in tallies.items():
            examiner = Examiner(brain, indexer.index(rest.categories, name))
            await examiner.examine(tqdm(trials, name, delay=2, disable=None, leave=False), tally)
    if not asked:
        raise SetupError(
            "every answer has only one wording, so none can be left out; give a sheet of test "
            "questions with the columns Question and Expected: govorun eval faq QUESTIONS.csv"
        )
    in_scope = sum(bool(trial.expected) for trial in asked)
    return Report(
        "sheet" if sheet else "leave-out", in_scope, len(asked) - in_scope, tallies, problems
    )


def as_text(report: Report) -> Iterator[str]:
    yield from map(str, report.problems)
    source = "the sheet" if report.method == "sheet" else "wordings left out of the knowledge"
    yield f"Questions from {source}: {report.in_scope} to answer" + (
        f", {report.off_topic} not to answer." if report.off_topic else "."
    )
    yield ""
    columns = ["right", "wrong", "offered", "refused"]
    yield _row("ranking", columns, "off-topic answered" if report.off_topic else "")
    for name, tally in report.rankings.items():
        shares = [_share(getattr(tally, column), report.in_scope) for column in columns]
        stray = _share(tally.off_topic_answered, report.off_topic) if report.off_topic else ""
        yield _row(name, shares, stray)
    yield ""
    yield 'Offered: not answered, but the right question was in the "did you mean".'
    name, tally = next(iter(report.rankings.items()))
    if tally.confused:
        yield f"\nMost confused by {name}:"
    for confusion in tally.confused[:CONFUSIONS_SHOWN]:
        yield from _confusion(confusion)


def _document(sheet: Path) -> Document:
    try:
        if sheet.stat().st_size > MAX_BYTES:
            raise SetupError(f"{sheet} is larger than {MAX_BYTES >> 20} MB; split the file")
        return Document(sheet.name, sheet.read_bytes())
    except OSError as error:
        raise SetupError(f"{sheet} cannot be read: {error.strerror}") from None


def _row(name: str, cells: Iterable[str], last: str) -> str:
    return (f"{name:8}" + "".join(f"{cell:>13}" for cell in cells) + f"{last:>20}").rstrip()


def _share(part: int, whole: int) -> str:
    return f"{part} ({part / whole:.0%})" if whole else "-"


def _confusion(confusion: Confusion) -> Iterator[str]:
    expected, got = confusion.expected, confusion.got
    wanted = f"{expected.question} ({expected.source})" if expected else "no answer"
    yield f"{len(confusion.questions):4} x expected {wanted}"
    yield f"       got {got.question} ({got.source})"
    yield f'       as for "{confusion.questions[0]}"'
