"""Running the command line inside the test's own process."""

import io
import json
import sys
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest.mock import patch

from unospec._cli import app


class Result(NamedTuple):
    code: int
    stdout: str
    stderr: str

    def json(self):
        return json.loads(self.stdout)


def run(*arguments, stdin=""):
    """The result of a command: `run("test", path)` does what `unospec test PATH` does."""
    source, out, err = _stream(stdin.encode()), _stream(), _stream()
    with patch.object(sys, "stdin", source), redirect_stdout(out), redirect_stderr(err):
        code = app.run([str(argument) for argument in arguments])
    return Result(code, out.buffer.getvalue().decode(), err.buffer.getvalue().decode())


def _stream(content=b""):
    return io.TextIOWrapper(
        io.BytesIO(content), "utf-8", "backslashreplace", newline="\n", write_through=True
    )
