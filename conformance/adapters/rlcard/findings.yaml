# Where rlcard departs from the official rules, and the code that causes it.
# docs/contributing.md describes this file.
format: 1
engine: rlcard
version: "1.2.0"
findings:
  - id: opening-wild-color
    text: >-
      An opening Wild gets a random color, where the first player should name it.
    file: rlcard/games/uno/round.py
    function: UnoRound.flip_top_card
    clauses: [official.opening-wild]
    example: opening-wild-has-no-color-yet
  - id: opening-draw-two
    text: >-
      After an opening Draw Two the first player takes the cards but keeps the turn.
    file: rlcard/games/uno/round.py
    function: UnoRound.perform_top_card
    clauses: [official.lose-turn, official.opening-draw-two]
    example: opening-draw-two-costs-the-turn
  - id: draw-four-last-resort
    text: >-
      A Wild Draw Four is allowed only when no other card fits, so a matching number or symbol or
      another wild rules it out, and it can never be a bluff.
    file: rlcard/games/uno/round.py
    function: UnoRound.get_legal_actions
    clauses: [official.bluff]
    example: unlawful-draw-four-can-be-played
  - id: no-draw-by-choice
    text: >-
      A player who holds a card that fits may not draw.
    file: rlcard/games/uno/round.py
    function: UnoRound.get_legal_actions
    clauses: [shedding.draw]
    example: draw-while-holding-a-fit
  - id: drawn-card-played-for-you
    text: >-
      A drawn card of the current color, or a drawn wild, is played at once and cannot be kept. The
      wild gets a random color.
    file: rlcard/games/uno/round.py
    function: UnoRound._perform_draw_action
    clauses: [shedding.pass]
    example: drawn-card-that-fits-is-kept
  - id: drawn-draw-four
    text: >-
      A Wild Draw Four that is played as it is drawn gives the next player no cards and costs no
      turn.
    file: rlcard/games/uno/round.py
    function: UnoRound._perform_draw_action
    clauses: [official.draw-four]
  - id: drawn-match-by-face
    text: >-
      A drawn card that matches by number or symbol alone cannot be played.
    file: rlcard/games/uno/round.py
    function: UnoRound._perform_draw_action
    clauses: [shedding.drawn-only]
    example: drawn-card-of-the-number-is-played
  - id: two-player-reverse
    text: >-
      With two players a Reverse does not act as a Skip.
    file: rlcard/games/uno/round.py
    function: UnoRound._preform_non_number_action
    clauses: [official.two-player-reverse]
    example: two-player-reverse-moves-again
  - id: refill-takes-top
    text: >-
      A refill shuffles the top discard into the draw pile too, while it still counts as the card to
      match. For a penalty it comes early, and takes in what is left of the draw pile.
    file: rlcard/games/uno/round.py
    function: UnoRound.replace_deck
    clauses: [table.refill]
    example: refill-leaves-out-the-top-card
  - id: too-few-cards
    text: >-
      When even a refill leaves too few cards for a draw, the game crashes.
    file: rlcard/games/uno/dealer.py
    function: UnoDealer.deal_cards
    clauses: [table.nothing-left]
    example: short-penalty
