# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
# Drawing a card, then playing or keeping it.
unospec: 1
rules: official
scenarios:
  - id: draw-takes-the-top-card
    title: A player who cannot play takes the top card of the draw pile
    clauses: [table.top-card, shedding.draw]
    given:
      hands:
        - [blue-1, blue-2]
        - [blue-3, blue-4]
        - [blue-6, blue-8]
      discard: [red-5]
      draw: [yellow-1, yellow-2]
    steps:
      - do: 0 draw
      - do: 0 pass
      - expect:
          hands:
            0: [blue-1, blue-2, yellow-1]
            1: [blue-3, blue-4]
            2: [blue-6, blue-8]

  - id: draw-is-one-card
    title: A draw is one card, even when it does not fit and the next one would
    clauses: [shedding.draw-one]
    given:
      hands:
        - [blue-1, blue-2]
        - [blue-3, blue-4]
        - [blue-6, blue-8]
      discard: [red-5]
      draw: [yellow-1, red-3]
    steps:
      - do: 0 draw
      - do: 0 pass
      - expect: {hand_sizes: {0: 3}}

  - id: pass-ends-the-turn
    title: After a draw and a pass, the next player moves
    clauses: [shedding.turn-passes]
    given:
      hands:
        - [blue-1, blue-2]
        - [blue-3, blue-4]
        - [blue-6, blue-8]
      discard: [red-5]
      draw: [yellow-1]
    steps:
      - do: 0 draw
      - do: 0 pass
      - expect: {turn: 1}

  - id: draw-leaves-top-and-color
    title: Drawing and passing leave the top card and the color as they are
    clauses: [shedding.draw]
    given:
      hands:
        - [blue-1, blue-2]
        - [blue-3, blue-4]
        - [blue-6, blue-8]
      discard: [red-5]
      draw: [yellow-1]
    steps:
      - do: 0 draw
      - do: 0 pass
      - expect: {top: red-5, color: red}

  - id: pass-wraps-clockwise
    title: When the last seat draws and passes, the first seat moves
    clauses: [shedding.turn-passes]
    given:
      hands:
        - [blue-3, blue-4]
        - [blue-6, blue-8]
        - [blue-9, green-1]
        - [blue-1, blue-2]
      discard: [red-5]
      draw: [yellow-1]
      turn: 3
    steps:
      - do: 3 draw
      - do: 3 pass
      - expect:
          hands:
            3: [blue-1, blue-2, yellow-1]
          turn: 0

  - id: pass-counterclockwise
    title: Counterclockwise, a pass hands the turn to the right
    clauses: [shedding.turn-passes]
    given:
      hands:
        - [blue-3, blue-4]
        - [blue-6, blue-8]
        - [blue-1, blue-2]
        - [blue-9, green-1]
      discard: [red-5]
      draw: [yellow-1]
      turn: 2
      direction: counterclockwise
    steps:
      - do: 2 draw
      - do: 2 pass
      - expect:
          hands:
            2: [blue-1, blue-2, yellow-1]
          turn: 1

  - id: pass-wraps-counterclockwise
    title: Counterclockwise, when the first seat draws and passes, the last seat moves
    clauses: [shedding.turn-passes]
    given:
      hands:
        - [blue-1, blue-2]
        - [blue-3, blue-4]
        - [blue-6, blue-8]
      discard: [red-5]
      draw: [yellow-1]
      direction: counterclockwise
    steps:
      - do: 0 draw
      - do: 0 pass
      - expect: {turn: 2}

  - id: pass-with-two-players
    title: With two players, a pass hands the turn to the opponent
    clauses: [shedding.turn-passes]
    given:
      hands:
        - [blue-1, blue-2]
        - [blue-3, blue-4]
      discard: [red-5]
      draw: [yellow-1]
    steps:
      - do: 0 draw
      - do: 0 pass
      - expect: {turn: 1}

  - id: pass-with-ten-players
    title: With ten players, the tenth draws and passes to the first
    clauses: [shedding.turn-passes]
    given:
      hands:
        - [blue-3, blue-4]
        - [blue-6, blue-8]
        - [blue-9, green-1]
        - [green-2, green-3]
        - [green-4, green-6]
        - [green-8, green-9]
        - [yellow-1, yellow-2]
        - [yellow-3, yellow-4]
        - [yellow-6, yellow-8]
        - [blue-1, blue-2]
      discard: [red-5]
      draw: [yellow-9]
      turn: 9
    steps:
      - do: 9 draw
      - do: 9 pass
      - expect:
          hands:
            9: [blue-1, blue-2, yellow-9]
          turn: 0

  - id: draws-come-in-order
    title: Players who draw one after another get the cards in the order of the pile
    clauses: [table.top-card]
    given:
      hands:
        - [blue-1, blue-2]
        - [blue-3, blue-4]
        - [blue-6, blue-8]
      discard: [red-5]
      draw: [yellow-1, yellow-2, yellow-3]
    steps:
      - do: 0 draw
      - do: 0 pass
      - expect: {turn: 1}
      - do: 1 draw
      - do: 1 pass
      - expect: {turn: 2}
      - do: 2 draw
      - do: 2 pass
      - expect:
          hands:
            0: [blue-1, blue-2, yellow-1]
            1: [blue-3, blue-4, yellow-2]
            2: [blue-6, blue-8, yellow-3]

  - id: everyone-passing-does-not-end-the-round
    title: Play goes on after every player has drawn and passed twice
    clauses: [shedding.turn-passes]
    given:
      hands:
        - [blue-1, blue-2]
        - [blue-3, blue-4]
      discard: [red-5]
      draw: [yellow-1, yellow-2, yellow-3, yellow-4]
    steps:
      - do: 0 draw
      - do: 0 pass
      - expect: {turn: 1}
      - do: 1 draw
      - do: 1 pass
      - expect: {turn: 0}
      - do: 0 draw
      - do: 0 pass
      - expect: {turn: 1}
      - do: 1 draw
      - do: 1 pass
      - expect: {hand_sizes: [4, 4], turn: 0}

  - id: draw-a-copy-of-a-held-card
    title: Drawing a copy of a card in the hand leaves the player with both
    clauses: [table.top-card]
    given:
      hands:
        - [blue-1, blue-2]
        - [blue-3, blue-4]
        - [blue-6, blue-8]
      discard: [red-5]
      draw: [blue-1]
    steps:
      - do: 0 draw
      - do: 0 pass
      - expect:
          hands:
            0: [blue-1, blue-2, blue-1]

  - id: draw-into-a-large-hand
    title: A player who holds more than thirty cards can still draw
    clauses: [shedding.draw-one]
    given:
      hands:
        - [yellow-2, yellow-2, yellow-3, yellow-3, yellow-4, yellow-4, yellow-6, yellow-6, yellow-8, yellow-8,
           yellow-9, yellow-9, green-2, green-2, green-3, green-3, green-4, green-4, green-6, green-6,
           green-8, green-8, green-9, green-9, blue-2, blue-2, blue-3, blue-3, blue-4, blue-4, blue-6, blue-6,
           blue-8, blue-8, blue-9, blue-9]
        - [blue-1, green-1]
        - [blue-5, green-5]
      discard: [red-5]
      draw: [yellow-1]
    steps:
      - do: 0 draw
      - do: 0 pass
      - expect: {hand_sizes: {0: 37}, turn: 1}

  - id: draw-shrinks-the-draw-pile
    title: A draw takes one card from the draw pile and adds none to the discards
    clauses: [table.top-card]
    given:
      hands:
        - [blue-1, blue-2]
        - [blue-3, blue-4]
      discard: [red-5]
      draw: [yellow-1]
    steps:
      - do: 0 draw
      - do: 0 pass
      - expect: {draw_size: 102, discard_size: 1}

  - id: draw-while-holding-a-fit
    title: A player may draw while holding a card of the current color
    clauses: [shedding.draw]
    given:
      hands:
        - [red-3, blue-1]
        - [blue-2, blue-3]
        - [blue-4, blue-6]
      discard: [red-5]
      draw: [yellow-1]
    steps:
      - do: 0 draw
      - do: 0 pass
      - expect:
          hands:
            0: [red-3, blue-1, yellow-1]
          turn: 1

  - id: draw-while-holding-a-wild
    title: A player may draw while holding a wild
    clauses: [shedding.draw]
    given:
      hands:
        - [wild, blue-1]
        - [blue-2, blue-3]
        - [blue-4, blue-6]
      discard: [red-5]
      draw: [yellow-1]
    steps:
      - do: 0 draw
      - do: 0 pass
      - expect:
          hands:
            0: [wild, blue-1, yellow-1]
          turn: 1

  - id: draw-instead-of-going-out
    title: A player may draw although their only card fits
    clauses: [shedding.draw]
    given:
      hands:
        - [red-3]
        - [blue-1, blue-2]
        - [blue-3, blue-4]
      discard: [red-5]
      draw: [yellow-1]
    steps:
      - do: 0 draw
      - do: 0 pass
      - expect:
          hands:
            0: [red-3, yellow-1]
          turn: 1

  - id: drawn-card-of-the-color-is-played
    title: A drawn card of the current color may be played at once
    clauses: [shedding.drawn-only]
    given:
      hands:
        - [blue-1, blue-2]
        - [blue-4, blue-6]
        - [blue-8, blue-9]
      discard: [red-5]
      draw: [red-3]
    steps:
      - do: 0 draw
      - do: 0 play red-3
      - expect:
          hands:
            0: [blue-1, blue-2]
          top: red-3
          turn: 1

  - id: drawn-card-of-the-number-is-played
    title: A drawn card with the top card's number may be played at once
    clauses: [shedding.drawn-only]
    given:
      hands:
        - [blue-1, blue-2]
        - [blue-3, blue-4]
        - [blue-6, blue-8]
      discard: [red-5]
      draw: [green-5]
    steps:
      - do: 0 draw
      - do: 0 play green-5
      - expect:
          hands:
            0: [blue-1, blue-2]
          top: green-5
          color: green
          turn: 1

  - id: drawn-card-of-the-symbol-is-played
    title: A drawn card with the top card's symbol may be played at once
    clauses: [shedding.drawn-only]
    given:
      hands:
        - [blue-1, blue-2]
        - [blue-3, blue-4]
        - [blue-6, blue-8]
      discard: [red-skip]
      draw: [green-skip]
    steps:
      - do: 0 draw
      - do: 0 play green-skip
      - expect:
          hands:
            0: [blue-1, blue-2]
          top: green-skip
          color: green

  - id: drawn-zero-is-played
    title: A drawn 0 that fits may be played at once
    clauses: [shedding.drawn-only]
    given:
      hands:
        - [blue-1, blue-2]
        - [blue-3, blue-4]
        - [blue-6, blue-8]
      discard: [red-5]
      draw: [red-0]
    steps:
      - do: 0 draw
      - do: 0 play red-0
      - expect:
          hands:
            0: [blue-1, blue-2]
          top: red-0

  - id: drawn-card-fits-the-named-color
    title: A drawn card of the color named for a wild may be played at once
    clauses: [shedding.drawn-only]
    given:
      hands:
        - [blue-1, blue-2]
        - [blue-4, blue-6]
        - [blue-8, blue-9]
      discard: [wild]
      color: green
      draw: [green-3]
    steps:
      - do: 0 draw
      - do: 0 play green-3
      - expect: {top: green-3}

  - id: drawn-wild-is-played
    title: A drawn Wild may be played at once, naming a color
    clauses: [shedding.drawn-only]
    given:
      hands:
        - [blue-1, blue-2]
        - [blue-3, blue-4]
        - [blue-6, blue-8]
      discard: [red-5]
      draw: [wild]
    steps:
      - do: 0 draw
      - do: 0 play wild green
      - expect:
          hands:
            0: [blue-1, blue-2]
          top: wild
          color: green
          turn: 1

  - id: drawn-card-is-played-counterclockwise
    title: Counterclockwise, the turn passes to the right after a drawn card is played
    clauses: [shedding.drawn-only]
    given:
      hands:
        - [blue-4, blue-6]
        - [blue-8, blue-9]
        - [green-1, green-2]
        - [blue-1, blue-2]
      discard: [red-5]
      draw: [red-3]
      turn: 3
      direction: counterclockwise
    steps:
      - do: 3 draw
      - do: 3 play red-3
      - expect: {top: red-3, turn: 2}

  - id: drawn-card-that-fits-is-kept
    title: A drawn card that fits may be kept
    clauses: [shedding.pass, shedding.drawn-card]
    given:
      hands:
        - [blue-1, blue-2]
        - [blue-3, blue-4]
        - [blue-6, blue-8]
      discard: [red-5]
      draw: [red-3]
    steps:
      - do: 0 draw
      - do: 0 pass
      - expect:
          hands:
            0: [blue-1, blue-2, red-3]
          top: red-5
          turn: 1

  - id: drawn-wild-is-kept
    title: A drawn Wild may be kept
    clauses: [shedding.pass]
    given:
      hands:
        - [blue-1, blue-2]
        - [blue-3, blue-4]
        - [blue-6, blue-8]
      discard: [red-5]
      draw: [wild]
    steps:
      - do: 0 draw
      - do: 0 pass
      - expect:
          hands:
            0: [blue-1, blue-2, wild]
          top: red-5
          turn: 1

  - id: kept-action-card-does-nothing
    title: A Draw Two that is drawn and does not fit has no effect
    clauses: [table.top-card]
    given:
      hands:
        - [blue-1, blue-2]
        - [blue-3, blue-4]
        - [blue-6, blue-8]
      discard: [red-5]
      draw: [green-draw-two]
    steps:
      - do: 0 draw
      - do: 0 pass
      - expect: {hand_sizes: [3, 2, 2], turn: 1}

  - id: drawn-card-that-does-not-fit-is-refused
    title: A drawn card that does not fit cannot be played
    clauses: [shedding.match]
    given:
      hands:
        - [blue-1, blue-2]
        - [blue-3, blue-4]
        - [blue-6, blue-8]
      discard: [red-5]
      draw: [yellow-1]
    steps:
      - do: 0 draw
      - reject: 0 play yellow-1
      - do: 0 pass
      - expect:
          hands:
            0: [blue-1, blue-2, yellow-1]
          top: red-5

  - id: held-card-refused-after-a-useless-draw
    title: After drawing a card that does not fit, a card held before cannot be played
    clauses: [shedding.drawn-only]
    given:
      hands:
        - [red-3, blue-1]
        - [blue-2, blue-3]
        - [blue-4, blue-6]
      discard: [red-5]
      draw: [yellow-1]
    steps:
      - do: 0 draw
      - reject: 0 play red-3
      - do: 0 pass
      - expect: {top: red-5}

  - id: held-card-refused-after-a-fitting-draw
    title: After drawing a card that fits, no other card of that color or number can be played
    clauses: [shedding.drawn-only]
    given:
      hands:
        - [red-4, blue-5]
        - [blue-1, blue-2]
        - [blue-4, blue-6]
      discard: [red-5]
      draw: [red-3]
    steps:
      - do: 0 draw
      - reject: 0 play red-4
      - reject: 0 play blue-5
      - do: 0 play red-3
      - expect: {top: red-3}

  - id: held-card-with-the-drawn-number-is-refused
    title: After drawing a green 5, a blue 5 held before cannot be played
    clauses: [shedding.drawn-only]
    given:
      hands:
        - [blue-5, blue-1]
        - [blue-2, blue-3]
        - [blue-4, blue-6]
      discard: [red-5]
      draw: [green-5]
    steps:
      - do: 0 draw
      - reject: 0 play blue-5
      - do: 0 play green-5
      - expect: {top: green-5}

  - id: held-wild-refused-after-a-draw
    title: After drawing, a wild held before cannot be played
    clauses: [shedding.drawn-only]
    given:
      hands:
        - [wild, wild-draw-four]
        - [blue-1, blue-2]
        - [blue-4, blue-6]
      discard: [red-5]
      draw: [red-3]
    steps:
      - do: 0 draw
      - reject: 0 play wild blue
      - reject: 0 play wild-draw-four blue
      - do: 0 play red-3
      - expect: {top: red-3}

  - id: drawn-copy-of-a-held-card-is-played
    title: A drawn card may be played when the hand holds its copy, and the copy stays
    clauses: [shedding.drawn-only]
    given:
      hands:
        - [red-3, blue-1, blue-2]
        - [blue-4, blue-6]
        - [blue-8, blue-9]
      discard: [red-5]
      draw: [red-3]
    steps:
      - do: 0 draw
      - do: 0 play red-3
      - expect:
          hands:
            0: [blue-1, blue-2, red-3]
          top: red-3

  - id: second-draw-after-a-fit-is-refused
    title: A player who has drawn a card that fits cannot draw again
    clauses: [shedding.one-draw]
    given:
      hands:
        - [blue-1, blue-2]
        - [blue-3, blue-4]
        - [blue-6, blue-8]
      discard: [red-5]
      draw: [red-3]
    steps:
      - do: 0 draw
      - reject: 0 draw
      - do: 0 pass
      - expect: {turn: 1}

  - id: second-draw-after-a-miss-is-refused
    title: A player who has drawn a card that does not fit cannot draw again
    clauses: [shedding.one-draw]
    given:
      hands:
        - [blue-1, blue-2]
        - [blue-3, blue-4]
        - [blue-6, blue-8]
      discard: [red-5]
      draw: [yellow-1]
    steps:
      - do: 0 draw
      - reject: 0 draw
      - do: 0 pass
      - expect:
          hands:
            0: [blue-1, blue-2, yellow-1]

  - id: next-player-waits-for-the-decision
    title: The next player cannot move while a drawn card that fits is undecided
    clauses: [shedding.drawn-only, table.own-turn]
    given:
      hands:
        - [blue-1, blue-2]
        - [red-4, blue-4]
        - [blue-6, blue-8]
      discard: [red-5]
      draw: [red-3]
    steps:
      - do: 0 draw
      - reject: 1 play red-4
      - reject: 1 draw
      - do: 0 play red-3
      - expect: {turn: 1}

  - id: pass-without-drawing-is-refused
    title: A player who cannot play must draw before passing
    clauses: [shedding.no-free-pass]
    given:
      hands:
        - [blue-1, blue-2]
        - [blue-3, blue-4]
        - [blue-6, blue-8]
      discard: [red-5]
    steps:
      - reject: 0 pass

  - id: pass-instead-of-playing-is-refused
    title: A player who could play cannot simply pass
    clauses: [shedding.no-free-pass]
    given:
      hands:
        - [red-3, blue-1]
        - [blue-2, blue-3]
        - [blue-4, blue-6]
      discard: [red-5]
    steps:
      - reject: 0 pass

  - id: pass-after-anothers-pass-is-refused
    title: One player's draw does not let the next player pass
    clauses: [shedding.no-free-pass]
    given:
      hands:
        - [blue-1, blue-2]
        - [blue-3, blue-4]
        - [blue-6, blue-8]
      discard: [red-5]
      draw: [yellow-1]
    steps:
      - do: 0 draw
      - do: 0 pass
      - reject: 1 pass

  - id: pass-after-anothers-drawn-play-is-refused
    title: After a drawn card is played, the next player cannot pass without drawing
    clauses: [shedding.no-free-pass]
    given:
      hands:
        - [blue-1, blue-2]
        - [blue-4, blue-6]
        - [blue-8, blue-9]
      discard: [red-5]
      draw: [red-3]
    steps:
      - do: 0 draw
      - do: 0 play red-3
      - reject: 1 pass

  - id: pass-on-a-later-turn-is-refused
    title: A draw on one turn does not allow a pass on the player's next turn
    clauses: [shedding.no-free-pass]
    given:
      hands:
        - [blue-1, blue-2]
        - [red-4, blue-3, blue-6]
      discard: [red-5]
      draw: [yellow-1]
    steps:
      - do: 0 draw
      - do: 0 pass
      - expect: {turn: 1}
      - do: 1 play red-4
      - reject: 0 pass

  - id: next-player-plays-freely-after-a-pass
    title: After a pass, the next player may play any card that fits
    clauses: [shedding.turn-passes, shedding.fresh-turn]
    given:
      hands:
        - [blue-1, blue-2]
        - [red-4, blue-3, blue-6]
        - [blue-8, blue-9]
      discard: [red-5]
      draw: [yellow-1]
    steps:
      - do: 0 draw
      - do: 0 pass
      - expect: {turn: 1}
      - do: 1 play red-4
      - expect: {top: red-4}

  - id: next-player-plays-freely-after-a-drawn-play
    title: After a drawn card is played, the next player may play any card that fits
    clauses: [shedding.drawn-only, shedding.turn-passes]
    given:
      hands:
        - [blue-1, blue-2]
        - [red-4, blue-6, blue-8]
        - [blue-9, green-1]
      discard: [red-5]
      draw: [red-3]
    steps:
      - do: 0 draw
      - do: 0 play red-3
      - do: 1 play red-4
      - expect: {top: red-4}

  - id: next-player-draws-after-a-drawn-play
    title: After a drawn card is played, the next player may draw
    clauses: [shedding.drawn-only, shedding.turn-passes]
    given:
      hands:
        - [blue-1, blue-2]
        - [blue-4, blue-6]
        - [blue-8, blue-9]
      discard: [red-5]
      draw: [red-3, yellow-1]
    steps:
      - do: 0 draw
      - do: 0 play red-3
      - do: 1 draw
      - do: 1 pass
      - expect:
          hands:
            1: [blue-4, blue-6, yellow-1]
          turn: 2

  - id: any-card-on-the-turn-after-a-draw
    title: On the turn after a draw, a player may again play any card that fits
    clauses: [shedding.turn-passes]
    given:
      hands:
        - [green-3, blue-1, blue-2]
        - [green-5, blue-4, blue-6]
      discard: [red-5]
      draw: [yellow-1]
    steps:
      - do: 0 draw
      - do: 0 pass
      - expect: {turn: 1}
      - do: 1 play green-5
      - do: 0 play green-3
      - expect: {top: green-3}

  - id: kept-card-is-played-later
    title: A card that was drawn and kept can be played on a later turn
    clauses: [shedding.turn-passes]
    given:
      hands:
        - [blue-1, blue-2]
        - [green-5, blue-4, blue-6]
      discard: [red-5]
      draw: [green-3]
    steps:
      - do: 0 draw
      - do: 0 pass
      - expect: {turn: 1}
      - do: 1 play green-5
      - do: 0 play green-3
      - expect:
          hands:
            0: [blue-1, blue-2]
          top: green-3

  - id: second-draw-is-refused-counterclockwise-at-the-last-seat
    title: Counterclockwise at the last seat, a player cannot draw twice
    clauses: [shedding.one-draw]
    given:
      hands:
        - [blue-3, blue-4]
        - [blue-6, blue-8]
        - [blue-9, green-1]
        - [blue-1, blue-2]
      discard: [yellow-5]
      draw: [yellow-3]
      turn: 3
      direction: counterclockwise
    steps:
      - do: 3 draw
      - reject: 3 draw

  - id: held-card-refused-after-a-draw-counterclockwise-at-the-last-seat
    title: Counterclockwise at the last seat, only the drawn card may be played after a draw
    clauses: [shedding.drawn-only]
    given:
      hands:
        - [blue-2, blue-4]
        - [blue-6, blue-8]
        - [blue-9, green-1]
        - [yellow-4, blue-1]
      discard: [yellow-5]
      draw: [yellow-3]
      turn: 3
      direction: counterclockwise
    steps:
      - do: 3 draw
      - reject: 3 play yellow-4
      - do: 3 play yellow-3
      - expect: {top: yellow-3}

  - id: drawn-card-is-kept-counterclockwise-at-the-last-seat
    title: Counterclockwise at the last seat, a drawn card that fits may be kept
    clauses: [shedding.pass]
    given:
      hands:
        - [blue-3, blue-4]
        - [blue-6, blue-8]
        - [blue-9, green-1]
        - [blue-1, blue-2]
      discard: [yellow-5]
      draw: [yellow-3]
      turn: 3
      direction: counterclockwise
    steps:
      - do: 3 draw
      - do: 3 pass
      - expect:
          hands:
            3: [blue-1, blue-2, yellow-3]
          turn: 2

  - id: no-free-pass-counterclockwise-at-the-last-seat
    title: Counterclockwise at the last seat, a draw allows one pass, and none by the next player
    clauses: [shedding.no-free-pass]
    given:
      hands:
        - [blue-3, blue-4]
        - [blue-6, blue-8]
        - [blue-9, green-1]
        - [blue-1, blue-2]
      discard: [yellow-5]
      draw: [green-2]
      turn: 3
      direction: counterclockwise
    steps:
      - reject: 3 pass
      - do: 3 draw
      - do: 3 pass
      - reject: 2 pass

  - id: second-draw-is-refused-at-the-second-of-two-seats
    title: At the second of two seats, a player cannot draw twice
    clauses: [shedding.one-draw]
    given:
      hands:
        - [blue-3, blue-4]
        - [blue-1, blue-2]
      discard: [green-5]
      draw: [green-3]
      turn: 1
    steps:
      - do: 1 draw
      - reject: 1 draw

  - id: held-card-refused-after-a-draw-at-the-second-of-two-seats
    title: At the second of two seats, only the drawn card may be played after a draw
    clauses: [shedding.drawn-only]
    given:
      hands:
        - [blue-2, blue-4]
        - [green-4, blue-1]
      discard: [green-5]
      draw: [green-3]
      turn: 1
    steps:
      - do: 1 draw
      - reject: 1 play green-4
      - do: 1 play green-3
      - expect: {top: green-3}

  - id: drawn-card-is-kept-at-the-second-of-two-seats
    title: At the second of two seats, a drawn card that fits may be kept
    clauses: [shedding.pass]
    given:
      hands:
        - [blue-3, blue-4]
        - [blue-1, blue-2]
      discard: [green-5]
      draw: [green-3]
      turn: 1
    steps:
      - do: 1 draw
      - do: 1 pass
      - expect:
          hands:
            1: [blue-1, blue-2, green-3]
          turn: 0

  - id: no-free-pass-at-the-second-of-two-seats
    title: At the second of two seats, a draw allows one pass, and none by the next player
    clauses: [shedding.no-free-pass]
    given:
      hands:
        - [blue-3, blue-4]
        - [blue-1, blue-2]
      discard: [green-5]
      draw: [yellow-1]
      turn: 1
    steps:
      - reject: 1 pass
      - do: 1 draw
      - do: 1 pass
      - reject: 0 pass
