import random
import sqlite3
from contextlib import closing

import pytest

from edge_tutor.storage.cache import Cache

VALUE = random.Random(0).randbytes(50_000)


def test_it_keeps_within_its_size_by_dropping_what_was_used_least_lately(home):
    with closing(Cache(home / "cache.db", 500_000)) as cache:
        for number in range(40):
            cache.put(VALUE, "sound", str(number))
            assert cache.get("sound", "0") == VALUE
        assert cache.get("sound", "39") and not cache.get("sound", "1") and not cache.get("sound0")
    assert sum(file.stat().st_size for file in home.iterdir()) <= 500_000


@pytest.mark.parametrize("seed", range(20))
def test_a_damaged_file_never_gives_a_wrong_value_and_is_rebuilt_without_a_word(home, seed, capfd):
    path, chance = home / "cache.db", random.Random(seed)
    with closing(Cache(path)) as cache:
        for number in range(5):
            cache.put(VALUE, str(number))
    whole = path.read_bytes()
    at = chance.randrange(30_000 if seed % 2 else len(whole))
    path.write_bytes(whole[:at] + chance.randbytes(3000) + whole[at + 3000 :] * (seed % 5 > 0))
    with closing(Cache(path)) as cache:
        assert {cache.get(str(number)) for number in range(5)} <= {VALUE, None}
        for _ in range(2):
            cache.put(b"new", "key")
        assert cache.get("key") == b"new" and cache.is_on_disk
    assert capfd.readouterr() == ("", "")


def test_another_releases_cache_is_begun_again(home):
    with closing(sqlite3.connect(home / "cache.db")) as database:
        database.executescript("CREATE TABLE entries (other); PRAGMA user_version = 99")
    with closing(Cache(home / "cache.db")) as cache:
        cache.put(b"new", "key")
        assert cache.get("key") == b"new"


def test_with_nowhere_to_save_it_works_in_memory(home):
    (home / "file").touch()
    with closing(Cache(home / "file" / "cache.db")) as cache:
        cache.put(b"new", "key")
        assert cache.get("key") == b"new" and not cache.is_on_disk
