# yaml-language-server: $schema=../schemas/rule.schema.json
unospec: 1
module: more-decks
title: More decks
text: Several decks make room for a bigger table.
extends: official
parameters:
  decks: {default: 2, min: 2, max: 4, text: How many decks are shuffled together.}
replace_players: [2, decks * 10]
clauses:
  - id: together
    topic: deck
    text: "{decks} decks are shuffled together, and seat ten players each."
    sheet: first
    decks: decks
  - id: other-limits
    text: An edition or house rule with its own limit on the players keeps it.
    sheet: folded
    ruling: Such a limit may come from teams or from the things in the box, and not from the cards.
    leaves_open: nothing
    follows: together
