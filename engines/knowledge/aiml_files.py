"""AIML files. A broken one costs only its broken categories."""

import html
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any

from lxml import etree

from core.files import decode, misreading
from engines.knowledge.model import Category, Document, Knowledge

Element = etree._Element

# libxml2 keeps an element's line in 16 bits. Past that it gives the line where its first text ends.
_LAST_EXACT_LINE = 65_535
_DECLARATION = re.compile(r"\A\s*<\?xml[^>]*>")
_DECLARED_ENCODING = re.compile(rb"""<\?xml[^>]*encoding=["']([\w-]+)""")
_PROLOGUE = re.compile(r"(?:<!DOCTYPE[^\[>]*(?:\[[^\]]{0,10000}\])?\s*>\s*)?<aiml\b[^<>]{0,2000}>")
_LANDMARK = re.compile(
    # People comment out blocks that have comments of their own.
    r"<!--(?:(?!<!--|-->).|<!--(?:(?!<!--).)*?-->)*+-->"
    r"|<(learnf?)>(?:(?!<learn).)*?</\1>"
    r"|(?P<open><category\b)|(?P<close></category\s*>)"
    r"""|<topic\s+name\s*=\s*["']?(?P<topic>[^<>/]*?)["']?\s*>|(?P<no_topic></topic\s*>)""",
    re.DOTALL | re.IGNORECASE,
)


def parse(markup: bytes | str) -> Element:
    """No entity or DTD reads a file or an address."""
    parser = etree.XMLParser(
        resolve_entities="internal", no_network=True, remove_comments=True, remove_pis=True
    )
    return etree.fromstring(markup, parser)


def _bare_name(name: object) -> str:
    return str(name).rpartition("}")[2].lower()


bare_name: Callable[[Any], str] = lru_cache(maxsize=1024)(_bare_name)
"""A tag's or attribute's name in lower case, without its namespace."""


def attributes_of(element: Element) -> dict[str, str]:
    return {bare_name(name): value for name, value in element.items()}


def read_aiml(document: Document, knowledge: Knowledge, *, shipped: bool = False) -> None:
    reader = AimlReader(document.name, knowledge, shipped)
    declaration = _DECLARED_ENCODING.search(document.content, 0, 200)
    declared = declaration[1].decode().lower() if declaration else "utf-8"
    # An old bot that was saved again as UTF-8 still declares its old encoding.
    if declared == "utf-8" or document.content.isascii():
        with suppress(etree.XMLSyntaxError):
            return reader.read(parse(document.content))
    text = decode(document.content, declared)
    if complaint := misreading(document.content, text):
        return knowledge.error(document.name, 0, complaint)
    return reader.salvage(_DECLARATION.sub(lambda found: "\n" * found[0].count("\n"), text))


