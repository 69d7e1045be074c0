"""Rich media, and the simple HTML that real bots use."""

import re
from urllib.parse import quote

from core.reply import Button, Media, Style
from engines.aiml.marks import Break, Close, Open, plain
from engines.aiml.template import Content, Node, content_only, tag
from engines.aiml.turn import Scope

MAX_DELAY = 10

_STYLES: dict[str, Style] = {
    **dict.fromkeys(("b", "strong", "h1", "h2", "h3"), "bold"),
    **dict.fromkeys(("i", "em"), "italic"),
    **dict.fromkeys(("u", "ins"), "underline"),
    **dict.fromkeys(("s", "strike", "del"), "strikethrough"),
    **dict.fromkeys(("code", "tt"), "code"),
    "pre": "pre",
}
_AROUND = {
    "br": ("\n", ""),
    "hr": ("\n", ""),
    "p": ("\n\n", "\n\n"),
    "td": ("", " "),
    "th": ("", " "),
}
_AROUND |= {"div": ("\n", "\n"), "table": ("", "\n"), "tr": ("\n", "")}
_ADDRESS = re.compile(r"(?:https?|tg)://[^\s/]\S*", re.IGNORECASE)
_HOST_WRITTEN = re.compile(r"\s*\w+://[^/?#]+[/?#]")

tag("font", "span", "center", "tbody", "thead", "carousel")(content_only)


@tag(*_STYLES)
async def styled(node: Node, scope: Scope) -> str:
    text = _within(Open(_STYLES[node.tag]), await scope.render(node.content), scope)
    return f"\n{text}\n" if node.tag in ("h1", "h2", "h3") else text


@tag(*_AROUND)
async def layout(node: Node, scope: Scope) -> str:
    before, after = _AROUND[node.tag]
    return before + await scope.render(node.content) + after


@tag("li", "item", attributes=("name", "var", "value"))
async def item(node: Node, scope: Scope) -> str:
    """An item of a list. `<random>` and `<condition>` render their items themselves."""
    text = (await scope.render(node.content)).strip()
    return "\n• " + text.replace("\n• ", "\n◦ ")


@tag("ul", "list")
async def bullets(node: Node, scope: Scope) -> str:
    return await scope.render(node.content) + "\n"


@tag("ol", "olist")
async def numbers(node: Node, scope: Scope) -> str:
    first, *items = (await scope.render(node.content)).split("\n• ")
    return first + "".join(f"\n{n}. {text}" for n, text in enumerate(items, start=1)) + "\n"


@tag("a", "link", attributes=("href", "url", "text"))
async def link(node: Node, scope: Scope) -> str:
    written = node.attributes.get("href") or node.attributes.get("url")
    label = (await scope.render(node.attributes.get("text", node.content))).strip()
    target = await _address(written, scope) if written else plain(label)
    if not _ADDRESS.fullmatch(target):
        # Telegram links no other kind of address, though it does find a written e-mail or phone.
        kind, _, contact = target.partition(":")
        shown = contact if kind in ("mailto", "tel") and contact not in label else ""
        return f"{label} ({shown})" if label and shown else label or shown
    return _within(Open("link", target), label or target, scope)


@tag("button", "reply", attributes=("text", "postback", "url"))
async def button(node: Node, scope: Scope) -> str:
    label = await scope.value(node.attributes.get("text", node.content))
    url = await _address(node.attributes.get("url", ""), scope)
    if _ADDRESS.fullmatch(url):
        return scope.turn.marks.add(Button(label or url, url=url))
    postback = await scope.attribute(node, "postback") or label
    return scope.turn.marks.add(Button(label or postback, postback)) if postback else ""


@tag("image", "img", "video", attributes=("src", "url"))
async def media(node: Node, scope: Scope) -> str:
    written = node.attributes.get("src") or node.attributes.get("url") or node.content
    url = await _address(written, scope)
    # Anything else would be taken for a file on the server.
    if not _ADDRESS.fullmatch(url) or not url.lower().startswith("http"):
        return await scope.attribute(node, "alt")
    return scope.turn.marks.add(Media("video" if node.tag == "video" else "photo", url))


@tag("card", attributes=("title", "subtitle"))
async def card(node: Node, scope: Scope) -> str:
    title = _within(Open("bold"), await scope.attribute(node, "title"), scope)
    subtitle, rest = await scope.attribute(node, "subtitle"), await scope.render(node.content)
    edge = scope.turn.marks.add(Break())
    return f"{edge}{title}\n{subtitle}\n{rest}{edge}"


@tag("split", "delay", attributes=("seconds",))
async def split(node: Node, scope: Scope) -> str:
    seconds = await scope.value(node.attributes.get("seconds", node.content))
    delay = min(float(seconds), MAX_DELAY) if re.fullmatch(r"\d+(\.\d+)?", seconds) else 0
    return scope.turn.marks.add(Break(delay))


def _within(opening: Open, text: str, scope: Scope) -> str:
    scope.turn.spend(20)
    return scope.turn.marks.add(opening) + text + scope.turn.marks.add(Close())


async def _address(content: Content, scope: Scope) -> str:
    """What a tag adds to the path or the query of a written address stays text."""
    address = ""
    for part in (content,) if isinstance(content, str) else content:
        piece = await scope.value((part,))
        is_argument = isinstance(part, Node) and part.tag != "bot" and _HOST_WRITTEN.match(address)
        address += quote(piece, safe="") if is_argument else piece
    scope.turn.spend(20)
    return address.replace(" ", "%20")
