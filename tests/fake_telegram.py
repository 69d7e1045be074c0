"""A Bot API on loopback, with Telegram's offsets, limits and errors. `tests.fake_chat` has people.

async with FakeTelegram() as telegram:
    ...  # run a bot with telegram.url and TOKEN
    assert (await telegram.private().say("Hello")).text == "Hi!"
"""

import asyncio
import json
import time
from collections import defaultdict, deque
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, count, islice

from aiohttp import web

from tests.fake_chat import BOT, PATIENCE, FakeChat, RefusalError, bad_request, check_content, user
from tests.fake_webhook import Deliverer

TOKEN = f"{BOT['id']}:AAH-not_a_real_token_0123456789abcdefg"

_JSON_FIELDS = {
    *("chat_id", "user_id", "message_thread_id", "offset", "limit", "timeout", "allowed_updates"),
    *("entities", "caption_entities", "reply_markup", "reply_parameters", "commands"),
    *("scope", "results"),
}


@dataclass
class _Fault:
    method: str
    when: dict
    times: float
    outcome: Exception | asyncio.Event | web.Response


class FakeTelegram:
    def __init__(self, *, flood_limits=True, privacy=False):
        self.flood_limits, self.privacy = flood_limits, privacy
        self.token, self.webhook = TOKEN, ""
        self.deliverer = None
        self.webhook_info = {}
        self.route = lambda url: url
        self.second = 0.01
        """How long a second lasts between the attempts to deliver by webhook."""
        self.unconfirmed = deque()
        self.calls = defaultdict(list)
        """The fields of every request, by method."""
        self.refusals = []
        self.menus = defaultdict(dict)
        """By scope (its type, or a chat's id) and then by language."""
        self.files = {}
        self.local_folder = None
        """Where files are put, by a server that runs in local mode."""
        self._searches = []
        self.chats = {}
        self.presses = {}
        """Whether each button press has been answered."""
        self.update_ids = count(1000)
        self._allowed = None
        self._last_poll = (None, 0.0)
        self._faults = []
        self._sent_at = defaultdict(lambda: deque(maxlen=30))
        self._changed = asyncio.Event()
        self._port = 0

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *failure):
        await self._delete_webhook()
        await self.stop()

    async def start(self):
        """After `stop`, it comes back at the same address and has forgotten nothing."""
        server = web.Server(self._serve, handler_cancellation=True, access_log=None)
        self._runner = web.ServerRunner(server, shutdown_timeout=0.01)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", self._port, backlog=1024).start()
        self._port = self._runner.addresses[0][1]
        self.url = f"http://127.0.0.1:{self._port}"

    async def stop(self):
        await self._runner.cleanup()

    def private(self, language="en", number=None):
        owner = user(number or len(self.chats) + 1, language)
        return FakeChat(self, {"id": owner["id"], "type": "private"}, owner)

    def group(self, kind="supergroup", owner=None, **fields):
        """Its `owner` is an admin, and so is anybody whose id is added to its `admins`."""
        number = -len(self.chats) - 1 - (10**12 if kind == "supergroup" else 0)
        return FakeChat(
            self, {"id": number, "type": kind, "title": "Club", **fields}, owner or user(500)
        )

    async def search(self, text, by=None):
        """An inline query. Gives the results, as the bot sent them."""
        number = len(self._searches)
        self._searches.append(None)
        query = {"id": str(number), "from": by or user(500), "query": text, "offset": ""}
        self.push(inline_query=query)
        await self.until(lambda: self._searches[number] is not None)
        return self._searches[number]

    def push(self, **update):
        if not self._allowed or update.keys() & set(self._allowed):
            self.unconfirmed.append({"update_id": next(self.update_ids), **update})
            self._deliver()
            self.notify()

    def _deliver(self):
        while self.deliverer and self.unconfirmed:
            self.deliverer.add(self.unconfirmed.popleft())

    def fail(self, method, refusal, *, times=1, **when):
        """Answer the next calls that have the fields in `when` with a refusal or a raw response."""
        self._faults.append(_Fault(method, when, times, refusal))

    def answer(self, method, result):
        """Give the next such call this result."""
        self.fail(method, web.json_response({"ok": True, "result": result}))

    def hold(self, method, **when):
        """Leave the next such call hanging until the returned event is set."""
        self.fail(method, release := asyncio.Event(), **when)
        return release

    async def until(self, condition, seconds=PATIENCE):
        """Wait for something that a request of the bot's brings about."""
        async with asyncio.timeout(seconds):
            while not condition():
                await self._changed.wait()

    def notify(self):
        self._changed.set()
        self._changed.clear()

    async def _serve(self, request):
        if request.path.startswith("/file/"):
            content = self.files.get(request.path.removeprefix(f"/file/bot{self.token}/documents/"))
            return web.Response(body=content, status=404 if content is None else 200)
        token, _, method = request.path.removeprefix("/bot").partition("/")
        fields = {**request.query, **await request.post()}
        for name in fields.keys() & _JSON_FIELDS:
            fields[name] = json.loads(fields[name])
        self.calls[method].append(fields)
        self.notify()
        try:
            if token != self.token:
                raise RefusalError(401, "Unauthorized")
            if method not in self._METHODS:
                raise RefusalError(404, "Not Found")
            if isinstance(raw := await self._fault(method, fields), web.Response):
                return web.Response(status=raw.status, body=raw.body)
            result = await self._METHODS[method](self, **fields)
            return web.json_response({"ok": True, "result": result})
        except RefusalError as refusal:
            self.refusals.append(refusal.answer["description"])
            return web.json_response(refusal.answer, status=refusal.answer["error_code"])
        finally:
            self.notify()

    async def _fault(self, method, fields):
        for fault in self._faults:
            if fault.times and fault.method == method and fault.when.items() <= fields.items():
                fault.times -= 1
                if isinstance(fault.outcome, Exception):
                    raise fault.outcome
                if isinstance(fault.outcome, asyncio.Event):
                    await fault.outcome.wait()
                return fault.outcome
        return None

    async def _get_me(self):
        return {**BOT, "can_read_all_group_messages": not self.privacy}

    async def _set_webhook(self, url, secret_token="", max_connections=40, allowed_updates=None):
        # As a self-hosted server does, it takes plain HTTP too.
        if not url.startswith(("https://", "http://127.0.0.1")):
            raise bad_request("bad webhook: An HTTPS URL must be provided for webhook")
        self.webhook, self._allowed = url, allowed_updates
        self.deliverer = self.deliverer or Deliverer(self, url, secret_token, int(max_connections))
        self.deliverer.url, self.deliverer.secret = url, secret_token
        self._deliver()
        return True

    async def _get_webhook_info(self):
        fields = {"has_custom_certificate": False, "pending_update_count": len(self.unconfirmed)}
        return {"url": self.webhook, **fields, **self.webhook_info}

    async def _delete_webhook(self, drop_pending_updates="false"):
        self.webhook = ""
        if deliverer := self.deliverer:
            self.deliverer = None
            self.unconfirmed.extend(chain.from_iterable(deliverer.queues.values()))
            await deliverer.aclose()
        if json.loads(drop_pending_updates):
            self.unconfirmed.clear()
        return True

    async def _get_updates(self, offset=0, limit=100, allowed_updates=None, **fields):
        if self.webhook:
            raise RefusalError(409, "Conflict: can't use getUpdates method while webhook is active")
        if allowed_updates is not None:
            self._allowed = allowed_updates
        previous, self._last_poll = self._last_poll, (offset, time.monotonic())
        poll = self._last_poll
        if offset == previous[0] and poll[1] - previous[1] < 0.5:
            limit = 1

        def ready():
            while self.unconfirmed and self.unconfirmed[0]["update_id"] < offset:
                self.unconfirmed.popleft()
                self.notify()
            return self.unconfirmed or self._last_poll is not poll

        with suppress(TimeoutError):
            await self.until(ready, min(fields.get("timeout", 0), 50))
        if self._last_poll is not poll:
            raise RefusalError(409, "Conflict: terminated by other getUpdates request")
        return list(islice(self.unconfirmed, min(limit, 100)))

    async def _send(self, chat_id, **fields):
        chat = self._chat(chat_id)
        if self.flood_limits:
            self._check_flood(chat_id)
        message = chat.receive(fields)
        for counted in (None, chat_id):
            self._sent_at[counted].append(time.monotonic())
        return message

    def _check_flood(self, chat_id):
        # "About 30 a second" leaves room for requests that were bunched up on the way.
        limits = [(None, 30, 0.75), (chat_id, 3, 3), *([(chat_id, 20, 60)] if chat_id < 0 else [])]
        for counted, most, seconds in limits:
            times = self._sent_at[counted]
            if len(times) >= most and (left := times[-most] + seconds - time.monotonic()) > 0:
                raise too_many_requests(int(left) + 1)

    async def _send_chat_action(self, chat_id, **fields):
        return bool(self._chat(chat_id))

    async def _answer_callback_query(self, callback_query_id, **fields):
        if self.presses.get(callback_query_id) is not False:
            raise bad_request(
                "query is too old and response timeout expired or query ID is invalid"
            )
        self.presses[callback_query_id] = True
        return True

    async def _set_my_commands(self, commands, language_code="", scope=None):
        for entry in commands:
            name = entry["command"]
            if not (name.isascii() and name == name.lower() and 1 <= len(name) <= 32):
                raise bad_request("BOT_COMMAND_INVALID")
            if not 1 <= len(entry["description"]) <= 256:
                raise bad_request("BOT_COMMAND_DESCRIPTION_INVALID")
        menu = {entry["command"]: entry["description"] for entry in commands}
        self._menus_of(scope)[language_code] = menu
        return True

    async def _delete_my_commands(self, language_code="", scope=None):
        self._menus_of(scope).pop(language_code, None)
        return True

    def _menus_of(self, scope):
        if scope and "chat_id" in scope:
            return self.menus[self._chat(scope["chat_id"]).id]
        return self.menus[scope["type"] if scope else "default"]

    async def _answer_inline_query(self, inline_query_id, results, **fields):
        if len(results) > 50 or len({result["id"] for result in results}) < len(results):
            raise bad_request("RESULTS_TOO_MUCH")
        for result in results:
            check_content(result["input_message_content"]["message_text"], None, [])
        self._searches[int(inline_query_id)] = results
        return True

    async def _get_file(self, file_id):
        if file_id not in self.files:
            raise bad_request("invalid file_id")
        path = f"documents/{file_id}"
        if self.local_folder:
            path = self.local_folder / file_id
            path.write_bytes(self.files[file_id])
        elif len(self.files[file_id]) > 20 * 2**20:
            raise bad_request("file is too big")
        return {"file_id": file_id, "file_unique_id": file_id, "file_path": str(path)}

    async def _get_chat_member(self, chat_id, user_id):
        if user_id == self._chat(chat_id).owner["id"]:
            return {"status": "creator", "user": user(user_id), "is_anonymous": False}
        if user_id in self._chat(chat_id).admins:
            return {"status": "administrator", "user": user(user_id)}
        return {"status": "member", "user": user(user_id)}

    async def _get_chat_administrators(self, chat_id):
        chat = self._chat(chat_id)
        return [await self._get_chat_member(chat_id, n) for n in {chat.owner["id"], *chat.admins}]

    def _chat(self, chat_id):
        if chat_id not in self.chats:
            raise bad_request("chat not found")
        if refusal := self.chats[chat_id].refusal:
            raise refusal
        return self.chats[chat_id]

    _METHODS = {  # noqa: RUF012
        "getMe": _get_me,
        "setWebhook": _set_webhook,
        "getWebhookInfo": _get_webhook_info,
        "deleteWebhook": _delete_webhook,
        "getUpdates": _get_updates,
        "sendMessage": _send,
        "sendPhoto": _send,
        "sendVideo": _send,
        "sendDocument": _send,
        "getFile": _get_file,
        "answerInlineQuery": _answer_inline_query,
        "deleteMyCommands": _delete_my_commands,
        "sendChatAction": _send_chat_action,
        "answerCallbackQuery": _answer_callback_query,
        "setMyCommands": _set_my_commands,
        "getChatMember": _get_chat_member,
        "getChatAdministrators": _get_chat_administrators,
    }


def too_many_requests(seconds):
    return RefusalError(429, f"Too Many Requests: retry after {seconds}", retry_after=seconds)
