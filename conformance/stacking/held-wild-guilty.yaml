# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: official:held_wild=guilty+stacking
scenarios:
  - id: stacking-held-wild-takes-the-sum
    title: Where a held wild counts, whoever stacks while holding one takes the sum if challenged
    clauses: [official.wild-counts, stacking.latest-only]
    given:
      hands:
        - [wild-draw-four, yellow-1, yellow-2]
        - [wild-draw-four, wild, yellow-3]
        - [yellow-6, yellow-8]
      discard: [red-5]
    steps:
      - do: 0 play wild-draw-four blue
      - do: 1 play wild-draw-four green
      - do: 2 challenge
      - expect: {hand_sizes: [2, 10, 2]}
