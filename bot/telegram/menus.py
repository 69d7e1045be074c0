"""The command menus: one for everybody, one for groups' admins, and one for each owner."""

import logging
from contextlib import suppress
from functools import partial
from typing import Literal

from telegram import (
    BotCommand,
    BotCommandScope,
    BotCommandScopeAllChatAdministrators,
    BotCommandScopeChat,
)
from telegram.error import TelegramError

from bot.conversation import Conversation
from bot.store.protocol import Records
from bot.telegram.api import Api, reason
from bot.telegram.backoff import until_stored
from bot.vault import Vault
from core.language import DEFAULT_LANGUAGE, LANGUAGES

# The menu with no language is shown to speakers of all the others.
_CODES = {language: None if language == DEFAULT_LANGUAGE else language for language in LANGUAGES}

log = logging.getLogger(__name__)


class Menus:
    def __init__(self, api: Api, conversation: Conversation) -> None:
        self.unmet = set(conversation.owners)
        """Owners who have no menu yet. Telegram takes none until they have written to the bot."""
        self._api = api
        self._conversation = conversation

    async def publish(self, records: Records) -> None:
        try:
            await self._set("member", None)
            await self._set("admin", BotCommandScopeAllChatAdministrators())
        except TelegramError as error:
            log.warning("The command menu could not be published: %s", reason(error))
        for owner in sorted(self.unmet):
            await self.publish_for(owner)
        await until_stored(partial(self._withdraw_from_former_owners, Vault(records)))

    async def publish_for(self, owner: str) -> None:
        try:
            await self._set("owner", BotCommandScopeChat(int(owner)))
            self.unmet.discard(owner)
        except TelegramError:
            log.info("Owner %s gets the owner's menu on writing to the bot", owner)

    async def _set(
        self, audience: Literal["member", "admin", "owner"], scope: BotCommandScope | None
    ) -> None:
        for language, code in _CODES.items():
            commands = [BotCommand(*entry) for entry in self._conversation.menu(language, audience)]
            await self._api.call(
                "setMyCommands", commands=commands, scope=scope, language_code=code
            )

    async def _withdraw_from_former_owners(self, vault: Vault) -> None:
        name, owners = f"menus:{self._api.me.id}", self._conversation.owners
        known = set((await vault.get(name) or b"").decode().split())
        for former in known - owners:
            scope = BotCommandScopeChat(int(former))
            for code in _CODES.values():
                with suppress(TelegramError):
                    await self._api.call("deleteMyCommands", scope=scope, language_code=code)
        if known != owners:
            await vault.put(name, " ".join(owners).encode(), None)
