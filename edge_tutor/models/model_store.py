"""The folder of prepared models. A model is either whole in its place or not there at all."""

import hashlib
import os
import shutil
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from edge_tutor.config.settings import Settings
from edge_tutor.models.catalogue import CatalogueEntry, Role, catalogue
from edge_tutor.models.download import download, is_intact
from edge_tutor.problem import Problem

_FILE_FOR_RECIPE = {"smollm-q4_0": "model.gguf", "piper": "voice.onnx"}  # any other is a folder
_COPIED_AS = {"piper": ("voice.onnx", "voice.onnx.json"), "onnx": ("model.onnx", "tokenizer.json")}


@dataclass(frozen=True)
class PreparedModel:
    path: Path
    identity: str  # changes when the weights do


class ModelStore:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._folder = settings.path("models")

    def for_role(self, role: Role) -> PreparedModel:
        """The model that the settings put in a role, prepared now if need be."""
        choice = getattr(self._settings, role)
        entries = {name: entry for name, entry in catalogue().items() if role in entry.roles}
        if choice.lower() in entries:
            return self.from_catalogue(entries[choice.lower()])
        path = self._settings.path(role)
        needed, kind = _files_needed(role, path)
        if missing := [file for file in needed if not file.is_file()]:
            raise self._settings.problem(
                role, f"there is no file {missing[0]}. Set {role} to {', '.join(entries)} or {kind}."
            )
        stat = needed[0].stat()
        return PreparedModel(path, f"{path.name} of {stat.st_size} bytes, changed at {stat.st_mtime_ns}")

    def from_catalogue(self, entry: CatalogueEntry) -> PreparedModel:
        folder = self.made(entry.name, entry.identity, lambda target: self._prepare(entry, target))
        return PreparedModel(folder / _FILE_FOR_RECIPE.get(entry.recipe, "."), entry.identity)

    def folder_for(self, name: str, identity: str) -> Path:
        return self._folder / f"{name}@{hashlib.sha256(identity.encode()).hexdigest()[:8]}"

    def made(self, name: str, identity: str, make: Callable[[Path], None]) -> Path:
        """The folder that `make` fills, once, under another name until it is safely on disk."""
        folder = self.folder_for(name, identity)
        if folder.is_dir():
            return folder
        unfinished = folder.with_name(f"{folder.name}.unfinished")
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            with FileLock(self._folder / ".lock"):
                if not folder.is_dir():  # another process may have made it while this one waited
                    shutil.rmtree(unfinished, ignore_errors=True)
                    unfinished.mkdir()
                    make(unfinished)
                    for file in unfinished.iterdir():
                        with file.open("rb") as stream:
                            os.fsync(stream.fileno())
                    unfinished.rename(folder)
                shutil.rmtree(self._downloads(name), ignore_errors=True)
        except OSError as error:
            raise Problem(
                f"Could not prepare {name} in {self._folder}: {error.strerror or error}. Make room there, "
                "or set EDGE_TUTOR_MODELS to another folder, and start again."
            ) from None
        return folder

    def _downloads(self, name: str) -> Path:
        return self._folder / "downloads" / name

    def _prepare(self, entry: CatalogueEntry, target: Path) -> None:
        print(f"Preparing {entry.source} ({entry.licence}). This happens once.", file=sys.stderr)
        if self._settings.model_sources:
            source = self._own_copy(entry)
        else:
            source = self._downloads(entry.name)
            for file in entry.files:
                download(entry, file, source / file.path)
        if entry.recipe in _COPIED_AS:
            for file, name in zip(entry.files, _COPIED_AS[entry.recipe], strict=True):
                shutil.copyfile(source / file.path, target / name)
        elif entry.recipe == "whisper-int8":
            from edge_tutor.models import convert_whisper

            convert_whisper.convert(source, target, entry.adapter_file)
        else:
            from edge_tutor.models import convert_deberta, convert_smollm

            (convert_deberta if entry.recipe == "deberta-int8" else convert_smollm).convert(source, target)

    def _own_copy(self, entry: CatalogueEntry) -> Path:
        source = self._settings.path("model_sources") / entry.source
        for file in entry.files:
            if not is_intact(source / file.path, file):
                raise self._settings.problem(
                    "model_sources",
                    f"{source / file.path} is missing or is not the publisher's file. Copy it from "
                    f"{entry.source} at revision {entry.revision}.",
                )
        return source


def _files_needed(role: Role, path: Path) -> tuple[list[Path], str]:
    if role == "listener":
        return [path / "model.bin", path / "tokenizer.json"], "the folder of a CTranslate2 Whisper model"
    if role == "voice":
        return [path, Path(f"{path}.json")], "a Piper .onnx file that has its .onnx.json beside it"
    return [path], "a .gguf file"
