"""What every mode has in common."""

from typing import Protocol

from core.reply import Question, Reply


class Engine(Protocol):
    async def answer(self, question: Question) -> Reply:
        """Propose a reply. Nothing is saved: changes to the chat's memory travel in the reply."""
