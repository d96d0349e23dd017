"""The pytest plugin: a test that takes `unospec_scenario` is run once for each scenario.

pytest loads this in every project that has unospec installed, so the kit is imported only for a
test that asks for it.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from unospec._plugin.trial import Trial

_FIXTURE = "unospec_scenario"
NAME = "unospec"
"""Of the marker, and of the property that holds a scenario's outcome in a test's report."""


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line(
        "markers",
        f"{NAME}(rules=None, paths=(), known_failures=None, strict=False): "
        f"options for a test that takes {_FIXTURE}",
    )
    config.pluginmanager.register(_SomethingMustPass())


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    if _FIXTURE in metafunc.fixturenames:
        from unospec._plugin.trial import plans_for

        plans = plans_for(metafunc.definition)
        metafunc.parametrize(_FIXTURE, plans, ids=[plan.id for plan in plans], indirect=True)


@pytest.fixture
def unospec_scenario(request: pytest.FixtureRequest) -> Trial:
    """One scenario. Call it with a function that takes a protocol message and returns the reply."""
    from unospec._plugin.trial import Trial

    return Trial(request.param, request.node)


@pytest.hookimpl(trylast=True)
def pytest_runtest_call(item: pytest.Item) -> None:
    """Fail a test that never ran its scenario. This runs once the test's body has returned."""
    if _FIXTURE in getattr(item, "fixturenames", ()) and NAME not in dict(item.user_properties):
        pytest.fail(f"this test never calls {_FIXTURE}(answer), so it checks nothing", False)


class _SomethingMustPass:
    """A plugin that fails a run in which no scenario passed, as the command does."""

    def __init__(self) -> None:
        self._outcomes: set[object] = set()

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        self._outcomes.update(value for name, value in report.user_properties if name == NAME)

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if self._none_passed and session.exitstatus == pytest.ExitCode.OK:
            session.exitstatus = pytest.ExitCode.TESTS_FAILED

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        if self._none_passed:
            terminalreporter.write_line("unospec: no scenario passed", red=True)

    @property
    def _none_passed(self) -> bool:
        return bool(self._outcomes) and "passed" not in self._outcomes
