# yaml-language-server: $schema=../schemas/rule.schema.json
unospec: 1
module: forced-play
title: Forced play
text: If you can play, you must.
extends: official
sources:
  - {title: Common play}
reword:
  official.draw: A player who cannot play draws.
  official.pass: A player who cannot play after drawing passes.
clauses:
  - id: must-play
    topic: drawing
    text: A player who can play may neither draw nor pass, so a drawn card that fits must be played.
    forbid: [draw, pass, accept]
    when: any card in player.hand where player can play card
  - id: kept-anyway
    with: draw-ends-turn
    text: Where a draw ends the turn, the drawn card is kept even if it matches.
    sheet: folded
    ruling: A card that may not be played cannot be forced.
    leaves_open:
      - what: [legality]
        in: pass
        when: >-
          has_drawn and player is turn and (drawn.wild or drawn.color is current_color
          or drawn.rank is top.rank)
      - what: [everything]
        in: play
        when: >-
          has_drawn and player is turn and card is drawn and (card.wild or card.color is current_color
          or card.rank is top.rank)
    follows: draw-ends-turn.no-play

  - id: may-accept
    text: Where a draw card can be answered, a player may still accept it instead.
    sheet: folded
    ruling: Forced play is about the ordinary draw, and stacking is a choice.
    leaves_open: nothing
    except: must-play
    for: accept

  - id: older-card-too
    with: play-any-after-draw
    text: An older card that only the draw has made playable must be played too.
    sheet: folded
    ruling: The player can play by then, and no text makes an exception.
    leaves_open:
      - what: [turn]
        in: draw
        afterwards: player cannot play drawn and any held in player.hand where player can play held
      - what: [legality, turn]
        in: pass
        when: has_drawn and player cannot play drawn and any held in player.hand where player can play held
    follows: must-play
