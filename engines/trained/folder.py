"""A trained model on disk: `model.json`, and the data files that it lists. None holds code."""

import shutil
from collections.abc import Iterable, Mapping
from hashlib import sha256
from pathlib import Path
from tempfile import mkdtemp
from typing import TYPE_CHECKING

import msgspec
from msgspec import Struct

from core.errors import SetupError

if TYPE_CHECKING:
    from onnxruntime import InferenceSession

MANIFEST = "model.json"


class Manifest(Struct, frozen=True):
    kind: str
    version: int
    """Of that kind's files, and of how texts are made ready for them."""
    files: dict[str, str]
    """Each with its SHA-256."""


class TrainedModel(Struct, frozen=True):
    folder: Path
    manifest: Manifest

    def require_version(self, version: int) -> None:
        if self.manifest.version != version:
            raise SetupError(
                f"{self.folder} holds a model of version {self.manifest.version}, and this "
                f"Govorun reads version {version}; {self._remedy}"
            )

    def read(self, name: str) -> bytes:
        try:
            content = (self.folder / name).read_bytes()
        except OSError as error:
            raise SetupError(f"{self.folder / name}: {error.strerror}; {self._remedy}") from None
        if sha256(content).hexdigest() != self.manifest.files.get(name):
            raise SetupError(f"{self.folder / name} is damaged; {self._remedy}")
        return content

    def session(self, name: str) -> InferenceSession:
        """One of its ONNX graphs, ready to be run from several threads."""
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        return onnxruntime.InferenceSession(self.read(name), options, ["CPUExecutionProvider"])

    @property
    def _remedy(self) -> str:
        return f"run `govorun train {self.manifest.kind}` again"


def read_models(folders: Iterable[Path]) -> dict[str, TrainedModel]:
    """By kind. Nothing but the manifests is read."""
    models: dict[str, TrainedModel] = {}
    for folder in dict.fromkeys(folders):
        if (manifest := _manifest(folder)) is None:
            raise SetupError(f"{folder} is not a folder that `govorun train` made")
        if other := models.get(manifest.kind):
            raise SetupError(f"{other.folder} and {folder} are both {manifest.kind}; name one")
        models[manifest.kind] = TrainedModel(folder, manifest)
    return models


def check_destination(out: Path, kind: str) -> None:
    """Only an earlier model of the same kind is ever replaced. Ask before training starts."""
    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        Path(mkdtemp(dir=out.resolve().parent)).rmdir()
        present = {path.name for path in out.iterdir()} if out.exists() else set()
    except OSError as error:
        raise SetupError(f"cannot write the model to {out}: {error.strerror}") from None
    old = _manifest(out)
    if present - ({MANIFEST, *old.files} if old and old.kind == kind else set()):
        raise SetupError(f"{out} holds files that are not a {kind} model's; name another folder")


def write_model(out: Path, kind: str, version: int, files: Mapping[str, bytes]) -> None:
    """The folder appears whole, and an earlier model is removed only after that."""
    check_destination(out, kind)
    out = out.resolve()
    sums = {name: sha256(content).hexdigest() for name, content in files.items()}
    manifest = msgspec.json.format(msgspec.json.encode(Manifest(kind, version, sums)))
    work = Path(mkdtemp(dir=out.parent, prefix=f".{out.name}-"))
    new, old = work / "new", work / "old"
    try:
        new.mkdir()
        for name, content in {**files, MANIFEST: manifest}.items():
            (new / name).write_bytes(content)
        if out.exists():
            out.rename(old)
        new.rename(out)
    except OSError as error:
        raise SetupError(f"cannot write the model to {out}: {error.strerror}") from None
    finally:
        if old.exists() and not out.exists():
            old.rename(out)
        shutil.rmtree(work)


def _manifest(folder: Path) -> Manifest | None:
    try:
        return msgspec.json.decode((folder / MANIFEST).read_bytes(), type=Manifest)
    except OSError, msgspec.DecodeError:
        return None
