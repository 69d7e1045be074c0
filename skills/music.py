"""/music: links to tracks. The services' terms allow no audio to be passed on."""

import base64
import hashlib
import time
from collections.abc import Iterable
from typing import NamedTuple

import msgspec
from msgspec import Struct

from core.http import HOUR, MINUTE, ProviderError, Request, Response
from core.reply import Message, Reply
from skills.kit.call import Call
from skills.kit.wording import Piece, clip, compose, is_web_address, link

SHOWN = 3


class Track(NamedTuple):
    artist: str | None
    title: str | None
    url: str | None
    milliseconds: int | None


async def run(call: Call) -> Reply:
    return await call.answer(PROVIDERS)


def _listing(call: Call, service: str, tracks: Iterable[Track]) -> Message | None:
    lines = [_line(track) for track in tracks if track.title and is_web_address(track.url or "")]
    return compose(call.text("music-found", service=service), *lines[:SHOWN]) if lines else None


def _line(track: Track) -> list[Piece]:
    name = " — ".join(clip(part, 100) for part in (track.artist, track.title) if part)
    minutes, seconds = divmod((track.milliseconds or 0) // 1000, 60)
    return [link(name, track.url), f" · {minutes}:{seconds:02}" if track.milliseconds else ""]


class Song(Struct, rename="camel"):
    artist_name: str | None = None
    track_name: str | None = None
    track_view_url: str | None = None
    track_time_millis: int | None = None


class Songs(Struct):
    results: list[Song]


async def itunes(call: Call, query: str) -> Message | None:
    search = {"term": query, "media": "music", "entity": "song", "limit": "10"}
    request = Request("itunes", f"{call.settings.itunes_url}/search", search, keep=HOUR)
    songs = await call.fetch(request, _read_songs)
    return _listing(call, "iTunes", (Track(*msgspec.structs.astuple(song)) for song in songs))


def _read_songs(response: Response) -> list[Song]:
    if response.status == 403:
        raise ProviderError("HTTP 403: throttled", rest=MINUTE)
    return response.json(Songs).results


class Uploader(Struct):
    username: str | None = None


class Upload(Struct):
    user: Uploader | None = None
    title: str | None = None
    permalink_url: str | None = None
    duration: int | None = None


class Uploads(Struct):
    collection: list[Upload]


async def soundcloud(call: Call, query: str) -> Message | None:
    url = f"{call.settings.soundcloud_url}/tracks"
    search = {"q": query, "limit": "10", "linked_partitioning": "true"}
    token = ""
    # A token can be revoked early, so a refused one is replaced, once.
    for read in (_read_uploads_unless_refused, _read_uploads):
        token = await _access_token(call, refused=token)
        request = Request("soundcloud", url, search, {"Authorization": f"OAuth {token}"})
        if (uploads := await call.fetch(request, read)) is not None:
            break
    tracks = (
        Track(
            each.user.username if each.user else "", each.title, each.permalink_url, each.duration
        )
        for each in uploads or ()
    )
    return _listing(call, "SoundCloud", tracks)


def _read_uploads(response: Response) -> list[Upload]:
    if response.body.lstrip().startswith(b"["):
        return response.json(list[Upload])
    return response.json(Uploads).collection


def _read_uploads_unless_refused(response: Response) -> list[Upload] | None:
    return None if response.status == 401 else _read_uploads(response)


class Grant(Struct):
    access_token: str
    expires_in: float
    refresh_token: str = ""
    received: float = msgspec.field(default_factory=time.time)


async def _access_token(call: Call, refused: str) -> str:
    """New tokens are rationed, so one is stored, and renewed by its single-use refresh token."""
    client = call.settings.soundcloud_client_id.get_secret_value()
    secret = call.settings.soundcloud_client_secret.get_secret_value()
    name = f"soundcloud-grant/1/{hashlib.sha256(client.encode()).hexdigest()[:16]}"
    async with call.services.locks[name]:
        stored = await call.services.vault.get(name)
        old = msgspec.json.decode(stored, type=Grant) if stored else Grant("", 0)
        if old.access_token != refused and time.time() < old.received + old.expires_in - MINUTE:
            return old.access_token
        new = None
        if old.refresh_token:
            form = {
                "refresh_token": old.refresh_token,
                "client_id": client,
                "client_secret": secret,
            }
            request = _token_request(call, {"grant_type": "refresh_token", **form}, {})
            new = await call.fetch(request, _read_grant_unless_refused)
        if new is None:
            pair = base64.b64encode(f"{client}:{secret}".encode()).decode()
            basic = {"Authorization": f"Basic {pair}"}
            request = _token_request(call, {"grant_type": "client_credentials"}, basic)
            new = await call.fetch(request, _read_grant)
        await call.services.vault.put(name, msgspec.json.encode(new), None)
        return new.access_token


def _token_request(call: Call, form: dict[str, str], headers: dict[str, str]) -> Request:
    url = f"{call.settings.soundcloud_auth_url}/oauth/token"
    return Request("soundcloud_auth", url, {}, headers, "POST", form=form, repeatable=False)


def _read_grant(response: Response) -> Grant:
    if response.status == 429:
        raise ProviderError("the ration of tokens is spent", rest=response.retry_after or HOUR)
    if response.status == 400:
        raise ProviderError("HTTP 400: the client id or secret is wrong")
    return response.json(Grant)


def _read_grant_unless_refused(response: Response) -> Grant | None:
    return None if response.status in (400, 401) else _read_grant(response)


PROVIDERS = {"soundcloud": soundcloud, "itunes": itunes}
