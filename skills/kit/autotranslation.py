"""A reply in the asker's language, with its links, code and buttons intact.

A reply with formatting travels as one HTML text, so that sentences stay whole and the service
moves each styled stretch to where its words end up. What must not change stays behind.
"""

import html
import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from lxml import etree
from lxml.html import HtmlElement, fragment_fromstring
from msgspec.structs import replace

from core.errors import UserError
from core.http import ProviderError
from core.language import language_of
from core.reply import Button, Message, Reply, Span
from skills.kit.call import Call
from skills.kit.translators import TRANSLATORS, Passage

MAX_CHARACTERS = 10_000
"""The most that every service takes in one request."""

_VERBATIM = re.compile(
    r"(?:https?://|www\.)\S*[\w/]|(?<![\w.+-])[\w.+-]{1,64}@\w[\w.-]*\w|(?<![\w/])[/@#]\w+"
)


async def translate_reply(call: Call, services: Sequence[str], reply: Reply) -> Reply:
    foreign = list(dict.fromkeys(_foreign_parts(reply, call.language)))
    if not foreign:
        return reply
    try:
        done = dict(zip(foreign, await _translate(call, services, foreign), strict=True))
    except ProviderError, UserError, ValueError, etree.LxmlError:
        return reply

    def relabel(button: Button) -> Button:
        if label := done.get(Message(button.label)):
            say = button.say or ("" if button.url else button.label)
            return Button(label.text, say, button.url)
        return button

    def rewrite(message: Message) -> Message:
        words = done.get(Message(message.text, message.spans), message)
        buttons = tuple(map(relabel, message.buttons))
        return replace(message, text=words.text, spans=words.spans, buttons=buttons)

    return replace(reply, messages=tuple(map(rewrite, reply.messages)))


async def _translate(call: Call, services: Sequence[str], parts: list[Message]) -> list[Message]:
    documents = [_Document(part) for part in parts]
    markup = "".join(f"<div>{document.markup}</div>" for document in documents)
    if len(markup) > MAX_CHARACTERS:
        return parts
    if len(parts) == 1 and "<span" not in markup:
        plain = await call.first(TRANSLATORS, Passage(parts[0].text, call.language), services)
        return [Message(plain.text)]
    marked = await call.first(TRANSLATORS, Passage(markup, call.language, is_html=True), services)
    blocks = fragment_fromstring(marked.text, create_parent=True).findall("div")
    return [document.read(block) for document, block in zip(documents, blocks, strict=True)]


def _foreign_parts(reply: Reply, language: str) -> Iterator[Message]:
    """Texts and labels, each as a bare message, that are plainly in another language."""
    for message in reply.messages:
        prose = message.text
        # A link's label is often a title or a name, which says nothing of the answer's language.
        for span in message.spans:
            if span.style in ("code", "pre", "link"):
                prose = prose[: span.start] + " " * (span.end - span.start) + prose[span.end :]
        if is_foreign := language_of(_VERBATIM.sub(" ", prose)) not in ("", language):
            yield Message(message.text, message.spans)
        for button in message.buttons:
            # So does "Telegram" on a button, under a Russian answer.
            may_be_a_name = button.label.isascii() and len(button.label.split()) < 3
            if language_of(button.label) not in ("", language) and (
                is_foreign or not may_be_a_name
            ):
                yield Message(button.label)


class _Document:
    """One text, cut wherever its style changes, with a numbered tag for each marked piece."""

    def __init__(self, original: Message) -> None:
        text, spans = original.text, original.spans
        verbatim = [found.span() for found in _VERBATIM.finditer(text)]
        verbatim += [(span.start, span.end) for span in spans if span.style in ("code", "pre")]
        edges = {0, len(text), *(edge for pair in verbatim for edge in pair)}
        edges.update(edge for span in spans for edge in (span.start, span.end))
        self._pieces: dict[str, tuple[list[Span], str]] = {}
        self.markup = ""
        for start, end in pairwise(sorted(edges)):
            styles = [span for span in spans if span.start <= start and end <= span.end]
            is_verbatim = any(first <= start and end <= last for first, last in verbatim)
            piece = html.escape(text[start:end], quote=False).replace("\n", "<br>")
            if styles or is_verbatim:
                name = str(len(self._pieces))
                self._pieces[name] = (styles, text[start:end] if is_verbatim else "")
                inside = f' translate="no">{name}' if is_verbatim else f">{piece}"
                piece = f'<span id="{name}"{inside}</span>'
            self.markup += piece

    def read(self, block: HtmlElement) -> Message:
        """The translation, or a `ValueError` if a link or a verbatim piece was lost in it."""
        text, seen = "", set()
        spans: list[Span] = []
        for name, words in _pieces(block, ""):
            styles, verbatim = self._pieces.get(name, ([], ""))
            if verbatim:
                words = "" if name in seen else verbatim
            if words.strip() or verbatim:
                seen.add(name)
            for style in styles if words else ():
                _extend(spans, replace(style, start=len(text), end=len(text) + len(words)))
            text += words
        needed = {
            name
            for name, (styles, verbatim) in self._pieces.items()
            if verbatim or any(style.url for style in styles)
        }
        if not text.strip() or needed - seen:
            raise ValueError("the translation is incomplete")
        return Message(text, tuple(spans))


def _pieces(element: HtmlElement, name: str) -> Iterator[tuple[str, str]]:
    """Each run of text, with the name of the tag that it is in."""
    name = element.get("id", name)
    yield name, "\n" if element.tag == "br" else element.text or ""
    for child in element.iterchildren("*"):
        yield from _pieces(child, name)
        yield name, child.tail or ""


def _extend(spans: list[Span], new: Span) -> None:
    """Add a span, or lengthen the one that it continues."""
    for index, old in enumerate(spans):
        if (old.style, old.url, old.end) == (new.style, new.url, new.start):
            spans[index] = replace(old, end=new.end)
            return
    spans.append(new)
