"""A virtual environment for Pipecat that runs the same native engines as the tutor."""

import os
import subprocess
import sys
import sysconfig
import venv
from importlib.metadata import distribution, requires, version
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from edge_tutor.linux import enable_avx_512
from edge_tutor.problem import Problem

PIPECAT_VERSION = "1.15.0"
_SHARED_ENGINES = ("ctranslate2", "faster-whisper", "onnxruntime", "piper-tts")
# Proxies are left out, and so are the likes of HOST, which would override the server's loopback address.
_INHERITED = ("PATH", "HOME", "LANG", "TMPDIR", "LD_LIBRARY_PATH")
_SET_BY_THE_TUTOR = ("GOMP_SPINCOUNT", "OPENBLAS_NUM_THREADS", "ORT_DISABLE_TELEMETRY", "CT2_FORCE_CPU_ISA")
_KEEP_FREED_MEMORY = {
    "MALLOC_MMAP_THRESHOLD_": str(1 << 30),
    "MALLOC_TRIM_THRESHOLD_": str(2 << 30),
    "MALLOC_ARENA_MAX": "1",
}


def peer_python() -> Path:
    """Installs only if the requirements have changed."""
    folder = user_cache_path("edge-tutor") / f"pipecat-{PIPECAT_VERSION}"
    python, stamp, requirements = folder / "bin" / "python", folder / "installed", _requirements()
    wanted = "\n".join([sys.version, *requirements])
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{folder}.lock"):
        if not (python.exists() and stamp.exists() and stamp.read_text() == wanted):
            print(f"Installing Pipecat into {folder}. This happens once.", file=sys.stderr)
            venv.create(folder, clear=True, symlinks=True, with_pip=True)
            install = [str(python), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
            if subprocess.run([*install, *requirements], stdout=sys.stderr).returncode:
                raise Problem("Pipecat did not install. Check the network and the lines above.")
            stamp.write_text(wanted)
        _link_llama_cpp(folder)
    return python


def peer_variables() -> dict[str, str]:
    enable_avx_512()
    kept = {name: os.environ[name] for name in (*_INHERITED, *_SET_BY_THE_TUTOR) if name in os.environ}
    return kept | _KEEP_FREED_MEMORY | {"HF_HUB_OFFLINE": "1", "LOGURU_LEVEL": "ERROR"}


def _requirements() -> list[str]:
    """Names what llama-cpp-python's server needs but not the package itself, which pip would compile."""
    declared = (line.partition(";") for line in requires("llama-cpp-python") or ())
    return [
        f"pipecat-ai[whisper,piper]=={PIPECAT_VERSION}",
        *(f"{engine}=={version(engine)}" for engine in _SHARED_ENGINES),
        *(needed for needed, _, marker in declared if not marker or "server" in marker),
    ]


def _link_llama_cpp(folder: Path) -> None:
    """Unlike a copy, a link cannot fall behind when the tutor's llama.cpp is built again."""
    link = Path(sysconfig.get_path("purelib", "venv", {"base": str(folder)})) / "llama_cpp"
    link.unlink(missing_ok=True)
    link.symlink_to(str(distribution("llama-cpp-python").locate_file("llama_cpp")))
