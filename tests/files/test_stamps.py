import os
import time

import pytest

from deckforge.files import stamps


@pytest.fixture
def file(tmp_path):
    (path := tmp_path / "art").write_text("old")
    return path


@pytest.fixture
def reads():
    return []


@pytest.fixture
def read(reads):
    return stamps.while_untouched(lambda path: reads.append(path) or path.read_text())


@pytest.fixture
def settle(monkeypatch):
    monkeypatch.setattr(stamps, "_SETTLING_NS", 10**7)
    return lambda: time.sleep(0.03)


def test_an_untouched_file_is_read_once(file, read, reads, settle):
    settle()
    assert ([read(file), read(file)], len(reads)) == (["old", "old"], 1)


def test_a_file_that_was_just_saved_is_read_each_time(file, read, reads):
    assert ([read(file), read(file)], len(reads)) == (["old", "old"], 2)


def test_a_change_that_keeps_the_size_and_the_date_is_seen(file, read, settle):
    settle()
    assert read(file) == "old"
    before = file.stat()
    file.write_text("new")
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))
    settle()
    assert read(file) == "new"


def test_a_deleted_file_is_missed(file, read, settle):
    settle()
    read(file)
    file.unlink()
    with pytest.raises(FileNotFoundError):
        read(file)
