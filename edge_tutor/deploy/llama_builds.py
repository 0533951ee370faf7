"""Which instructions a build of llama.cpp needs, and the portable build."""

import os
import platform
import re
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from edge_tutor.problem import Problem

PACKAGE = "llama-cpp-python"
PORTABLE_INSTRUCTIONS = {"pni", "ssse3", "sse4_2", "avx", "avx2", "bmi2", "f16c", "fma"}

# From llama.cpp's names to Linux's.
_FLAGS = {
    name: name.lower()
    for name in ("SSSE3", "AVX", "AVX2", "AVX_VNNI", "F16C", "FMA", "BMI2", "AVX512_VNNI", "AVX512_BF16")
} | {
    "SSE3": "pni",
    "AVX512": "avx512f",
    "AVX512_VBMI": "avx512vbmi",
    "AMX_INT8": "amx_int8",
    "NEON": "asimd",
    "FP16_VA": "asimdhp",
    "DOTPROD": "asimddp",
    "MATMUL_INT8": "i8mm",
    "SVE": "sve",
    "SME": "sme",
}
# A native build also holds whatever the compiler chose, such as GFNI, which llama.cpp does not name.
_COMPILERS_CHOICE = re.compile(
    r"sse4.*|avx.*|bmi.|fma4?|f16c|gfni|movbe|popcnt|abm|xop|tbm|asimd.*|sve.*|fphp|bf16|atomics|i?lrcpc"
)
_PORTABLE_OPTIONS = "-DGGML_NATIVE=OFF -DLLAVA_BUILD=OFF " + " ".join(
    f"-DGGML_{name}=ON" for name in ("SSE42", "AVX", "AVX2", "BMI2", "F16C", "FMA")
)


def named_instructions(system_info: str) -> set[str]:
    return {_FLAGS[name] for name in re.findall(r"(\w+) = 1\b", system_info) if name in _FLAGS}


def native_instructions(system_info: str, builders_flags: set[str]) -> set[str]:
    return named_instructions(system_info) | set(filter(_COMPILERS_CHOICE.fullmatch, builders_flags))


def portable_wheel() -> Path:
    """Built once, for any x86 processor with AVX2."""
    if platform.machine() != "x86_64":
        raise Problem("The portable build is for x86 only. Make the bundle on the oldest of the machines.")
    folder = user_cache_path("edge-tutor", ensure_exists=True) / f"llama-{version(PACKAGE)}-avx2"
    with FileLock(f"{folder}.lock"):
        if not any(folder.glob("*.whl")):
            _build(folder)
    return next(folder.glob("*.whl"))


def _build(folder: Path) -> None:
    if not shutil.which(os.environ.get("CXX", "c++")):
        raise Problem("The portable build needs a C++ compiler. Run: sudo apt install build-essential")
    print("Building a portable llama.cpp. This happens once, and takes up to 15 minutes.", file=sys.stderr)
    # The date silently leaves the vector instructions out, and the flags could let newer ones in.
    unwanted = ("SOURCE_DATE_EPOCH", "CFLAGS", "CXXFLAGS")
    variables = {name: value for name, value in os.environ.items() if name not in unwanted}
    variables |= {"CMAKE_ARGS": _PORTABLE_OPTIONS, "CMAKE_BUILD_PARALLEL_LEVEL": str(os.cpu_count() or 1)}
    unfinished = Path(f"{folder}.unfinished")
    shutil.rmtree(unfinished, ignore_errors=True)
    pip = [sys.executable, "-m", "pip", "wheel", "--no-deps", "--no-cache-dir", "--no-binary", PACKAGE]
    command = [*pip, "--wheel-dir", str(unfinished), f"{PACKAGE}=={version(PACKAGE)}"]
    if subprocess.run(command, env=variables, stdout=sys.stderr).returncode:
        raise Problem(
            "The portable llama.cpp did not build. It needs pip and the network: check the lines above, and "
            "start again."
        )
    unfinished.replace(folder)
