# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: flip+leaving
scenarios:
  - id: knockout-color-lapses
    title: Nobody draws for the color when the player who faced it leaves
    clauses: [flip.color-lapses]
    given:
      hands:
        - [red-3/wild-draw-color, green-7/teal-2, green-flip/teal-3]
        - [red-7/orange-1, yellow-7/orange-2]
        - [green-5/teal-4, red-5/teal-5, green-draw-one/teal-6]
      discard: [blue-5/pink-9]
      extra: {side: dark}
    steps:
      - do: 0 play red-3/wild-draw-color teal
      - do: 1 leave
      - do: 2 play green-5/teal-4
      - expect: {hand_sizes: [2, 0, 2], turn: 0}

  - id: knockout-color-stands
    title: The color is still drawn for when another player leaves
    clauses: [flip.color-lapses]
    given:
      hands:
        - [red-3/wild-draw-color, green-7/teal-2, green-flip/teal-3]
        - [red-7/orange-1, yellow-7/orange-2]
        - [yellow-skip/orange-3, blue-reverse/orange-4]
      discard: [blue-5/pink-9]
      draw: [yellow-8/pink-1, green-5/teal-4]
      extra: {side: dark}
    steps:
      - do: 0 play red-3/wild-draw-color teal
      - do: 2 leave
      - do: 1 accept
      - expect: {hand_sizes: [2, 4, 0], turn: 0}
