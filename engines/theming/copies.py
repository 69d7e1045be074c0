"""A copy of the knowledge files with the themes written in. The originals are only read."""

import logging
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path, PurePath

from msgspec.structs import astuple, replace

from core.errors import SetupError
from engines.knowledge.delimited import write_csv
from engines.knowledge.load import AIML_SUFFIXES, YAML_SUFFIXES, files_at, load
from engines.knowledge.lookups import kind_of
from engines.knowledge.model import Category
from engines.theming.aiml_copy import with_themes

ThemeOf = Callable[[Category], str]

log = logging.getLogger(__name__)


def check_destination(paths: Sequence[Path], out: Path) -> None:
    if any(out.resolve().is_relative_to(path.resolve()) for path in paths):
        raise SetupError(f"{out} is part of the knowledge; name a folder outside it for the copy")
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise SetupError(f"{out} already exists; name a new or empty folder for the copy")


def write_copies(paths: Sequence[Path], themes: Mapping[Category, str], out: Path) -> int:
    """Returns the number of files written."""
    by_content = {_content(category): theme for category, theme in themes.items()}
    groups = [dict(_copies(path, lambda one: by_content.get(_content(one), ""))) for path in paths]
    names = [name.lower() for group in groups for name in group]
    clashing = len(set(names)) < len(names)
    for number, group in enumerate(groups, start=1):
        for name, content in group.items():
            target = out / str(number) / name if clashing else out / name
            target.parent.mkdir(parents=True, exist_ok=True)
            with target.open("xb") as file:
                file.write(content)
    return len(names)


def _content(category: Category) -> tuple[object, ...]:
    """What a category is known by when its file is read again, perhaps under another name."""
    return astuple(replace(category, file=""))


def _copies(path: Path, theme_of: ThemeOf) -> Iterator[tuple[str, bytes]]:
    # Under `--kb bot/sets`, only the folder's name says what its files are.
    files = {
        f"{file.kind}s/{file.name}"
        if file.kind and not kind_of(file.name)
        else file.name: file.path
        for file in files_at(path)
    }
    tables = _tables(path, files)
    changed = {name for name, rows in tables.items() if any(map(theme_of, rows))}
    # A Rasa project spreads over its files, so none of them can be left behind as YAML.
    project = {name for name in files if _suffix(name) in YAML_SUFFIXES}
    changed |= project if changed & project else set()
    taken = {name.lower() for name in files}
    for name, file in files.items():
        if _suffix(name) in AIML_SUFFIXES:
            copy = with_themes(content := file.read_bytes(), theme_of, name)
            if copy is None:
                log.warning("%s is copied without its new themes: mend its XML first", name)
            yield name, copy or content
        elif name not in changed:
            yield name, file.read_bytes()
        elif name in tables:
            yield _csv_name(name, taken), write_csv(_rows(tables[name], theme_of))


def _tables(path: Path, files: Mapping[str, Path]) -> dict[str, list[Category]]:
    """The categories of each sheet and YAML file."""
    tables: dict[str, list[Category]] = {}
    if any(_suffix(name) not in AIML_SUFFIXES for name in files):
        with suppress(SetupError):  # The path may hold nothing but sets and maps.
            for category in load([path], builtin=False).categories:
                name = category.file
                while name not in files and "[" in name:  # A worksheet: faq.xlsx[Delivery].
                    name = name.rpartition("[")[0]
                if category.answers:
                    tables.setdefault(name, []).append(category)
    return tables


def _rows(categories: Sequence[Category], theme_of: ThemeOf) -> Iterator[list[str]]:
    most = max(len(category.answers) for category in categories)
    histories = any(category.history for category in categories)
    if histories:
        log.warning(
            "%s has follow-ups. The copy lists what they follow under History, "
            "but a sheet's categories do not go by it",
            categories[0].file,
        )
    more = [f"Answer {number}" for number in range(2, most + 1)]
    yield ["Theme", "Question", "Answer", *more, *(["History"] * histories)]
    for category in categories:
        answers = [*category.answers, *[""] * (most - len(category.answers))]
        theme = category.theme or theme_of(category)
        for question in category.patterns:
            yield [theme, question, *answers, *([category.history] * histories)]


def _csv_name(name: str, taken: set[str]) -> str:
    if _suffix(name) == ".csv":
        return name
    wanted = PurePath(name).with_suffix(".csv").as_posix()
    wanted = f"{name}.csv" if wanted.lower() in taken else wanted
    taken.add(wanted.lower())
    return wanted


def _suffix(name: str) -> str:
    return PurePath(name).suffix.lower()
