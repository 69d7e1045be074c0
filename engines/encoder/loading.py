"""Get the models: from the cache, from the operator's folder, or from the hub."""

import logging
import os
import shutil
from collections.abc import Callable, Sequence
from hashlib import sha256
from pathlib import Path

import numpy as np
from msgspec import Struct

from core.errors import SetupError
from engines.encoder.models import ENGLISH, FORMAT, MULTILINGUAL, WIDTH, Model
from engines.encoder.network import Network
from engines.encoder.vectors import Floats, unit

log = logging.getLogger(__name__)

_HUB_TIMEOUT = 5


class Encoder(Struct, frozen=True):
    multilingual: Network
    english: Network | None = None
    """Better and twice as fast on English, but in a space of its own."""

    def encode(self, texts: Sequence[str], *, keep: bool = False) -> Floats:
        """A unit vector for each text, in one space for all languages.

        `keep` caches the vectors on disk: it is for knowledge, never for users' messages.
        """
        if keep:
            return unit(self.multilingual.stored(texts).astype(np.float32))
        vectors = [self.multilingual.vector(text) for text in texts]
        return np.array(vectors, np.float32).reshape(len(texts), WIDTH)


def load_encoder(cache: Path, folder: Path | None = None) -> Encoder | None:
    """The encoder, or nothing if it has to be downloaded and cannot be."""
    home = cache / f"encoder-{FORMAT}"
    if folder is not None:
        return _from_folder(home, folder)
    multilingual = _from_hub(MULTILINGUAL, home, "ranking goes by words and spelling alone")
    if multilingual is None:
        return None
    return Encoder(multilingual, _from_hub(ENGLISH, home, "English is ranked a little worse"))


def _from_hub(model: Model, home: Path, otherwise: str) -> Network | None:
    try:
        return _load(model, home / f"{model.name}-{model.revision[:12]}", _download)
    except Exception as error:  # The hub's client and the model readers share no base error.
        log.warning(
            "Could not get the sentence encoder %s (%s), so %s. The next start tries again.",
            model.name,
            _first_line(error),
            otherwise,
        )
        return None


def _from_folder(home: Path, folder: Path) -> Encoder:
    """The folder is a copy of the multilingual model, or holds each model's under its name."""
    inner, english = folder / MULTILINGUAL.name, folder / ENGLISH.name
    return Encoder(
        _from_copy(MULTILINGUAL, home, inner if inner.is_dir() else folder),
        _from_copy(ENGLISH, home, english) if english.is_dir() else None,
    )


def _from_copy(model: Model, home: Path, source: Path) -> Network:
    try:
        stats = [(source / name).stat() for name in model.files]
        stamp = sha256(str([(s.st_size, s.st_mtime_ns) for s in stats]).encode()).hexdigest()
        return _load(model, home / f"{model.name}-{stamp[:12]}", lambda *_: source)
    except Exception as error:
        raise SetupError(
            f"cannot load the encoder from {source} ({_first_line(error)}); the folder must hold "
            f"{', '.join(model.files)} from https://huggingface.co/{model.repository}"
        ) from error


def _load(model: Model, target: Path, fetch: Callable[[Model, Path], Path]) -> Network:
    if target.exists():
        try:
            return Network(model, target)
        except ImportError, MemoryError:
            raise
        except Exception:
            log.warning("The converted encoder in %s is damaged; making it again", target)
            shutil.rmtree(target)
    _install(model, target, fetch)
    return Network(model, target)


def _install(model: Model, target: Path, fetch: Callable[[Model, Path], Path]) -> None:
    """`target` appears whole or not at all. Files fetched before an interruption are reused."""
    from filelock import FileLock

    work = target.with_suffix(".partial")
    target.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(target.with_suffix(".lock")):
        if target.exists():
            return
        source = fetch(model, work / "download")
        from engines.encoder.convert import convert

        (converted := work / "converted").mkdir(parents=True, exist_ok=True)
        try:
            convert(model, source, converted)
            converted.rename(target)
        finally:
            shutil.rmtree(work)


def _download(model: Model, folder: Path) -> Path:
    # Plain HTTP goes straight to disk; the Xet client's buffers are sized for large machines.
    os.environ.setdefault("HF_HUB_DISABLE_XET", "1")
    from huggingface_hub import get_hf_file_metadata, hf_hub_download, hf_hub_url

    # A download retries for a long time when there is no network; this asks once.
    probe = hf_hub_url(model.repository, model.files[0], revision=model.revision)
    get_hf_file_metadata(probe, timeout=_HUB_TIMEOUT)
    log.info("Downloading the sentence encoder %s; this happens once", model.name)
    for name in model.files:
        hf_hub_download(model.repository, name, revision=model.revision, local_dir=folder)
    return folder


def _first_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0] or type(error).__name__
