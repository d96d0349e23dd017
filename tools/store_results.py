"""Run the suite on the real engines, and write their known-failure lists again.

    python3 tools/install_engines.py
    python3 tools/run.py python tools/store_results.py [ENGINE...]

It prints each outcome that changed, with the finding that claims it: check those against the
engine's code. It exits 1 while a list and its findings.yaml disagree.
"""

import os
import sys

from install_engines import adapter_command

from unospec._conformance.known_failures import KnownFailures
from unospec._conformance.published import PublishedEngine, published_engines
from unospec._conformance.reports.report import Request
from unospec._conformance.reports.text import summary_line
from unospec._conformance.run_suite import run_suite
from unospec._conformance.runner import Outcome
from unospec._engines.process_tree import join_command
from unospec._files.data import data_path


def store(engine: PublishedEngine) -> list[str]:
    """Write the engine's list, and return what is left to mend."""
    report = run_suite(Request(join_command(adapter_command(engine.about))))
    if not report.having(Outcome.PASSED):
        return ["it did not run, so its list stays as it is"]
    path = engine.record
    before = KnownFailures.read(path) if path.exists() else KnownFailures(path)
    before.updated(report.results, whole=True).write()
    print(f"{report.engine}: {summary_line(report)}")
    for result in report.results:
        if before.outcomes and (was := before.outcome_of(result.case)) is not result.outcome:
            name = result.case.scenario.id
            cause = f" ({finding['id']})" if (finding := engine.causes.get(name)) else ""
            print(f"  {name}: {was} before, {result.outcome} now{cause}")
    return engine.mismatches()


def main() -> int:
    engines = {each.about["name"]: each for each in published_engines()}
    if unknown := set(sys.argv[1:]) - engines.keys():
        print(f"no engine is called {min(unknown)}; use {', '.join(engines)}", file=sys.stderr)
        return 2
    os.chdir(data_path())
    problems = [
        f"{name}: {each}" for name in sys.argv[1:] or engines for each in store(engines[name])
    ]
    for problem in problems:
        print(problem, file=sys.stderr)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
