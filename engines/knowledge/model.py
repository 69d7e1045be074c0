"""What knowledge is once its files are read."""

from typing import Literal

from msgspec import Struct

from engines.knowledge.syntax import SPECIAL, without_markup, without_specials

Severity = Literal["error", "warning"]


class Category(Struct, frozen=True, eq=False, gc=False):
    """The wordings of one question, and its answer."""

    file: str
    line: int
    """The line, or the sheet's row, where the category starts."""
    patterns: tuple[str, ...]
    template: str = ""
    """The answer as AIML markup."""
    answers: tuple[str, ...] = ()
    """In place of a template: plain texts, of which one is chosen. The patterns are plain too."""
    that: str = ""
    topic: str = ""
    theme: str = ""
    history: str = ""
    shipped: bool = False
    theme_only: bool = False
    """It matches only while the chat is on its theme."""
    titled: bool = False
    """Only its first wording may be shown: the others were taken from people's messages."""

    @property
    def source(self) -> str:
        return f"{self.file}:{self.line}"

    @property
    def needs_context(self) -> bool:
        """Whether it matches only after a certain reply, or under a certain topic or theme."""
        return self.theme_only or self.that not in ("", "*") or self.topic not in ("", "*")

    @property
    def title(self) -> str:
        """Its first wording, as people would read it."""
        return self.wording(self.patterns[0])

    def wording(self, pattern: str) -> str:
        return pattern if self.is_plain(pattern) else without_specials(pattern)

    def is_plain(self, pattern: str) -> bool:
        """Whether one of its patterns is a question that a person could type as it stands."""
        return bool(self.answers) or not SPECIAL.search(pattern)

    @property
    def answer_text(self) -> str:
        """The words of its answers, without markup."""
        return "\n".join(self.answers) or without_markup(self.template)


class Triple(Struct, frozen=True, gc=False):
    head: str
    relation: str
    tail: str
    file: str = ""
    line: int = 0


class Problem(Struct, frozen=True):
    """An error means that something the operator wrote is lost; a warning, that it looks wrong."""

    severity: Severity
    file: str
    line: int
    """Zero when the whole file is meant."""
    text: str

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else self.file
        return f"{place}: {self.severity}: {self.text}"


class Document(Struct, frozen=True):
    """A knowledge file, wherever it came from."""

    name: str
    content: bytes


class SentFile(Struct, frozen=True):
    """A knowledge file that came through a chat. It is stored under these field names."""

    name: str
    content: bytes
    replaces: str = ""
    """The digest of its namesake on disk. Once that one is edited, the sent file gives way."""


class Knowledge(Struct):
    categories: list[Category] = []
    triples: list[Triple] = []
    sets: dict[str, list[str]] = {}
    maps: dict[str, dict[str, str]] = {}
    substitutions: dict[str, list[tuple[str, str]]] = {}
    properties: dict[str, str] = {}
    defaults: dict[str, str] = {}
    """What predicates hold until they are set."""
    pronouns: set[str] = set()
    problems: list[Problem] = []

    def error(self, file: str, line: int, text: str) -> None:
        self.problems.append(Problem("error", file, line, text))

    def warn(self, file: str, line: int, text: str) -> None:
        self.problems.append(Problem("warning", file, line, text))
