# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: flex+official:held_wild=guilty+strict-draw-four
scenarios:
  - id: flex-side-free-of-a-held-wild
    title: Where a held wild counts, the flex side is still never refused
    clauses: [flex.strict-flex-side]
    given:
      hands:
        - [wild-flex-draw-four, wild-all-flip, blue-3]
        - [yellow-1, yellow-2]
        - [yellow-3, yellow-4]
      discard: [red-8]
    steps:
      - reject: 0 play wild-flex-draw-four blue
      - do: 0 play wild-flex-draw-four blue to 2 flex
      - expect: {hand_sizes: [2, 2, 6]}
