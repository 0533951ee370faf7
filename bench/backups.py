"""Times the start, a backup, a restore and a salvage, for a made-up class of 30 with a year of lessons."""

import os
from contextlib import closing, suppress
from resource import RUSAGE_SELF, getrusage
from tempfile import TemporaryDirectory, TemporaryFile

from class_report import _measure, _time

from edge_tutor.classroom.backups.automatic_backups import check_and_back_up
from edge_tutor.classroom.backups.backup_file import write_backup
from edge_tutor.classroom.backups.restoring import prepared
from edge_tutor.classroom.sign_in import SignIn
from edge_tutor.config.settings import Settings, home
from edge_tutor.storage.damage import Damaged
from edge_tutor.storage.recovery.integrity import check_integrity
from edge_tutor.storage.recovery.salvage import salvage
from edge_tutor.storage.store import Store


def _start() -> None:
    with closing(Store(home() / "log.db", print, even_if_faulty=True)) as store:
        SignIn(store, Settings())


def _back_up_and_restore(store: Store) -> None:
    def restore() -> None:
        with prepared(store, file) as ready:
            ready.apply([])

    before_kb = getrusage(RUSAGE_SELF).ru_maxrss
    _time("Checking it, and the automatic backup", lambda: check_and_back_up(store), 1)
    with TemporaryFile() as file:
        _time("Saving a backup", lambda: write_backup(store, file), 1)
        print(f"  The store is {store.path.stat().st_size >> 20} MB, and its backup {file.tell() >> 20} MB")
        _time("Restoring it", restore, 1)
    print(f"  Peak memory grew by {(getrusage(RUSAGE_SELF).ru_maxrss - before_kb) >> 10} MB")


def main() -> None:
    with TemporaryDirectory() as folder:
        os.environ["EDGE_TUTOR_HOME"] = folder
        with closing(Store(path := home() / "log.db", print)) as store:
            _measure(store, 30)
            _time("Opening the store at the start", _start)
            _back_up_and_restore(store)
        with path.open("r+b") as file:
            file.seek(path.stat().st_size // 8192 * 4096)
            file.write(bytes(4096))
        with closing(Store(path, print)) as store:
            sign_in = SignIn(store, Settings(), lambda _: None)
            with suppress(Damaged):
                check_integrity(store)
            _time("Setting it aside, with one page damaged", sign_in.save, 1)
            _time("Salvaging it", lambda: salvage(store), 1)
            print(f"  {store.database.execute('SELECT count() FROM events').fetchone()[0]:,} events are left")


if __name__ == "__main__":
    main()
