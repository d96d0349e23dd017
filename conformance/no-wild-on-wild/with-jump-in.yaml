# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: no-wild-on-wild+jump-in
scenarios:
  - id: no-wild-on-wild-no-jump
    title: Nobody jumps in with a twin wild
    clauses: [no-wild-on-wild.not-on-a-wild]
    given:
      hands: [[wild, green-1, green-2], [blue-3, blue-4], [wild, blue-5, blue-6]]
      discard: [red-9]
    steps:
      - do: 0 play wild blue
      - reject: 2 play wild red
      - expect: {color: blue, turn: 1}
