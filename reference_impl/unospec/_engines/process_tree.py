"""Starting a command so that it can be stopped together with all that it starts."""

from __future__ import annotations

import os
import shlex
import shutil
import signal
import subprocess
import sys
from contextlib import suppress

from unospec._errors import InputError, shorten


def split_command(command: str) -> list[str]:
    """The words of a command, as a shell would split them."""
    lexer = shlex.shlex(command, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    if sys.platform == "win32":
        lexer.escape = ""  # There a backslash separates folders.
    try:
        words = list(lexer)
    except ValueError as error:
        raise InputError(f"cannot split the command {shorten(command)!r}: {error}") from None
    if not words:
        raise InputError("the engine's command is empty")
    return words


def join_command(words: list[str]) -> str:
    """A command that can be pasted into this system's shell."""
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)


class ProcessTree:
    """A child with three unbuffered pipes, in a process group or a Windows job of its own."""

    def __init__(self, words: list[str]) -> None:
        self.root = subprocess.Popen(
            [shutil.which(words[0]) or words[0], *words[1:]],  # `which` finds npx.cmd too.
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            bufsize=0,
            start_new_session=sys.platform != "win32",
        )
        if sys.platform == "win32":
            import ctypes

            self._kernel = ctypes.WinDLL("kernel32")
            self._kernel.CreateJobObjectW.restype = ctypes.c_void_p
            self._job = ctypes.c_void_p(self._kernel.CreateJobObjectW(None, None))
            self._kernel.AssignProcessToJobObject(self._job, ctypes.c_void_p(self.root._handle))

    def exits_within(self, seconds: float) -> bool:
        with suppress(subprocess.TimeoutExpired):
            self.root.wait(seconds)
        return self.root.returncode is not None

    def kill(self) -> None:
        if sys.platform == "win32":
            self._kernel.TerminateJobObject(self._job, 1)
            self._kernel.CloseHandle(self._job)
        else:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.root.pid, signal.SIGKILL)
        self.root.kill()
        self.root.wait()
