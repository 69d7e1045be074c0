"""Wolfram|Alpha, which is a skill of its own and the last resort of several others."""

import re
from typing import TYPE_CHECKING
from urllib.parse import urlencode

from msgspec import Struct

from core.http import ProviderError, Request, Response
from core.reply import Message
from skills.kit.call import Call
from skills.kit.wording import Styled, clip, compose, link

if TYPE_CHECKING:
    from skills.kit.places import Place

# Told of no place, the service answers "here" from the caller's address. Only the Full Results
# API is known to take one, which is why Short Answers is not used.
GREENWICH = "51.48,0.0"

_IP_ADDRESS = re.compile(
    r"\b\d{1,3}(?:\.\d{1,3}){3}\b|\b(?:[\da-f]{1,4}:){2,}[\da-f]{0,4}:[\da-f:]+"
)
_ANSWER_PODS = ("Result", "DecimalApproximation")


class Subpod(Struct):
    plaintext: str | None = None


class Pod(Struct):
    id: str = ""
    primary: bool = False
    error: object = False
    subpods: list[Subpod] | Subpod = []

    @property
    def text(self) -> str:
        subpods = self.subpods if isinstance(self.subpods, list) else [self.subpods]
        return "\n".join(subpod.plaintext or "" for subpod in subpods).strip()


class Result(Struct):
    error: object = False
    pods: list[Pod] | Pod = []


class Envelope(Struct):
    queryresult: Result


async def wolfram(call: Call, question: str, here: Place | None = None) -> Message | None:
    query = {
        "appid": call.settings.wolfram_key.get_secret_value(),
        "input": question,
        "output": "json",
        "format": "plaintext",
        "units": "metric",
        "translation": "true",
        "latlong": f"{here.latitude},{here.longitude}" if here else GREENWICH,
        "totaltimeout": str(max(1, int(call.settings.provider_deadline) - 2)),
    }
    request = Request("wolfram", f"{call.settings.wolfram_url}/v2/query", query)
    pods = await call.fetch(request, _read_pods)
    # "What is my IP" is answered from the connection, whatever place was given.
    shown = {address for pod in pods for address in _IP_ADDRESS.findall(pod.text)}
    answers = [pod for pod in pods if not pod.id.startswith("Input")]
    if not answers or shown - set(_IP_ADDRESS.findall(question.lower())):
        return None
    best = min(answers, key=lambda pod: (not pod.primary, pod.id not in _ANSWER_PODS))
    reading = next((pod.text for pod in pods if pod.id.startswith("Input")), "")
    page = "https://www.wolframalpha.com/input/?" + urlencode({"i": question})
    heading = Styled(clip(reading, 200), "bold")
    return compose(heading, clip(best.text, 1500), link("Wolfram|Alpha", page))


def _read_pods(response: Response) -> list[Pod]:
    result = response.json(Envelope).queryresult
    if result.error:
        raise ProviderError("the query was refused: check the AppID")
    pods = result.pods if isinstance(result.pods, list) else [result.pods]
    return [pod for pod in pods if pod.text and not pod.error]
