# Where tuno departs from the official rules, and the code that causes it.
# docs/contributing.md describes this file.
format: 1
engine: tuno
version: "0.2.1"
findings:
  - id: opening-card
    text: >-
      An opening action card or wild has no effect. Cards are turned, one on another, until a number
      shows.
    file: tuno/server/models/Game.py
    function: Game.start
    clauses: [shedding.opening-card, official.opening-skip, official.opening-reverse,
      official.opening-draw-two, official.opening-wild, official.opening-draw-four, shedding.opening-again]
    example: opening-skip
  - id: draw-ends-turn
    text: >-
      Drawing ends the turn, so a drawn card that fits cannot be played.
    file: tuno/server/models/Game.py
    function: Game.play
    clauses: [shedding.drawn-only, shedding.drawn-card]
    example: drawn-card-of-the-color-is-played
  - id: two-player-reverse
    text: >-
      With two players a Reverse does not act as a Skip.
    file: tuno/server/models/Game.py
    function: Game.play
    clauses: [official.two-player-reverse]
    example: two-player-reverse-moves-again
  - id: refill-takes-top
    text: >-
      A refill shuffles the top discard into the draw pile too, while it still counts as the card to
      match.
    file: tuno/server/models/Game.py
    function: Game.draw_cards
    clauses: [table.refill]
    example: refill-leaves-out-the-top-card
  - id: too-few-cards
    text: >-
      When even a refill leaves too few cards for a draw, the player takes none and the game stops
      with no winner.
    file: tuno/server/models/Game.py
    function: Game.draw_cards
    clauses: [table.refill, table.nothing-left]
    example: short-penalty
  - id: last-draw-card
    text: >-
      A Draw Two or Wild Draw Four played as the last card gives no cards.
    file: tuno/server/models/Game.py
    function: Game.play
    clauses: [official.last-draw]
    example: last-draw-two-is-taken
  - id: draws-after-the-end
    text: >-
      Players can still draw after someone has gone out.
    file: tuno/server/models/Game.py
    function: Game.play
    clauses: [table.during-a-round]
    example: no-draw-after-the-round
