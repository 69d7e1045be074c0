"""The flags that the subcommands share."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from cyclopts import Parameter

from bot.modes import Mode
from engines.ranking.choices import RankingName

if TYPE_CHECKING:
    from bot.settings import Settings


@Parameter(name="*")
@dataclass(frozen=True, kw_only=True)
class Options:
    kb: list[Path] | None = None
    """A knowledge file or folder. May be repeated."""
    no_builtin: Annotated[bool, Parameter(show_default=False)] = False
    """Leave out the shipped small talk."""
    mode: Mode | None = None
    """A new chat's mode; aiml by default."""
    ranking: RankingName | None = None
    """How a question that matches no pattern is ranked; learned by default."""

    def settle(self) -> "Settings":
        """Join the flags with the environment, and start logging."""
        from bot import logs
        from bot.settings import read_settings

        builtin = False if self.no_builtin else None
        settings = read_settings(kb=self.kb, builtin=builtin, mode=self.mode, ranking=self.ranking)
        logs.configure(settings.secrets())
        return settings


NO_OPTIONS = Options()
