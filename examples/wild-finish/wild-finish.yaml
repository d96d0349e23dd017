# yaml-language-server: $schema=../../spec/schemas/rule.schema.json
unospec: 1
module: wild-finish
title: A wild finish scores double
extends: official
clauses:
  - id: double
    topic: scoring
    text: A round scores double when its last card is a wild.
    during: wins.count
    when: top.wild
    do: set points to points * 2
