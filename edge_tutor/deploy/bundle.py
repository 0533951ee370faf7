"""Writes a bundle: plain files with plain names, so that a FAT stick keeps all of it."""

import platform
import re
import shutil
import sys
from collections.abc import Sequence
from importlib.metadata import Distribution, version
from pathlib import Path
from typing import get_args
from zipfile import ZIP_DEFLATED, ZipFile

import edge_tutor
from edge_tutor import linux
from edge_tutor.config.settings import Settings, home
from edge_tutor.deploy import llama_builds, wheels
from edge_tutor.deploy.checks.models import damage_in
from edge_tutor.deploy.installer import compatibility
from edge_tutor.deploy.installer.content import flush
from edge_tutor.deploy.installer.manifest import (
    INSTALLER,
    LIBRARIES,
    MANIFEST,
    MODEL_CHECKSUMS,
    MODELS,
    OWN_FILES,
    PORTABLE,
    SCRIPT,
    WHEELS,
    Checksum,
    Manifest,
    sha256_of,
)
from edge_tutor.models.catalogue import PARAPHRASE_MODELS, Role, catalogue
from edge_tutor.models.model_store import ModelStore
from edge_tutor.problem import Problem

_FOLDERS = (WHEELS, PORTABLE, LIBRARIES, MODELS)
_OWN_FOLDERS = ("lessons", "sounds")  # all else in the tutor's home is about children, or about this machine
_INSTALLERS_MODULES = re.compile(r"edge_tutor/(linux|problem|(deploy/)?__init__|deploy/installer/\w+)\.py")
_OPENMP = "libgomp.so.1"  # comes with the compiler, so the other machine may lack it

_CACHES = ("prompts", "timed-voice")  # large, and made again on any machine that needs them


def check_destination(folder: Path) -> None:
    is_free = not folder.exists() or (folder.is_dir() and not any(folder.iterdir()))
    if not (is_free or (folder / INSTALLER).is_file()):
        raise Problem(f"{folder} holds other things. Name a new folder, such as {folder / 'edge-tutor'}.")


def write_bundle(
    folder: Path, packages: Sequence[Distribution], models: Sequence[Path], portable_wheel: Path | None = None
) -> Manifest:
    """Takes the place of any bundle that is there."""
    check_destination(folder)
    try:
        _clear(folder)
        _write_installer(folder / INSTALLER)
        model_files = {
            folder / MODELS / path.relative_to(model.parent): path
            for model in models
            for path in wheels.visible_files(model)
            if path.name != MODEL_CHECKSUMS
        }
        compatibility.check_room(folder, sum(path.stat().st_size for path in model_files.values()))
        print(f"Packing {len(packages)} packages.", file=sys.stderr)
        packed = {each.name.replace("_", "-"): wheels.pack(each, folder / WHEELS) for each in packages}
        builds = _add_llama(folder, packed[llama_builds.PACKAGE], portable_wheel)
        print("Copying the models and lessons.", file=sys.stderr)
        for target, source in model_files.items():
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, target)
        _write_own_files(folder / OWN_FILES)
        return _seal(folder, builds, sum(map(_unpacked_size, packed.values())))
    except OSError as error:
        raise Problem(
            f"Could not write the bundle in {folder}: {error}. Check that its disk is in, can be written to "
            "and has 2 GB free, and start again."
        ) from None


def _clear(folder: Path) -> None:
    (folder / SCRIPT).unlink(missing_ok=True)  # it is written last, so half a bundle cannot be installed
    for name in _FOLDERS:
        shutil.rmtree(folder / name, ignore_errors=True)
    (folder / WHEELS).mkdir(parents=True, exist_ok=True)


def _write_installer(target: Path) -> None:
    package = Path(edge_tutor.__file__).parent
    with ZipFile(target, "w", strict_timestamps=False) as archive:
        for path in sorted(package.rglob("*.py")):
            if _INSTALLERS_MODULES.fullmatch(name := str(path.relative_to(package.parent))):
                archive.write(path, name)
        archive.writestr("__main__.py", "from edge_tutor.deploy.installer.main import main\n\nmain()\n")


def _add_llama(folder: Path, native_wheel: Path, portable_wheel: Path | None) -> dict[str, list[str]]:
    import llama_cpp

    system_info = llama_cpp.llama_print_system_info().decode()
    needed = llama_builds.native_instructions(system_info, linux.processor_flags())
    builds = {f"{WHEELS}/{native_wheel.name}": sorted(needed)}
    if portable_wheel:
        (folder / PORTABLE).mkdir()
        shutil.copyfile(portable_wheel, folder / PORTABLE / portable_wheel.name)
        builds[f"{PORTABLE}/{portable_wheel.name}"] = sorted(llama_builds.PORTABLE_INSTRUCTIONS)
    if loaded := linux.loaded_library(_OPENMP):
        (folder / LIBRARIES).mkdir()
        shutil.copyfile(loaded, folder / LIBRARIES / _OPENMP)
    return builds


def _write_own_files(target: Path) -> None:
    """Zipped, since FAT refuses a name such as "What is half?.yaml"."""
    with ZipFile(target, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        for name in _OWN_FOLDERS:
            for path in wheels.visible_files(home() / name):
                archive.write(path, path.relative_to(home()))


def _unpacked_size(wheel: Path) -> int:
    with ZipFile(wheel) as archive:
        return sum(member.file_size for member in archive.infolist())


def _seal(folder: Path, builds: dict[str, list[str]], program_bytes: int) -> Manifest:
    paths = [folder / INSTALLER, folder / OWN_FILES]
    paths += [path for name in _FOLDERS for path in wheels.visible_files(folder / name)]
    manifest = Manifest(
        release=version(wheels.TUTOR),
        architecture=platform.machine(),
        python=compatibility.PYTHON,
        glibc=platform.libc_ver()[1],
        llama_builds=builds,
        program_bytes=program_bytes,
        files={str(path.relative_to(folder)): Checksum.of(path) for path in paths},
    )
    manifest.write(folder)
    script = (Path(__file__).parent / SCRIPT).read_text().replace("@PYTHON@", compatibility.PYTHON)
    script = script.replace("@INSTALLER_SHA256@", sha256_of(folder / INSTALLER))
    (folder / SCRIPT).write_text(script.replace("@MANIFEST_SHA256@", sha256_of(folder / MANIFEST)))
    for path in (*paths, folder / MANIFEST, folder / SCRIPT):  # the stick may be pulled out at once
        flush(path)
    return manifest


def bundled_models(settings: Settings) -> list[Path]:
    """All that is prepared and current. Settings do not travel, so the default models are prepared too."""
    roles = get_args(Role)
    defaults = {role: Settings.model_fields[role].default for role in roles}
    model_store = ModelStore(as_installed := settings.model_copy(update=defaults))
    for role in filter(as_installed.uses, roles):
        model_store.for_role(role)
    for name in (*PARAPHRASE_MODELS, "john"):  # he is the child in `demo` and `bench`
        model_store.from_catalogue(catalogue()[name])
    current = {name: model_store.folder_for(name, entry.identity) for name, entry in catalogue().items()}
    folders = []
    for folder in sorted(settings.path("models").glob("*@????????")):
        name = folder.name.partition("@")[0]
        if name in _CACHES or current.get(name, folder) != folder:
            continue
        if name in current and (damage := damage_in(folder, catalogue()[name])):
            raise Problem(f"The model {name} is damaged: {damage}. Delete {folder} and start again.")
        folders.append(folder)
    return folders
