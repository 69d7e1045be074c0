"""`govorun themes`: what the categories with no theme are given."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from bot.cli.options import NO_OPTIONS, Options
from core.errors import SetupError

if TYPE_CHECKING:
    from engines.knowledge.model import Category


def themes(*, out: Path | None = None, json: bool = False, options: Options = NO_OPTIONS) -> None:
    """Show the themes that are given to categories with none, or write them into a copy.

    Args:
        out: A new folder for a copy of the knowledge files, with the themes written in.
        json: Print a list of {"source", "question", "theme", "own"}.
    """
    import msgspec

    from bot.app import Indexer, report_problems
    from engines.knowledge.load import load
    from engines.theming.copies import check_destination, write_copies

    settings = options.settle()
    if not settings.kb:
        raise SetupError("name your knowledge with --kb; the shipped small talk gets no themes")
    if out:
        check_destination(settings.kb, out)
    knowledge = load(settings.kb, builtin=False)
    report_problems(knowledge)
    given = Indexer(settings).themes(knowledge.categories, settings.ranking)
    written = {category.theme for category in knowledge.categories}
    try:
        copied = write_copies(settings.kb, given, out) if out else 0
    except OSError as error:
        raise SetupError(f"cannot make the copy: {error.filename}: {error.strerror}") from None
    if json:
        rows = [
            {"source": c.source, "question": c.patterns[0], "theme": t, "own": t not in written}
            for c, t in given.items()
        ]
        print(msgspec.json.encode(rows).decode())
        return
    for line in _listing(given, written):
        print(line)
    joined = sum(theme in written for theme in given.values())
    left = sum(not category.theme for category in knowledge.categories) - len(given)
    print(
        f"Categories: {len(knowledge.categories)}. Joined a theme: {joined}. "
        f"A theme of their own: {len(given) - joined}."
        + (f" Left without one (catch-alls, redirects, shared patterns): {left}." if left else "")
    )
    if out:
        print(f"Files copied to {out}: {copied}.")


def _listing(given: Mapping[Category, str], written: set[str]) -> Iterator[str]:
    for category, theme in sorted(given.items(), key=lambda pair: pair[1] not in written):
        question = " ".join(category.patterns[0].split())
        yield f"{category.source}: {question} -> {theme}" + ("" if theme in written else " (own)")
