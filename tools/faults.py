"""How many single faults, put into a small independent engine, `test` and `fuzz` each catch.

python tools/faults.py [--seed N] [FAULT...]
"""

import argparse
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "reference_impl" / "tests"))

from support.faults import BEYOND_SCENARIOS, CORRECT, FAULTS, caught_by_suite, fuzzed, suite_alarms


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("faults", nargs="*", metavar="FAULT", help="only these")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    known = [*FAULTS, *BEYOND_SCENARIOS]
    if unknown := [fault for fault in options.faults if fault not in known]:
        parser.error(f"not in the catalog: {', '.join(unknown)}")
    faults = options.faults or known
    missed_by_test, missed_by_fuzz, alarms = [], [], 0
    print(f"{'fault':48} {'test':7} fuzz")
    for fault in faults:
        report = fuzzed(fault=fault, seed=options.seed)
        missed_by_test += [fault] * (not caught_by_suite(fault))
        missed_by_fuzz += [fault] * (not report.failures)
        by_test = "missed" if fault in missed_by_test else "caught"
        by_fuzz = f"by game {report.games}" if report.failures else "missed"
        print(f"{fault:48} {by_test:7} {by_fuzz}", flush=True)
    for name, missed in (("test", missed_by_test), ("fuzz", missed_by_fuzz)):
        print(f"{name} catches {len(faults) - len(missed)} of {len(faults)} faults")
    if not options.faults:
        for switches in CORRECT.values():
            alarms += len(suite_alarms(switches) + fuzzed(switches, seed=options.seed).failures)
        print(f"{alarms} false alarms on {len(CORRECT)} correct variants")
    return bool(alarms or missed_by_fuzz or set(missed_by_test) - set(BEYOND_SCENARIOS))


if __name__ == "__main__":
    sys.exit(main())
