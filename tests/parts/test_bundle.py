"""Makes a real bundle, with small models and the dependencies that are here already, and installs it."""

import configparser
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from dataclasses import replace
from importlib.metadata import Distribution, distribution, version
from pathlib import Path
from zipfile import ZipFile

import pytest

from edge_tutor.config.settings import Settings
from edge_tutor.deploy import llama_builds, wheels
from edge_tutor.deploy.bundle import bundled_models, write_bundle
from edge_tutor.deploy.installer import compatibility, content, desktop, program
from edge_tutor.deploy.installer.main import install
from edge_tutor.deploy.installer.manifest import Checksum, Manifest
from edge_tutor.models.catalogue import catalogue
from edge_tutor.models.model_store import ModelStore
from edge_tutor.problem import Problem
from tests.support.packaging import DEPENDENCIES

LESSON = "title: Monday\nitems:\n  - ask: What is 2 plus 2?\n    answer: 4\n"
WEIGHTS = "models/tiny@0123abcd/model.gguf"


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def package(folder, name, files):
    about = f"{name.replace('-', '_')}-1.dist-info"
    files |= {f"{about}/METADATA": f"Name: {name}\nVersion: 1\n", f"{about}/WHEEL": "Tag: py3-none-any\n"}
    write(folder, files | {f"{about}/RECORD": "".join(f"{file},,\n" for file in files)})
    return Distribution.at(folder / about)


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    """Its packages are the test run's own, but for the engines that are slow to load."""
    folder = tmp_path_factory.mktemp("maker")
    own = {
        "lessons/what?.yaml": LESSON,
        "log.db": "a child's words",
        "settings.yaml": "converser_key: secret",
    }
    write(folder, {WEIGHTS: "weights"} | {f"home/{name}": text for name, text in own.items()})
    rest = {"rest.pth": DEPENDENCIES, "faster_whisper.py": "", "onnxruntime.py": "", "piper.py": ""}
    packages = [distribution("edge-tutor"), package(folder, "llama-cpp-python", rest)]
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("EDGE_TUTOR_HOME", str(folder / "home"))
        write_bundle(folder / "bundle", packages, [(folder / WEIGHTS).parent])
    return folder / "bundle"


@pytest.fixture
def stick(made, tmp_path):
    """As FAT leaves a copy: with no modes and no times."""
    return shutil.copytree(made, tmp_path / "MY STICK", copy_function=shutil.copyfile)


@pytest.fixture(autouse=True)
def user(tmp_path, monkeypatch):
    folder = tmp_path / "class 2"
    (folder / "Desktop").mkdir(parents=True)
    for name in [name for name in os.environ if name.startswith(("XDG_", "EDGE_TUTOR_", "SUDO_"))]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", str(folder))
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}:{os.environ['PATH']}")
    return folder


def run_installer(stick, *options):
    done = subprocess.run(["sh", stick / "install.sh", *options], capture_output=True, text=True)
    assert "Traceback" not in done.stderr, done.stderr
    return done


def launched_by(entry):
    parser = configparser.ConfigParser(interpolation=None)
    assert parser.read(entry)
    return shlex.split(parser["Desktop Entry"]["Exec"])


def test_a_bundle_is_plain_files_all_listed_and_holds_nothing_private(made):
    paths = [path for path in made.rglob("*") if not path.is_dir()]
    names = {str(path.relative_to(made)) for path in paths}
    assert names == {*Manifest.read(made).files, "install.sh", "manifest.json"}
    assert not any(path.is_symlink() for path in paths)
    assert all(re.fullmatch(r"[\w@.+/-]+", name) for name in names)
    with ZipFile(made / "own-lessons.zip") as archive:
        assert archive.namelist() == ["lessons/what?.yaml"]


