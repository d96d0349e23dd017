"""Writing a site into a folder that may hold the user's own files."""

import json

import pytest

from unospec._errors import InputError
from unospec._rulebook.publish import MANIFEST, publish


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def listing(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != MANIFEST)
    return {file.relative_to(folder).as_posix(): file.read_text() for file in files}


def test_only_its_own_unchanged_files_are_removed(tmp_path):
    out = write(tmp_path / "out", {"CNAME": "mine", "a/notes.txt": "mine"})
    publish(write(tmp_path / "1", dict.fromkeys(["index", "a/old", "b/old", "edited"], "1")), out)
    write(out, {"edited": "mine"})
    publish(write(tmp_path / "2", {"index": "2"}), out)
    assert listing(out) == {"CNAME": "mine", "a/notes.txt": "mine", "edited": "mine", "index": "2"}
    assert not (out / "b").exists()


@pytest.mark.parametrize("mine", ["index", "a", "index/inside"])
def test_nothing_is_written_when_a_users_file_is_in_the_way(tmp_path, mine):
    out = write(tmp_path / "out", {mine: "mine"})
    with pytest.raises(InputError, match="in the way"):
        publish(write(tmp_path / "1", {"first": "1", "index": "1", "a/page": "1"}), out)
    assert listing(out) == {mine: "mine"}
    assert not (out / MANIFEST).exists()


def test_an_edited_page_is_not_overwritten(tmp_path):
    built, out = write(tmp_path / "1", {"index": "1"}), tmp_path / "out"
    publish(built, out)
    write(out, {"index": "mine"})
    with pytest.raises(InputError, match="in the way"):
        publish(built, out)
    assert listing(out) == {"index": "mine"}


def test_the_manifest_reaches_nothing_outside_the_folder(tmp_path):
    built, out = write(tmp_path / "1", {"index": "1"}), tmp_path / "out"
    publish(built, out)
    digests = json.loads((out / MANIFEST).read_text())["files"]["index"]
    files = {"../1/index": digests, str(built / "index"): digests}
    (out / MANIFEST).write_text(json.dumps({"format": 1, "files": files}))
    publish(built, out)
    assert listing(built) == {"index": "1"}


def test_a_damaged_manifest_is_named(tmp_path):
    out = write(tmp_path / "out", {MANIFEST: "[1"})
    with pytest.raises(InputError, match="list of the site's files"):
        publish(write(tmp_path / "1", {"index": "1"}), out)
