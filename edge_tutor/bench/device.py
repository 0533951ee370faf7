"""What a run was measured on."""

import os
import platform
import re
from importlib.metadata import version
from typing import get_args

import llama_cpp

from edge_tutor import linux
from edge_tutor.config.settings import REMOTE_ROLES, Settings
from edge_tutor.models.catalogue import Role
from edge_tutor.models.model_store import ModelStore

_PACKAGES = ("edge-tutor", "llama-cpp-python", "ctranslate2", "onnxruntime", "piper-tts")
# Only those that bear on speed: a report is for passing on, so it names no child, folder or server.
_SETTINGS = ("profile", "threads", "close_window_s", "gpu_layers", "adapters", "branches", "voice_speed")


def described(settings: Settings) -> dict[str, dict[str, str]]:
    model_store = ModelStore(settings)
    linux.enable_avx_512()
    instructions = re.findall(r"(\w+) = 1", llama_cpp.llama_print_system_info().decode())
    local = {role: model_store.for_role(role).identity for role in get_args(Role) if settings.uses(role)}
    remote = [role for role in REMOTE_ROLES if settings.has_agreed and getattr(settings, f"{role}_url")]
    return {
        "hardware": {
            "processor": linux.processor_name(),
            "cores": str(linux.usable_cores()),
            "memory": f"{linux.memory_mb()} MB",
            "system": f"{platform.system()} {platform.release()} on {platform.machine()}",
        },
        "build": {"python": platform.python_version(), "llama.cpp flags": " ".join(instructions)}
        | {"CTranslate2 kernels": os.environ.get("CT2_FORCE_CPU_ISA", "its own choice")}
        | {name: version(name) for name in _PACKAGES},
        "models": local | {f"remote {role}": getattr(settings, f"{role}_model") for role in remote},
        "settings": {name: str(getattr(settings, name)) for name in _SETTINGS},
    }