def test_it_installs_and_installing_again_repairs_and_keeps_the_data(stick, user):
    data, autostart = user / ".local/share", user / ".config/autostart/edge-tutor.desktop"
    weights = data / WEIGHTS.replace("models", "edge-tutor-models")
    assert run_installer(stick, "--start-at-boot").returncode == 0
    earlier_python = Path(launched_by(user / "Desktop/edge-tutor.desktop")[0])
    assert earlier_python.exists()
    write(data / "edge-tutor", {"log.db": "progress", "lessons/what?.yaml": LESSON.replace("Mon", "Tues")})
    weights.write_text("weighty")

    again = run_installer(stick)
    assert again.returncode == 0 and "Kept this machine's lessons/what?.yaml" in again.stdout
    shutil.rmtree(stick)
    assert (data / "edge-tutor/log.db").read_text() == "progress" and weights.read_text() == "weights"
    python, *_, option = launched_by(autostart)
    assert Path(python).exists() and option == "--full-screen" and not earlier_python.exists()
    assert "Tuesday" in (data / "edge-tutor/lessons/what?.yaml").read_text()
    shown = subprocess.check_output([user / ".local/bin/edge-tutor", "lessons", "show", "what?"], text=True)
    assert "What is 2 plus 2?" in shown

    assert not desktop.set_start_at_boot(Path(python), False) and not autostart.exists()


@pytest.mark.parametrize("name", [WEIGHTS, "own-lessons.zip", "installer.pyz", "manifest.json"])
@pytest.mark.parametrize("harm", [Path.unlink, lambda path: path.write_bytes(path.read_bytes()[::-1])])
def test_a_damaged_file_is_named_before_anything_is_written(stick, user, name, harm):
    harm(stick / name)
    done = run_installer(stick)
    assert done.returncode == 1 and name in done.stderr and "Copy the whole folder again" in done.stderr
    assert not (user / ".local").exists()


def test_a_machine_with_another_python_is_told_which_it_needs(stick, tmp_path, monkeypatch):
    (tools := tmp_path / "bin").mkdir()
    for name in ("sh", "dirname", "sha256sum"):
        (tools / name).symlink_to(shutil.which(name))
    write(tools, {"python3": '#!/bin/sh\n[ "$1" = -V ] && echo Python 3.9.2 || echo 3.9\n'})
    (tools / "python3").chmod(0o755)
    monkeypatch.setenv("PATH", str(tools))
    done = run_installer(stick)
    assert (
        done.returncode == 1
        and f"needs Python {compatibility.PYTHON}, and this machine has Python 3.9.2" in done.stderr
    )


@pytest.mark.parametrize(
    ("change", "told"),
    [
        ({"version": 2}, "from another Edge Tutor"),
        ({"architecture": "riscv64"}, "for Linux on riscv64"),
        ({"python": "3.99"}, "needs Python 3.99"),
        ({"llama_builds": {"wheels/llama.whl": ["avx9000"]}}, "newer processor: this one lacks avx9000"),
        ({"program_bytes": 10**18}, "Make room"),
        ({"files": {"../secret": {"size": 0, "sha256": ""}}}, "outside the bundle"),
        ({"files": 7}, "missing or damaged"),
    ],
)
def test_a_bundle_that_does_not_fit_is_refused(made, tmp_path, user, change, told):
    write(tmp_path, {"manifest.json": json.dumps(json.loads((made / "manifest.json").read_text()) | change)})
    with pytest.raises(Problem, match=told):
        install(tmp_path)
    assert not (user / ".local").exists()


@pytest.mark.parametrize(
    ("engine", "told"),
    [("import os; os.kill(os.getpid(), 4)", "too old"), ("raise OSError('no GLIBC_9')", "no GLIBC_9.*glibc")],
)
def test_engines_that_do_not_load_leave_the_earlier_install_alone(stick, tmp_path, user, engine, told):
    wheel = wheels.pack(package(tmp_path, "llama-cpp-python", {"llama_cpp.py": engine}), stick / "wheels")
    manifest = Manifest.read(stick)
    replace(manifest, files=manifest.files | {f"wheels/{wheel.name}": Checksum.of(wheel)}).write(stick)
    write(user, {".local/bin/edge-tutor": "earlier", ".local/share/edge-tutor-program/release-a/file": ""})
    with pytest.raises(Problem, match=told):
        install(stick)
    assert (user / ".local/bin/edge-tutor").read_text() == "earlier"
    assert [path.name for path in user.glob(".local/share/*/release-*")] == ["release-a"]


def test_a_release_stays_while_a_tutor_runs_from_it(tmp_path):
    for name in ("old", "running", "new"):
        (tmp_path / f"release-{name}").mkdir()
    python = program.python_of(tmp_path / "release-running")
    with subprocess.Popen([python], executable="cat", stdin=subprocess.PIPE, stdout=subprocess.PIPE) as tutor:
        os.write(tutor.stdin.fileno(), b"started\n")
        tutor.stdout.readline()
        assert program.remove_earlier(tmp_path / "release-new")
    assert {path.name for path in tmp_path.glob("release-*")} == {"release-running", "release-new"}


