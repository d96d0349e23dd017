"""Getting Pyodide, which is Python for browsers: from a copy, from the cache, or with npm."""

from __future__ import annotations

import base64
import hashlib
import io
import json
import shutil
import subprocess
import tarfile
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from unospec._errors import InputError, Place, Problem, UnospecError
from unospec._files.data import cache_path

VERSION = "314.0.8"
PACKAGE = f"pyodide@{VERSION}"
FILES = (
    "package.json",
    "pyodide-lock.json",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide.mjs",
    "python_stdlib.zip",
)
_SHA512 = "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
"""What `npm view pyodide@VERSION dist.integrity` prints."""
_ARCHIVE = f"pyodide-{VERSION}.tgz"
_MOST_SECONDS = 180


class Unavailable(UnospecError):
    """Pyodide is not here and cannot be fetched. The message says why."""


def copied_from(folder: Path) -> dict[str, bytes]:
    """The files of an unpacked package, such as node_modules/pyodide."""
    try:
        version = json.loads((folder / "package.json").read_bytes())["version"]
        if version == VERSION:
            return {name: (folder / name).read_bytes() for name in FILES}
        fault = f"it holds version {version}"
    except OSError as error:
        fault = f"cannot read {Path(error.filename or folder).name}"
    except (ValueError, KeyError, TypeError):
        fault = "its package.json names no version"
    hint = f"run `npm install {PACKAGE}`, and name node_modules/pyodide"
    raise InputError(Problem(f"this is not Pyodide {VERSION}: {fault}", Place(str(folder)), hint))


def fetched() -> dict[str, bytes]:
    """The package's files. It is downloaded once for each user. Raises Unavailable."""
    archive = b""
    with suppress(OSError, RuntimeError):
        archive = cache_path(_ARCHIVE).read_bytes()
    if not _is_genuine(archive):
        archive = _download()
        # If this fails or is cut short, the checksum has it downloaded again next time.
        with suppress(OSError, RuntimeError):
            cache_path(_ARCHIVE).parent.mkdir(parents=True, exist_ok=True)
            cache_path(_ARCHIVE).write_bytes(archive)
    with tarfile.open(fileobj=io.BytesIO(archive)) as package:
        members = ((Path(member.name).name, package.extractfile(member)) for member in package)
        return {name: file.read() for name, file in members if file and name in FILES}


def _is_genuine(archive: bytes) -> bool:
    return hashlib.sha512(archive).digest() == base64.b64decode(_SHA512)


def _download() -> bytes:
    npm = shutil.which("npm")
    if npm is None:
        raise Unavailable("npm is not installed")
    with TemporaryDirectory(prefix="unospec-") as folder:
        try:
            subprocess.run(
                [npm, "pack", PACKAGE, "--ignore-scripts", "--fetch-retries=0"],
                cwd=folder,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                timeout=_MOST_SECONDS,
                check=True,
            )
            archive = Path(folder, _ARCHIVE).read_bytes()
        except (OSError, subprocess.SubprocessError):
            raise Unavailable(f"`npm pack {PACKAGE}` failed") from None
    if not _is_genuine(archive):
        raise Unavailable("the package that npm fetched has the wrong checksum")
    return archive
