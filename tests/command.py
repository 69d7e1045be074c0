"""The `govorun` command as an operator runs it."""

import json
import subprocess

from tests.served import GOVORUN


def govorun(*arguments, stdin=""):
    command = [GOVORUN, *map(str, arguments)]
    return subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8", check=False)


def output_of(*arguments, stdin=""):
    done = govorun(*arguments, stdin=stdin)
    assert done.returncode == 0, done.stderr
    return done.stdout


def refusal_of(*arguments):
    """The one line with which the command gives up."""
    done = govorun(*arguments)
    assert done.returncode == 1
    [line] = done.stderr.splitlines()
    return line


def replies_to(texts, *arguments):
    """The messages of one chat."""
    lines = "".join(json.dumps({"text": text}) + "\n" for text in texts)
    return list(map(json.loads, output_of("ask", "--json", *arguments, stdin=lines).splitlines()))
