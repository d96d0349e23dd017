"""`unospec deck`."""

from unospec._cli.options import Format, FormatOption, RulesOption
from unospec._cli.terminal import print_json, print_text
from unospec._wording import counted


def command(rules: RulesOption = "official", format: FormatOption = Format.TEXT) -> None:
    """Show a ruleset's deck, with each card's count and points."""
    from unospec._compiler.rulesets import load_rules

    deck = load_rules(rules).deck
    rows = [
        {"card": name, "count": deck.counts[name], "points": card.points}
        | ({"back_points": card.back.points} if deck.two_sided else {})
        for name, card in deck.cards.items()
    ]
    total = sum(deck.counts.values())
    if format is Format.JSON:
        print_json({"total": total, "cards": rows})
        return
    width = max(map(len, ["Card", *deck.cards]))
    print_text(f"{'Card':{width}}  Count  Points" + ("  Back" if deck.two_sided else ""))
    for row in rows:
        back = f"  {row['back_points']:4}" if deck.two_sided else ""
        print_text(f"{row['card']:{width}}  {row['count']:5}  {row['points']:6}{back}")
    print_text(f"\n{counted(total, 'card')}")
