"""The flags that the subcommands share."""

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from cyclopts import Parameter
from cyclopts.validators import Number

from bot.modes import Mode
from engines.ranking.choices import RankingName
from engines.theming import ThemeMethod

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
    model: list[Path] | None = None
    """A folder that `govorun train` made. May be repeated."""
    theme_threshold: Annotated[int | None, Parameter(validator=Number(gte=1, lte=100))] = None
    """How well, in percent, a category with no theme must fit one to be given it; 70 by default."""
    theme_method: ThemeMethod | None = None
    """What such a category is compared by; meaning under the learned ranking, otherwise words."""

    def settle(self) -> Settings:
        """Join the flags with the environment, and start logging."""
        from bot import logs
        from bot.settings import read_settings

        flags = asdict(self)
        settings = read_settings(builtin=False if flags.pop("no_builtin") else None, **flags)
        logs.configure(settings.secrets())
        return settings


NO_OPTIONS = Options()
