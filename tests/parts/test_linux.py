import os
import subprocess
import sys

import pytest

from edge_tutor import linux
from edge_tutor.problem import Problem

IMPORT_AND_WATCH = """
import os, sys

def watch(event, arguments):
    if event in ("open", "os.listdir", "os.scandir") and str(arguments[0]).startswith("/proc"):
        print(arguments[0])

sys.addaudithook(watch)
del os.sched_getaffinity
import edge_tutor, edge_tutor.cli.main
open("/proc/version").close()  # shows that the hook sees
"""
AVX_512 = {"avx2", "avx512f", "avx512cd", "avx512vl", "avx512dq", "avx512bw"}


def printed_by(code):
    return subprocess.run([sys.executable, "-c", code], stdout=subprocess.PIPE, text=True, check=True).stdout


def test_importing_the_package_and_its_command_line_opens_nothing_in_proc():
    assert printed_by(IMPORT_AND_WATCH) == "/proc/version\n"


@pytest.mark.parametrize(
    ("flags", "chosen", "expected"),
    [(AVX_512, None, "AVX512"), (AVX_512 - {"avx512bw"}, None, None), (AVX_512, "AVX2", "AVX2")],
)
def test_ctranslate2_is_told_of_avx_512_before_a_model_loads(flags, chosen, expected, monkeypatch, tmp_path):
    from edge_tutor.stt.whisper import Whisper

    told = []

    def load(*_, **__):
        told.append(os.environ.get("CT2_FORCE_CPU_ISA"))
        raise RuntimeError("no model")

    monkeypatch.setattr(os, "environ", {"CT2_FORCE_CPU_ISA": chosen} if chosen else {})
    monkeypatch.setattr(linux, "processor_flags", lambda: flags)
    monkeypatch.setattr("ctranslate2.models.Whisper", load)
    with pytest.raises(Problem):
        Whisper(tmp_path, 1)
    assert told == [expected]
