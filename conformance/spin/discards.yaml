# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: spin
scenarios:
  - id: spin-discard-color
    title: On Discard Color the spinner discards one color of their choice
    clauses: [spin.discard-color, spin.same-color]
    given:
      hands:
        - [red-spin-3, blue-1, blue-2]
        - [green-1, green-2, yellow-2, yellow-5, wild]
        - [yellow-1, green-7, green-8]
      discard: [red-9]
      chance: {wheel: [discard-color]}
    steps:
      - do: 0 play red-spin-3
      - do: 1 spin
      - reject: 1 discard wild red
      - do: 1 discard green-2
      - reject: 1 discard yellow-2
      - do: 1 discard green-1
      - expect: {hands: {1: [yellow-2, yellow-5, wild]}, top: green-1, color: green, turn: 2}
      - do: 2 play yellow-1
      - expect: {turn: 0}

  - id: spin-discard-color-some
    title: The spinner may keep some of the color
    clauses: [spin.must-discard, spin.same-color]
    given:
      hands:
        - [red-spin-3, blue-1, blue-2]
        - [green-1, green-2, green-3]
        - [yellow-1, yellow-2]
      discard: [red-9]
      chance: {wheel: [discard-color]}
    steps:
      - do: 0 play red-spin-3
      - do: 1 spin
      - do: 1 discard green-2
      - do: 1 keep
      - expect: {hands: {1: [green-1, green-3]}, top: green-2, turn: 2}

  - id: spin-discard-color-none
    title: The spinner may keep everything
    clauses: [spin.must-discard]
    given:
      hands:
        - [red-spin-3, blue-1, blue-2]
        - [green-1, green-2]
        - [yellow-1, yellow-2]
      discard: [red-9]
      chance: {wheel: [discard-color]}
    steps:
      - do: 0 play red-spin-3
      - do: 1 spin
      - do: 1 keep
      - expect: {hands: {1: [green-1, green-2]}, top: red-spin-3, color: red, turn: 2}

  - id: spin-discard-color-only-wilds
    title: A spinner with only wilds has no color to discard
    clauses: [discarding.offered]
    given:
      hands:
        - [red-spin-3, blue-1, blue-2]
        - [wild, wild-draw-four]
        - [red-1, yellow-1, yellow-2]
      discard: [red-9]
      chance: {wheel: [discard-color]}
    steps:
      - do: 0 play red-spin-3
      - do: 1 spin
      - do: 2 play red-1
      - expect: {hands: {1: [wild, wild-draw-four]}, turn: 0}

  - id: spin-discard-number
    title: On Discard Number the spinner discards one number, Spin cards included
    clauses: [spin.discard-number, spin.same-number]
    given:
      hands:
        - [red-spin-3, blue-1, blue-2]
        - [green-2, yellow-spin-2, green-5, green-skip, wild]
        - [yellow-7, yellow-8]
      discard: [red-9]
      chance: {wheel: [discard-number]}
    steps:
      - do: 0 play red-spin-3
      - do: 1 spin
      - reject: 1 discard green-skip
      - reject: 1 discard wild red
      - do: 1 discard green-2
      - reject: 1 discard green-5
      - do: 1 discard yellow-spin-2
      - expect:
          hands: {1: [green-5, green-skip, wild]}
          top: yellow-spin-2
          color: yellow
          turn: 2

  - id: spin-discard-number-some
    title: The spinner may keep some of the number
    clauses: [spin.must-discard, spin.same-number]
    given:
      hands:
        - [red-spin-3, blue-1, blue-2]
        - [green-7, yellow-7, blue-7]
        - [yellow-1, yellow-2]
      discard: [red-9]
      chance: {wheel: [discard-number]}
    steps:
      - do: 0 play red-spin-3
      - do: 1 spin
      - do: 1 discard yellow-7
      - do: 1 keep
      - expect: {hands: {1: [green-7, blue-7]}, top: yellow-7, turn: 2}

  - id: spin-almost-uno
    title: On Almost UNO the spinner discards any cards down to two
    clauses: [spin.almost-uno, spin.must-discard]
    given:
      hands:
        - [red-spin-3, blue-1, blue-2]
        - [green-1, yellow-5, blue-skip, wild-draw-four]
        - [blue-3, yellow-1, yellow-2]
      discard: [red-9]
      chance: {wheel: [almost-uno]}
    steps:
      - do: 0 play red-spin-3
      - do: 1 spin
      - reject: 1 keep
      - do: 1 discard yellow-5
      - reject: 1 keep
      - do: 1 discard blue-skip
      - reject: 1 discard green-1
      - expect: {hands: {1: [green-1, wild-draw-four]}, top: blue-skip, color: blue}

  - id: spin-almost-uno-already
    title: Almost UNO does nothing to a spinner with two cards
    clauses: [spin.already-almost]
    given:
      hands:
        - [red-spin-3, blue-1, blue-2]
        - [green-1, green-2]
        - [red-1, yellow-1, yellow-2]
      discard: [red-9]
      chance: {wheel: [almost-uno]}
    steps:
      - do: 0 play red-spin-3
      - do: 1 spin
      - reject: 1 discard green-1
      - do: 2 play red-1
      - expect: {hands: {1: [green-1, green-2]}}

  - id: spin-discarded-wild
    title: Whoever discards a wild names the color
    clauses: [discarding.name-color]
    given:
      hands:
        - [red-spin-3, blue-1, blue-2]
        - [green-1, green-2, wild]
        - [yellow-1, yellow-2]
      discard: [red-9]
      chance: {wheel: [almost-uno]}
    steps:
      - do: 0 play red-spin-3
      - do: 1 spin
      - reject: 1 discard wild
      - do: 1 discard wild yellow
      - expect: {top: wild, color: yellow, turn: 2}

  - id: spin-discarded-draw-two
    title: A discarded Draw Two is only matched
    clauses: [discarding.only-matched]
    given:
      hands:
        - [red-spin-3, blue-1, blue-2]
        - [green-1, green-2, yellow-draw-two]
        - [yellow-1, yellow-2, yellow-3]
      discard: [red-9]
      chance: {wheel: [almost-uno]}
    steps:
      - do: 0 play red-spin-3
      - do: 1 spin
      - do: 1 discard yellow-draw-two
      - do: 2 play yellow-1
      - expect: {hand_sizes: [2, 2, 2], turn: 0}

  - id: spin-discarded-spin-card
    title: Nobody spins for a discarded Spin card
    clauses: [discarding.only-matched, spin.discarded-spin]
    given:
      hands:
        - [red-spin-3, blue-1, blue-2]
        - [green-1, green-2, yellow-spin-4]
        - [yellow-1, yellow-2, yellow-3]
      discard: [red-9]
      chance: {wheel: [almost-uno]}
    steps:
      - do: 0 play red-spin-3
      - do: 1 spin
      - do: 1 discard yellow-spin-4
      - reject: 2 spin
      - do: 2 play yellow-1
      - expect: {turn: 0}

  - id: spin-discard-needs-call
    title: A discard that leaves one card needs the call
    clauses: [discarding.must-call]
    given:
      hands:
        - [red-spin-3, blue-1, blue-2]
        - [green-1, yellow-2]
        - [yellow-1, yellow-3, yellow-4]
      discard: [red-9]
      chance: {wheel: [discard-color]}
    steps:
      - do: 0 play red-spin-3
      - do: 1 spin
      - do: 1 discard green-1
      - do: 2 catch 1
      - expect: {hand_sizes: [2, 3, 3]}

  - id: spin-discard-with-call
    title: The call made with the discard is enough
    clauses: [discarding.must-call]
    given:
      hands:
        - [red-spin-3, blue-1, blue-2]
        - [green-1, yellow-2]
        - [yellow-1, yellow-3, yellow-4]
      discard: [red-9]
      chance: {wheel: [discard-color]}
    steps:
      - do: 0 play red-spin-3
      - do: 1 spin
      - do: 1 discard green-1 uno
      - try: 2 catch 1
      - expect: {hand_sizes: [2, 1, 3]}

  - id: spin-discard-leaves-two
    title: A discard that leaves two cards needs no call
    clauses: [discarding.must-call]
    given:
      hands:
        - [red-spin-3, blue-1, blue-2]
        - [green-1, yellow-2, yellow-5]
        - [yellow-1, yellow-3, yellow-4]
      discard: [red-9]
      chance: {wheel: [discard-color]}
    steps:
      - do: 0 play red-spin-3
      - do: 1 spin
      - do: 1 discard green-1
      - try: 2 catch 1
      - expect: {hand_sizes: [2, 2, 3]}

  - id: spin-uno-spin
    title: The first to shout discards one card, and play resumes after that player
    clauses: [spin.uno-spin, spin.first-shout, spin.shout]
    given:
      hands:
        - [red-spin-3, blue-1, blue-2]
        - [green-1, green-2]
        - [yellow-1, yellow-2]
        - [green-5, green-6, yellow-5]
      discard: [red-9]
      chance: {wheel: [uno-spin]}
    steps:
      - do: 0 play red-spin-3
      - do: 1 spin
      - do: 3 shout
      - reject: 2 shout
      - reject: 1 discard green-1
      - reject: 3 keep
      - do: 3 discard green-5
      - reject: 3 discard green-6
      - reject: 3 discard yellow-5
      - expect: {hands: {3: [green-6, yellow-5]}, top: green-5, color: green, turn: 0}

  - id: spin-uno-spin-spinner
    title: The spinner may shout first
    clauses: [spin.uno-spin, spin.first-shout]
    given:
      hands:
        - [red-spin-3, blue-1, blue-2]
        - [green-1, green-2, green-3]
        - [yellow-1, yellow-2]
      discard: [red-9]
      chance: {wheel: [uno-spin]}
    steps:
      - do: 0 play red-spin-3
      - do: 1 spin
      - do: 1 shout
      - do: 1 discard green-3
      - expect: {hands: {1: [green-1, green-2]}, turn: 2}

  - id: spin-no-shout
    title: Nobody shouts on another result
    clauses: [spin.uno-spin]
    given:
      hands:
        - [red-spin-3, blue-1, blue-2]
        - [green-1, green-2]
        - [yellow-1, yellow-2]
      discard: [red-9]
      chance: {wheel: [show-hand]}
    steps:
      - do: 0 play red-spin-3
      - do: 1 spin
      - reject: 2 shout
      - expect: {turn: 2}
