"""The `govorun` command. Each subcommand imports what it needs only when it runs."""

import io
import sys

from cyclopts import App, Parameter

from bot.cli import backup, check, doctor, evaluate, rnn, talk, themes, train
from core.errors import SetupError

app = App(
    name="govorun",
    help="A Telegram bot that answers from your own FAQ sheet or AIML.",
    default_parameter=Parameter(negative=()),
    result_action="print_non_int_sys_exit",
)
for command in (talk.run, talk.serve, talk.chat, talk.ask, check.check):
    app.command(command)
app.command(themes.themes)
for operation in (doctor.doctor, backup.backup, backup.restore):
    app.command(operation)
evaluate.app.command(rnn.evaluate, name="rnn")
train.app.command(rnn.train, name="rnn")
app.command(evaluate.app)
app.command(train.app)


def main() -> None:
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(
                encoding="utf-8-sig" if stream is sys.stdin else "utf-8", errors="replace"
            )
    try:
        app()
    except SetupError as error:
        sys.exit(f"govorun: {error}")
    except BrokenPipeError:
        # Whoever was reading has had enough, and the flush at exit would complain again.
        sys.stdout = io.StringIO()
