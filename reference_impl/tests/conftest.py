"""Settings for every test: repeatable Hypothesis runs, and markers for what a test needs."""

import gc
import tempfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from hypothesis.configuration import set_hypothesis_home_dir

from support.needs import NEEDS

# Loaded rulesets pile up over a run, and Python would walk them all again and again.
gc.set_threshold(100_000, 20, 100)
_STORAGE = tempfile.TemporaryDirectory(prefix="unospec-hypothesis-")
set_hypothesis_home_dir(Path(_STORAGE.name))
settings.register_profile(
    "unospec",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("unospec")


def pytest_configure(config):
    for marker in NEEDS:
        config.addinivalue_line(
            "markers", f"{marker}: skipped where that is not installed, but not in CI"
        )


def pytest_unconfigure():
    _STORAGE.cleanup()


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    for marker, require in NEEDS.items():
        if item.get_closest_marker(marker):
            require()
