# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: forced-play:must_play=drawn
scenarios:
  - id: forced-drawn-may-draw-by-choice
    title: Where only a drawn card is forced, a player who can play may draw, and keep a card that does not fit
    clauses: [forced-play.play-drawn]
    given:
      hands:
        - [red-7, yellow-1, yellow-2]
        - [yellow-3, yellow-4]
        - [yellow-6, yellow-8]
      discard: [red-5]
      draw: [green-1]
    steps:
      - do: 0 draw
      - do: 0 pass
      - expect: {hand_sizes: [4, 2, 2], top: red-5, turn: 1}

  - id: forced-drawn-must-be-played
    title: A drawn card that fits must be played
    clauses: [forced-play.play-drawn]
    given:
      hands:
        - [green-7, yellow-1, yellow-2]
        - [yellow-3, yellow-4]
        - [yellow-6, yellow-8]
      discard: [red-5]
      draw: [red-3]
    steps:
      - do: 0 draw
      - reject: 0 pass
      - do: 0 play red-3
      - expect: {hand_sizes: [3, 2, 2], top: red-3, turn: 1}

  - id: forced-drawn-wild
    title: A drawn wild must be played, in a color of the player's choice
    clauses: [forced-play.play-drawn, forced-play.own-choices]
    given:
      hands:
        - [red-7, yellow-1, yellow-2]
        - [yellow-3, yellow-4]
        - [yellow-6, yellow-8]
      discard: [red-5]
      draw: [wild]
    steps:
      - do: 0 draw
      - reject: 0 pass
      - do: 0 play wild green
      - expect: {hand_sizes: [3, 2, 2], color: green, turn: 1}

  - id: forced-drawn-has-its-effect
    title: A drawn Skip that must be played skips the next player
    clauses: [official.skip]
    given:
      hands:
        - [red-7, yellow-1, yellow-2]
        - [yellow-3, yellow-4]
        - [yellow-6, yellow-8]
      discard: [red-5]
      draw: [red-skip]
    steps:
      - do: 0 draw
      - do: 0 play red-skip
      - expect: {hand_sizes: [3, 2, 2], top: red-skip, turn: 2}

  - id: forced-drawn-not-a-penalty-card
    title: A card taken as a penalty need not be played
    clauses: [official.lose-turn]
    given:
      hands:
        - [red-draw-two, yellow-1, yellow-2]
        - [yellow-3, yellow-4]
        - [yellow-6, yellow-8]
      discard: [red-5]
      draw: [red-1, red-2]
    steps:
      - do: 0 play red-draw-two
      - do: 1 accept
      - expect: {hand_sizes: [2, 4, 2], top: red-draw-two, turn: 2}