class AimlReader:
    def __init__(self, file: str, knowledge: Knowledge, shipped: bool = False) -> None:
        self._file = file
        self._knowledge = knowledge
        self._shipped = shipped
        self._lines_above = 0

    def read(self, element: Element, topic: str = "") -> None:
        name = bare_name(element.tag)
        if name == "category":
            return self._category(element, topic)
        if name == "topic":
            names = (_text(child) for child in element if bare_name(child.tag) == "name")
            topic = attributes_of(element).get("name", next(names, "")).strip()
        elif name in ("pattern", "template"):
            return self._error(self._line(element), f"<{name}> stands outside any <category>")
        for child in element:
            if child.tag == "category":
                self._category(child, topic)
            else:
                self.read(child, topic)
        return None

    def salvage(self, text: str) -> None:
        """Read a file whole if it is sound, or else category by category."""
        try:
            return self.read(parse(text))
        except etree.XMLSyntaxError as error:
            first_fault = error
        # Each category is parsed in the file's own frame, which declares entities and prefixes.
        prologue = _PROLOGUE.search(text, 0, 20_000)
        opening = " ".join(prologue[0].split()) if prologue else ""
        if not _is_sound(f"{opening}</aiml>"):
            opening = "<aiml>"
        explained = False
        for lines_above, markup, topic in _category_markup(text):
            self._lines_above = lines_above
            try:
                self.read(parse(f"{opening}{markup}</aiml>"), topic)
            except etree.XMLSyntaxError as error:
                explained = explained or lines_above < (first_fault.lineno or 0)
                self._malformed(error, lines_above, "its category is left out")
        if not explained:
            self._malformed(first_fault, 0, "the categories that could be found are kept")
        return None

    def _category(self, element: Element, topic: str) -> None:
        line = self._line(element)
        patterns: tuple[str, ...] = ()
        template = None
        that = theme = history = ""
        theme_only = False
        for child in element:
            name = bare_name(child.tag)
            if name == "pattern" or name == "intent":
                patterns += (self._pattern(child),)
            elif name == "template":
                if template is not None:
                    self._error(line, "the category has a second <template>; the first is lost")
                template = _markup(child)
            elif name == "that":
                that = self._pattern(child)
            elif name == "topic":
                topic = self._pattern(child) or attributes_of(child).get("name", "")
            elif name == "theme":
                theme, theme_only = (
                    _text(child),
                    attributes_of(child).get("only", "").lower() == "true",
                )
            elif name == "history":
                history = f"{history} {_text(child)}".strip()
            else:
                self._knowledge.warn(self._file, line, f"unknown tag <{name}> in a category")
        if not all(patterns) or not patterns:
            self._error(line, "the category has an empty pattern, or none")
            patterns = tuple(filter(None, patterns))
        if template is None:
            self._error(line, "the category has no <template>")
        elif patterns:
            category = Category(
                self._file,
                line,
                patterns,
                template,
                that=that,
                topic=topic,
                theme=theme,
                history=history,
                shipped=self._shipped,
                theme_only=theme_only,
            )
            self._knowledge.categories.append(category)

    def _pattern(self, element: Element) -> str:
        """The pattern as written, with its `<set>` and `<bot>` tags spelled in one way."""
        if not len(element):
            return (element.text or "").strip()
        parts = [element.text or ""]
        for child in element:
            tag = bare_name(child.tag)
            name = attributes_of(child).get("name") or _text(child)
            if tag == "set":
                parts.append(f"<set>{name}</set>")
            elif tag == "bot":
                parts.append(f'<bot name="{name}"/>')
            else:
                line = self._line(child)
                self._knowledge.warn(self._file, line, f"unknown tag <{tag}> in a pattern")
                parts.append(_text(child))
            parts.append(child.tail or "")
        return " ".join(" ".join(parts).split())

    def _line(self, element: Element) -> int:
        line = element.sourceline or 0
        if line > _LAST_EXACT_LINE:
            line -= (element.text or "").count("\n")
        return self._lines_above + line

    def _malformed(self, error: etree.XMLSyntaxError, lines_above: int, outcome: str) -> None:
        # libxml2 counts lines from the start of the piece that it was given.
        cause = re.sub(r",? line \d+(, column \d+)?", "", error.msg).strip()
        self._error(lines_above + (error.lineno or 1), f"malformed XML ({cause}); {outcome}")

    def _error(self, line: int, text: str) -> None:
        self._knowledge.error(self._file, line, text)


def _is_sound(markup: str) -> bool:
    try:
        parse(markup)
    except etree.XMLSyntaxError:
        return False
    return True


def _text(element: Element) -> str:
    return " ".join(" ".join(element.itertext()).split())


def _markup(template: Element) -> str:
    """Templates are kept as text, which is a tenth of a tree's size, until they are used."""
    if len(template) or template.keys():
        return etree.tostring(template, encoding="unicode", with_tail=False)
    text = template.text or ""
    return html.escape(text, quote=False) if "&" in text or "<" in text or ">" in text else text


def _category_markup(text: str) -> Iterator[tuple[int, str, str]]:
    """Each category of a broken file: the number of lines above it, its markup and its topic."""
    start, topic = None, ""
    lines = counted = 0
    for found in _LANDMARK.finditer(text + "<category"):
        if start is not None and (found["open"] or found["close"] or found["topic"]):
            lines, counted = lines + text.count("\n", counted, start), start
            yield lines, text[start : found.end() if found["close"] else found.start()], topic
            start = None
        elif found["close"]:
            # Its opening tag is mistyped or missing, and parsing this end alone will say so.
            lines, counted = lines + text.count("\n", counted, found.start()), found.start()
            yield lines, found[0], topic
        if found["open"]:
            start = found.start()
        elif start is None and (found["topic"] or found["no_topic"]):
            topic = html.unescape(found["topic"] or "")
