"""Where an unfinished training stands, kept beside its destination so that it can go on."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
from msgspec import Struct
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from core.errors import SetupError

Arrays = list[NDArray[Any]]


class Check(Struct, frozen=True):
    step: int
    training: float
    """The loss per token since the check before."""
    checked: float
    """The loss per token on the pairs kept for checking."""


class Standing(Struct):
    step: int = 0
    seconds: float = 0
    checks: list[Check] = []


class Checkpoint(Struct, frozen=True):
    path: Path
    fingerprint: str
    """Of the corpus, the design and the seed. A file left by any other training is ignored."""

    def write(self, standing: Standing, current: Arrays, best: Arrays) -> None:
        notes = {
            "fingerprint": self.fingerprint,
            "standing": msgspec.json.encode(standing).decode(),
        }
        partial = self.path.with_suffix(".partial")
        try:
            partial.touch(0o600)
            partial.write_bytes(save(named(current, "current") | named(best, "best"), notes))
            partial.replace(self.path)
        except OSError as error:
            raise SetupError(f"cannot write {self.path}: {error.strerror}") from None

    def read(self) -> tuple[Standing, Arrays, Arrays] | None:
        try:
            with safe_open(self.path, "numpy") as file:
                notes = file.metadata() or {}
                arrays = {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118
        except OSError, SafetensorError:
            return None
        if notes.get("fingerprint") != self.fingerprint:
            return None
        standing = msgspec.json.decode(notes["standing"], type=Standing)
        return standing, listed(arrays, "current"), listed(arrays, "best")

    def remove(self) -> None:
        self.path.unlink(missing_ok=True)


def named(arrays: Sequence[NDArray[Any]], prefix: str = "weight") -> dict[str, NDArray[Any]]:
    return {f"{prefix}.{at:03}": np.array(array, order="C") for at, array in enumerate(arrays)}


def listed(arrays: dict[str, NDArray[Any]], prefix: str = "weight") -> Arrays:
    return [arrays[name] for name in sorted(arrays) if name.startswith(prefix)]
