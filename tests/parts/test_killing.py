"""`kill -9` in the middle of lessons."""

import json
import shutil
import signal
import subprocess
import sys
from contextlib import closing

import pytest

from edge_tutor.storage.store import Store
from tests.support.killed_tutor import ITEMS
from tests.support.school import enrol

KILLS = 100


def test_killed_at_random_it_opens_resumes_and_has_every_answer_that_it_responded_to(home, tmp_path):
    with closing(Store(home / "log.db", pytest.fail)) as store:
        ada = enrol(store, "Ada")
    kept, responded_to = [], 0
    command = [sys.executable, "-m", "tests.support.killed_tutor", str(KILLS)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as lives:
        for line in lives.stdout:
            status, told = json.loads(line)
            assert status == -signal.SIGKILL
            # A copy, so that it is the next life which has to recover the files.
            with closing(Store(shutil.copytree(home, tmp_path / "copy") / "log.db", pytest.fail)) as store:
                assert store.database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
                before, kept = kept, [each.answer for each in store.history(ada.id, ["graded"])]
            shutil.rmtree(tmp_path / "copy")

            expected = before + [value for what, value in told if what == "answered"]
            assert kept[: len(expected)] == expected and len(kept) <= len(expected) + 1
            responded_to += len(expected) - len(before)
            if told and (right := [int(each) - 1 for each in before if each != "20"]):
                # The next question, or the one whose praise was cut short.
                assert int(told[0][1]) in (right[-1] - 1, right[-1] % ITEMS, min(right[-1], ITEMS - 1))
            print(file=lives.stdin, flush=True)
    assert lives.returncode == 0 and responded_to > KILLS / 2
