"""`unospec deck`."""

from unospec._cli.options import Format, FormatOption, RulesOption
from unospec._cli.terminal import print_json, print_text


def command(rules: RulesOption = "official", format: FormatOption = Format.TEXT) -> None:
    """Show a ruleset's deck, with each card's count and points."""
    from unospec._authoring.listings.deck import deck_json, deck_lines
    from unospec._compiler.rulesets import load_rules

    deck = load_rules(rules).deck
    if format is Format.JSON:
        print_json(deck_json(deck))
    else:
        print_text("\n".join(deck_lines(deck)))
