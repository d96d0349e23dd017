# yaml-language-server: $schema=../../spec/schemas/rule.schema.json
unospec: 1
module: slap
title: Slap the pile
extends: official
parameters:
  slap_card: {type: rank, default: 6, text: The card that makes everyone slap the pile.}
state:
  slow: {type: seats, text: The players who have yet to slap.}
moves:
  slap: {topic: cards, text: A player slaps the pile only when a card calls for it., asked: true, steps: [land]}
clauses:
  - id: race
    topic: cards
    text: After a {slap_card} that does not end the round, everyone races to slap the pile.
    after: play
    when: card.rank is slap_card
    do: |
      set slow to seats_in
      ask slow to slap
  - {id: safe, text: Whoever slaps is safe., during: slap.land, do: remove player from slow}
  - {id: go-on, text: The rest race on., after: slap, when: slow.size > 1, do: ask slow to slap}
  - {id: slowest, text: The last one takes two cards., after: slap, when: slow.size is 1, do: slow.first takes 2}
