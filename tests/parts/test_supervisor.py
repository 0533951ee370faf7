"""A small program stands in for the tutor, and fails in each way that an engine can."""

import os
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest

PROGRAM = """
import ctypes, os, resource, sys, time
from edge_tutor.deploy import supervisor
from edge_tutor.problem import Problem
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
supervisor.HUNG_AFTER_S = {hung_after_s}
try:
    process = supervisor.supervised()
except Problem as problem:
    sys.exit(str(problem))
print(os.getpid(), process.saved_state.decode(), process.notice, flush=True)
{then}
"""
ONCE = "if not process.notice: process.heartbeat(); process.save_state(b'page 7'); "
CRASH = "ctypes.string_at(0)"


@contextmanager
def running(then, hung_after_s=60):
    command = [sys.executable, "-c", PROGRAM.format(then=then, hung_after_s=hung_after_s)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        yield process


@pytest.mark.parametrize(
    ("fault", "hung_after_s", "cause"),
    [
        (CRASH, 60, "an engine crashed (SIGSEGV)"),
        ("os.kill(os.getpid(), 9)", 60, "memory runs out"),
        ("ctypes.PyDLL(None).sleep(100)", 1, "an engine hung"),  # with Python's lock held
    ],
)
def test_it_starts_again_knowing_where_it_was_and_why(fault, hung_after_s, cause):
    with running(ONCE + fault, hung_after_s) as process:
        _, second = process.stdout.read().splitlines()
    assert "page 7" in second and cause in second and process.returncode == 0


@pytest.mark.parametrize(
    ("then", "lives", "told"),
    [(CRASH, 1, "could not load its models"), (f"process.heartbeat(); {CRASH}", 4, "keeps stopping")],
)
def test_it_gives_up_with_the_cause(then, lives, told):
    with running(then) as process:
        printed, errors = process.communicate()
    assert len(printed.splitlines()) == lives and process.returncode == 1
    assert told in errors and "SIGSEGV" in errors and "doctor" in errors


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_being_told_to_stop_lets_the_tutor_tidy_up(stop):
    then = "try: print('ready', flush=True); time.sleep(100)\nexcept KeyboardInterrupt: print('tidied')"
    with running(then) as process:
        assert [process.stdout.readline() for _ in range(2)][-1] == "ready\n"
        process.send_signal(stop)
        assert process.stdout.read() == "tidied\n"


def test_no_tutor_outlives_its_supervisor():
    with running("time.sleep(100); print('outlived')") as process:
        assert int(process.stdout.readline()) != process.pid
        os.kill(process.pid, signal.SIGKILL)
        assert process.stdout.read() == ""
