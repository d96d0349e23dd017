"""`unospec serve`."""

import sys

from unospec._cli.options import RulesOption


def command(rules: RulesOption = "official") -> None:
    """Run the reference interpreter as an engine, on standard input and output.

    It plays whichever ruleset each load names; --rules is the one that it announces in hello.
    """
    from unospec._compiler.rulesets import load_rules
    from unospec._engines.reference import ReferenceAdapter, serve

    load_rules(rules)
    for reply in serve(ReferenceAdapter(rules=rules), sys.stdin.buffer):
        print(reply + "\n", end="", flush=True)  # One write, even where output is unbuffered.
