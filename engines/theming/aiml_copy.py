"""An AIML file with `<theme>` tags added, and not one other byte changed."""

import codecs
import html
import re
from collections.abc import Callable, Mapping

from engines.knowledge.aiml_files import read_aiml
from engines.knowledge.model import Category, Document, Knowledge

# The tag goes after the category's last child, on a line of its own if `</category>` has one.
_END = re.compile(r"(?<![ \t\r\n])(?P<gap>[ \t\r\n]*+)</(?:[\w.-]+:)?category\s*>", re.IGNORECASE)
_LINE_BREAK = re.compile(r"\r\n?|\n")
_DECLARED = re.compile(r"""encoding=["']([\w-]+)""")
_NOT_IN_XML = re.compile("[\0-\x1f\ufffe\uffff]")
_WIDE = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    b"<\0": "utf-16-le",
    b"\0<": "utf-16-be",
}


def with_themes(content: bytes, theme_of: Callable[[Category], str], name: str) -> bytes | None:
    """Nothing if the tags cannot be put in so that the file reads back with them."""
    categories = _read(name, content)
    themes = [_NOT_IN_XML.sub("", theme_of(category)) for category in categories]
    if not any(themes):
        return content
    # Latin-1 shows any encoding that extends ASCII as text, a character for each byte.
    view = next((wide for start, wide in _WIDE.items() if content.startswith(start)), "latin-1")
    try:
        text = content.decode(view)
    except UnicodeError:
        return None
    # Which `</category>` ends which category, and which stands in a comment or a `<learn>`, is
    # for the reader to say: each is tagged with its own place, and the file is read again.
    probe = _tagged(text, {end.start(): str(end.start()) for end in _END.finditer(text)})
    places = [category.theme for category in _read(name, probe.encode(view))]
    if len(places) != len(themes):
        return None
    wanted = {int(at): new for at, new in zip(places, themes, strict=True) if new and at.isdigit()}
    expected = [new or old.theme for new, old in zip(themes, categories, strict=True)]
    # A declaration may lie, so the encoding is the one under which the themes read back.
    for encoding in _encodings(text) if view == "latin-1" else [view]:
        spelled = {
            place: html.escape(theme, quote=False)
            .encode(encoding, "xmlcharrefreplace")
            .decode(view)
            for place, theme in wanted.items()
        }
        copy = _tagged(text, spelled).encode(view)
        if [category.theme for category in _read(name, copy)] == expected:
            return copy
    return None


def _encodings(text: str) -> list[str]:
    try:
        declared = [codecs.lookup(name).name for name in _DECLARED.findall(text[:200])]
    except LookupError:
        declared = []
    return [*declared, "utf-8", "windows-1251", "ascii"]


def _tagged(text: str, themes: Mapping[int, str]) -> str:
    def tag(end: re.Match[str]) -> str:
        if end.start() not in themes:
            return end[0]
        lead = ""
        if line_break := _LINE_BREAK.search(end["gap"]):
            lead = line_break[0] + _indent_of_children(text, end)
        return f"{lead}<theme>{themes[end.start()]}</theme>{end[0]}"

    return _END.sub(tag, text)


def _indent_of_children(text: str, end: re.Match[str]) -> str:
    """That of the line above, unless it stands further left than `</category>`."""
    above = _LINE_BREAK.split(text[max(end.start() - 500, 0) : end.start()])[-1]
    indent = above[: len(above) - len(above.lstrip(" \t"))]
    return max(indent, _LINE_BREAK.split(end["gap"])[-1], key=len)


def _read(name: str, content: bytes) -> list[Category]:
    knowledge = Knowledge()
    read_aiml(Document(name, content), knowledge)
    return knowledge.categories
