"""Running a command in a child process that may use only so much memory and processor time."""

import gc
import json
import os
import signal
import sys
import traceback
import warnings
from contextlib import suppress
from pathlib import Path

import pytest

from support.cli import Result, run

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="uses fork, /proc and rlimits")


def run_capped(*arguments, stdin="", seconds=15, megabytes=300, file_bytes=None, interrupt=0):
    """Like `run`. The child is forked, so it starts with whatever this process has loaded.

    With `file_bytes` the disk is full at that size. `interrupt` is the seconds until a Ctrl-C.
    """
    reading, writing = os.pipe()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", DeprecationWarning)  # About threads, which we do not use.
        child = os.fork()
    if child == 0:
        try:
            _cap(seconds, megabytes, file_bytes)
            _press_ctrl_c(interrupt)
            result = run(*arguments, stdin=stdin)
            assert not _children(), "a process was left running"
        except BaseException:
            result = Result(-1, "", traceback.format_exc())
        finally:
            with open(writing, "w", encoding="ascii") as pipe:  # noqa: PTH123
                json.dump(result, pipe)
            os._exit(0)
    os.close(writing)
    with open(reading, encoding="ascii") as pipe:  # noqa: PTH123
        sent = pipe.read()
    assert os.waitpid(child, 0)[1] == 0, "the child passed its cap on time or memory"
    result = Result(*json.loads(sent))
    assert result.code >= 0 and "not enough memory" not in result.stderr, result.stderr[-3000:]
    return result


def _cap(seconds, megabytes, file_bytes):
    import resource

    held = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_AS, (held + (megabytes << 20),) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))
    if file_bytes is not None:
        resource.setrlimit(resource.RLIMIT_FSIZE, (file_bytes, file_bytes))


def _press_ctrl_c(after):
    os.setpgid(0, 0)  # A terminal signals the whole group: here, only this child and its own.
    gc.callbacks.clear()  # Hypothesis has one, and Python drops an interrupt that lands in it.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGALRM, lambda *_: os.killpg(os.getpid(), signal.SIGINT))
    signal.setitimer(signal.ITIMER_REAL, after, 5)


def _children():
    """The command lines of live children, but for the servers of `multiprocessing`."""
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            state, parent = (process / "stat").read_text().rpartition(")")[2].split()[:2]
            if int(parent) == os.getpid() and state != "Z":
                found.append((process / "cmdline").read_bytes())
    return [command_line for command_line in found if b"from multiprocessing" not in command_line]