def test_a_newer_bundle_updates_the_lessons_that_nobody_changed(tmp_path, home):
    def bring(text):
        with ZipFile(tmp_path / "own-lessons.zip", "w") as archive:
            for name in ("lessons/a.yaml", "lessons/b.yaml"):
                archive.writestr(name, text)
        return content.add_own_files(tmp_path, home, tmp_path / "record.json")

    assert bring("first") == []
    (home / "lessons/b.yaml").write_text("mine")
    assert bring("second") == ["lessons/b.yaml"]
    assert [path.read_text() for path in sorted(home.glob("lessons/*"))] == ["second", "mine"]


def test_each_processor_gets_the_quickest_build_that_it_runs(made):
    avx2 = llama_builds.PORTABLE_INSTRUCTIONS
    info = "CPU : SSE3 = 1 | AVX2 = 1 | AVX512 = 1 | AVX512_VBMI = 0 | OPENMP = 1 | "
    native = llama_builds.native_instructions(info, {"avx2", "gfni", "hypervisor", "amx_int8"})
    assert native == {"pni", "avx2", "avx512f", "gfni"}
    alone = replace(Manifest.read(made), llama_builds={"wheels/a": sorted(native)})
    both = replace(alone, llama_builds=alone.llama_builds | {"portable/a": sorted(avx2)})
    assert [compatibility.quickest_build(both, flags) for flags in (avx2 | native, avx2)] == [
        "wheels/a",
        "portable/a",
    ]
    with pytest.raises(Problem, match=r"lacks avx512f, gfni.*--portable"):
        compatibility.quickest_build(alone, avx2)
    with pytest.raises(Problem, match=r"lacks avx2.*on one as old"):
        compatibility.quickest_build(both, avx2 - {"avx2"})


@pytest.mark.skipif(os.uname().machine != "x86_64", reason="the portable build is for x86")
def test_a_portable_build_is_taken_from_the_cache_and_a_new_bundle_replaces_the_old(stick, tmp_path, user):
    write(user / f".cache/edge-tutor/llama-{version('llama-cpp-python')}-avx2", {"llama.whl": "portable"})
    write(stick, {"notes.txt": "a teacher's"})
    write_bundle(stick, [package(tmp_path, "llama-cpp-python", {})], [], llama_builds.portable_wheel())
    manifest = Manifest.read(stick)
    manifest.check_files(stick)
    assert compatibility.quickest_build(manifest, llama_builds.PORTABLE_INSTRUCTIONS) == "portable/llama.whl"
    assert (stick / "notes.txt").exists() and not (stick / WEIGHTS).exists()


def test_a_folder_of_other_things_is_not_written_to(tmp_path):
    write(tmp_path, {WEIGHTS: "someone's"})
    with pytest.raises(Problem, match="Name a new folder"):
        write_bundle(tmp_path, [], [])
    assert (tmp_path / WEIGHTS).exists()


def test_current_models_are_carried_and_a_damaged_one_is_not(tmp_path):
    settings = Settings(models=tmp_path / "models", deeper="none")
    model_store = ModelStore(settings)
    current = [
        model_store.made(name, entry.identity, lambda folder: None) for name, entry in catalogue().items()
    ]
    for folder, entry in zip(current, catalogue().values(), strict=True):
        (folder / "weights").touch()
        os.truncate(folder / "weights", entry.prepared_mb * 10**6)
    heads, *_ = (
        model_store.made(name, "other", lambda folder: None) for name in ("heads", "prompts", "ljspeech")
    )
    assert set(bundled_models(settings)) == {*current, heads}
    os.truncate(current[0] / "weights", 10)
    with pytest.raises(Problem, match="is damaged"):
        bundled_models(settings)


def test_what_the_tutor_needs_is_followed_through_and_the_test_tools_stay_behind():
    names = {each.name.lower().replace("_", "-") for each in wheels.needed_by("edge-tutor")}
    assert {"edge-tutor", "llama-cpp-python", "pydantic-core", "docopt"} <= names and "pytest" not in names
