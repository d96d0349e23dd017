# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: play-on+no-mercy+partners
scenarios:
  - id: play-on-partners-left
    title: Two partners who are left play on behind the first player out
    clauses: [play-on.partners-play-on]
    given:
      hands:
        - [red-5]
        - [red-draw-two, yellow-1, yellow-2]
        - [blue-1, blue-1, blue-2, blue-2, blue-3, blue-3, blue-4, blue-4, blue-5, blue-5, blue-6, blue-6, green-1, green-1, green-2, green-2, green-3, green-3, green-4, green-4, green-5, green-5, green-6, green-6]
        - [yellow-3, yellow-4]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - do: 0 play red-5
      - do: 1 play red-draw-two
      - do: 2 accept
      - expect: {winner: null, turn: 3}

  - id: play-on-partners-win
    title: Two partners who are left win if nobody has gone out
    clauses: [play-on.partners-play-on]
    given:
      hands:
        - [red-draw-two, red-1, red-2]
        - [blue-1, blue-1, blue-2, blue-2, blue-3, blue-3, blue-4, blue-4, blue-5, blue-5, blue-6, blue-6, green-1, green-1, green-2, green-2, green-3, green-3, green-4, green-4, green-5, green-5, green-6, green-6]
        - [red-draw-two, yellow-3, yellow-4]
        - [red-8, red-8, red-7, red-7, red-skip, red-skip, red-reverse, red-reverse, red-5, red-5, red-6, red-6, yellow-8, yellow-8, yellow-7, yellow-7, yellow-skip, yellow-skip, yellow-reverse, yellow-reverse, yellow-5, yellow-5, yellow-6, yellow-6]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - do: 0 play red-draw-two
      - do: 1 accept
      - do: 2 play red-draw-two
      - do: 3 accept
      - expect: {winner: 0}
