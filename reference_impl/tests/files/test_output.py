import errno
import os
import stat
from pathlib import Path

import pytest

from unospec._errors import InputError
from unospec._files.output import atomic_output, create_new, write_text

posix = pytest.mark.skipif(os.name != "posix", reason="needs links, modes and devices")


def test_text_is_utf_8_in_folders_made_for_it(tmp_path):
    write_text(tmp_path / "a" / "b" / "c.txt", "é\n")
    assert [path.read_bytes() for path in (tmp_path / "a" / "b").iterdir()] == [b"\xc3\xa9\n"]


@pytest.mark.parametrize(
    ("failure", "raised"),
    [(OSError(errno.ENOSPC, "No space left"), InputError), (KeyboardInterrupt, KeyboardInterrupt)],
)
@pytest.mark.parametrize("name", ["old.txt", "new/folder/new.txt"])
def test_a_failure_leaves_everything_as_it_was(name, failure, raised, tmp_path):
    (tmp_path / "old.txt").write_text("old")
    with pytest.raises(raised), atomic_output(tmp_path / name) as file:
        file.write("half")
        file.flush()
        raise failure
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("old.txt", "old")]


@pytest.mark.parametrize("write", [write_text, create_new])
@pytest.mark.parametrize(
    ("name", "message"),
    [(".", "a folder"), ("file/below", "cannot write"), ("x" * 300, "cannot write"), ("\0", "NUL")],
)
def test_a_bad_path_is_an_input_error(write, name, message, tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(InputError, match=message):
        write(tmp_path / name, "text")
    assert [path.name for path in tmp_path.iterdir()] == ["file"]


def test_create_new_never_overwrites(tmp_path):
    create_new(tmp_path / "a", "first")
    with pytest.raises(InputError, match="already exists"):
        create_new(tmp_path / "a", "second")
    assert (tmp_path / "a").read_text() == "first"


@posix
def test_a_link_and_its_files_mode_survive(tmp_path):
    (tmp_path / "real").touch(0o600)
    (tmp_path / "link").symlink_to("real")
    write_text(tmp_path / "link", "new")
    assert (tmp_path / "link").is_symlink()
    assert (tmp_path / "real").read_text() == "new"
    assert stat.S_IMODE((tmp_path / "real").stat().st_mode) == 0o600


@posix
def test_a_pipe_is_written_in_place(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with os.fdopen(os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK)) as reader:
        write_text(tmp_path / "pipe", "text")
        assert reader.read() == "text"
    assert (tmp_path / "pipe").is_fifo()


def test_the_file_behind_standard_output_is_added_to(tmp_path, monkeypatch):
    with (tmp_path / "log").open("w") as log:
        monkeypatch.setattr("sys.stdout", log)
        print("before")
        write_text(Path(log.name), "report\n")
        print("after")
    assert (tmp_path / "log").read_text() == "before\nreport\nafter\n"
