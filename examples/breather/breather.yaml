# yaml-language-server: $schema=../../spec/schemas/rule.schema.json
unospec: 1
module: breather
title: Breather
extends: official+turns+discarding
clauses:
  - id: shed-one
    topic: turn
    text: A player who ends their third turn of a round may discard any one card.
    after: turn_ends
    when: player.turns_taken is 3
    do: player may_discard player.hand
