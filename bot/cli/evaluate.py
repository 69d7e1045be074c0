"""`govorun eval`: how good the bot is."""

from pathlib import Path

from cyclopts import App

from bot.cli import ripple
from bot.cli.options import NO_OPTIONS, Options

app = App(name="eval", help="Measure how well the bot answers.")
app.command(ripple.replies)


@app.command
async def faq(
    questions: Path | None = None, /, *, json: bool = False, options: Options = NO_OPTIONS
) -> None:
    """Count right, wrong, offered and refused answers, for each ranking or the one of --ranking.

    Args:
        questions: A sheet with the columns Question and Expected. Expected is a stored question,
            its answer, or nothing for a question that should not be answered. With no sheet,
            wordings are left out of the knowledge and asked.
        json: Print the figures as JSON.
    """
    import msgspec

    from bot.evaluation import as_text, evaluate

    report = await evaluate(options.settle(), questions, options.ranking)
    print(msgspec.json.encode(report).decode() if json else "\n".join(as_text(report)))
