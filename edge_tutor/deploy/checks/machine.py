"""The processor, memory, disk, port and browser."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import webbrowser
from functools import partial

from edge_tutor import linux
from edge_tutor.config.settings import STANDARD_NEEDS_MB, Settings, home
from edge_tutor.deploy.checks.finding import Finding
from edge_tutor.deploy.installer.compatibility import nearest_existing
from edge_tutor.deploy.installer.program import last_error_line
from edge_tutor.deploy.llama_builds import named_instructions
from edge_tutor.deploy.running import running_tutor

_LEAST_FREE_MEMORY_MB = 2200
_LEAST_DISK_MB, _COMFORTABLE_DISK_MB = 50, 500
_QUICK_INSTRUCTIONS = {"avx2", "asimddp"}
_REBUILD = "Install from a bundle made with `--portable`, or from one made on this machine."


def check_processor(settings: Settings) -> Finding:
    trial = subprocess.run([sys.executable, "-m", "edge_tutor.deploy.trial"], capture_output=True, text=True)
    return judge_processor(trial, linux.processor_flags(), linux.usable_cores(), settings.threads)


def judge_processor(
    trial: subprocess.CompletedProcess[str], flags: set[str], cores: int, threads: int
) -> Finding:
    built_for = named_instructions(trial.stdout)
    finding = partial(Finding, "processor", measured={"cores": float(cores)})
    if trial.returncode == -signal.SIGILL or built_for - flags:
        lacking = ", ".join(sorted(built_for - flags)) or "instructions"
        return finding("fault", f"It lacks {lacking} that the engines use.", _REBUILD)
    if trial.returncode:
        detail = f"The engines do not load ({last_error_line(trial)})."
        return finding("fault", detail, "Install Edge Tutor again.")
    if not built_for & _QUICK_INSTRUCTIONS:
        remedy = _REBUILD if flags & _QUICK_INSTRUCTIONS else "Use a newer machine."
        detail = "llama.cpp runs without quick vector instructions, so replies will be slow."
        return finding("warning", detail, remedy)
    if cores < 2:
        return finding(
            "warning", "It has one core, so replies will be slow.", "Use a machine with two or more."
        )
    if threads > cores:
        detail = f"{threads} threads share {cores} cores, so replies will be slow."
        return finding("warning", detail, f"Set threads to {cores}.")
    return finding("ok", f"It has {cores} cores, and the engines load.")


def check_memory(settings: Settings) -> Finding:
    total, free = linux.memory_mb(), linux.memory_mb("MemAvailable")
    if not settings.uses("deeper"):
        detail = f"{free / 1000:.1f} GB is free. The deeper safety check is off, so the tutor misses more."
        return Finding("memory", "warning", detail, "With 3 GB of memory, set profile to standard.")
    is_loaded = free < _LEAST_FREE_MEMORY_MB and running_tutor(settings.port) is not None
    return judge_memory(total, free, is_loaded=is_loaded)


def judge_memory(total_mb: float, free_mb: float, *, is_loaded: bool) -> Finding:
    measured = {"total_mb": total_mb, "free_mb": free_mb}
    detail = f"{free_mb / 1000:.1f} GB of {total_mb / 1000:.1f} GB is free."
    if total_mb < STANDARD_NEEDS_MB:
        remedy = "The default models need 3 GB. Run `edge-tutor tune`, which chooses smaller ones."
        return Finding("memory", "warning", detail, remedy, measured)
    if free_mb < _LEAST_FREE_MEMORY_MB and not is_loaded:
        return Finding("memory", "warning", detail, "Close other programs, or restart the machine.", measured)
    return Finding("memory", "ok", detail, measured=measured)


def check_disk() -> Finding:
    free = shutil.disk_usage(nearest_existing(home())).free // 10**6
    detail, measured = f"{free:,} MB is free for {home()}.", {"free_mb": float(free)}
    if free >= _COMFORTABLE_DISK_MB:
        return Finding("disk", "ok", detail, measured=measured)
    remedy = "Delete files that you do not need, and empty the wastebasket. A full disk saves no lessons."
    return Finding("disk", "fault" if free < _LEAST_DISK_MB else "warning", detail, remedy, measured)


def check_port(settings: Settings) -> Finding:
    try:
        socket.create_server(("127.0.0.1", settings.port)).close()
    except OSError as error:
        if address := running_tutor(settings.port):
            return Finding("port", "ok", f"The tutor is running at {address}")
        remedy = (
            "If the tutor is starting, wait for it. Otherwise close the program that has the port, or set "
            f"port to another number in {home() / 'settings.yaml'}."
        )
        detail = f"Port {settings.port} cannot be used ({os.strerror(error.errno or 0)})."
        return Finding("port", "fault", detail, remedy)
    detail = f"Port {settings.port} is free." if settings.port else "Any free one is taken."
    return Finding("port", "ok", detail)


def check_browser() -> Finding:
    try:
        webbrowser.get()
    except webbrowser.Error:
        remedy = "Install Chromium or Firefox, and check again from the desktop."
        return Finding("browser", "warning", "None was found to show the screen.", remedy)
    return Finding("browser", "ok", "There is one to show the screen.")
