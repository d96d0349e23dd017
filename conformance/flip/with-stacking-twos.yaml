# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: flip+stacking:stacks=twos
scenarios:
  - id: flip-stacking-twos-draw-one
    title: Where only colored draw cards stack, a Draw One answers another
    clauses: [stacking.twos-only]
    given:
      hands:
        - [red-draw-one/pink-3, red-2/orange-reverse, blue-3/purple-8]
        - [blue-draw-one/pink-6, yellow-1/pink-skip-everyone, yellow-2/teal-1]
        - [yellow-3/pink-draw-five, yellow-4/pink-draw-five]
      discard: [red-9/purple-5]
    steps:
      - do: 0 play red-draw-one/pink-3
      - do: 1 play blue-draw-one/pink-6
      - do: 2 accept
      - expect: {hand_sizes: [2, 2, 4], turn: 0}
