# yaml-language-server: $schema=../schemas/rule.schema.json
unospec: 1
module: stacking
title: Stacking
text: Answer a draw card with another, and pass the sum on.
extends: official
sources:
  - {title: "Mattel instruction sheet 41940, as Progressive UNO"}
  - {title: The Turkish guide}
parameters:
  across:
    default: none
    text: Which draw cards may answer the other kind.
    choices:
      none: Only like answers like.
      up: A Wild Draw Four may also answer a Draw Two.
      both: A Draw Two of the named color may also answer a Wild Draw Four.
reword:
  official.no-answer: A player who owes cards may play only a card that stacks.
clauses:
  - id: answer
    topic: cards
    text: >-
      A draw card, an opening one too, may be answered with another of its kind, of any color.
      The sum passes on, and whoever does not answer takes it all.
    except: official.no-answer
    when: card.rank is top.rank
  - id: answer-up
    text: A colored draw card may also be answered with a wild draw card.
    except: official.no-answer
    when: across is not none and card.draws > 0 and card.wild and not top.wild
  - id: answer-down
    text: A wild draw card may also be answered with a draw card of the named color.
    except: official.no-answer
    when: across is both and card.draws > 0 and not card.wild and top.wild
  - id: last-in-stack
    topic: end
    text: A last card cannot be answered, and the next player takes the whole sum.
    ruling: The round ends with the last card, so nobody has a turn in which to answer.
    leaves_open:
      - {what: [hands, score], in: play, when: player.hand.size is 1 and card.draws > 0 and owing}
      - what: [turn, hands, winner, score]
        in: play
        when: >-
          player.hand.size is 1 and card.draws > 0 and any held in player.next.hand
          where held.rank is card.rank or across is not none and held.draws > 0
    follows: official.last-draw
  - id: latest-only
    topic: challenge
    text: >-
      Only the latest Wild Draw Four can be challenged. If guilty, its player takes the sum;
      if innocent, the challenger takes the sum and two more.
    ruling: The sheet says that the penalty grows with the stack, but gives no arithmetic.
    leaves_open:
      what: [legality, turn, hands, shown]
      in: challenge
      when: player is turn and owed > top.draws and any laid in discard_pile where laid.restricted
    follows: official.bluff
