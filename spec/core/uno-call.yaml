# yaml-language-server: $schema=../schemas/rule.schema.json
unospec: 1
module: uno-call
kind: shared
title: Calling UNO
text: The call on one card. A game that extends it supplies `uno_penalty`.
extends: shedding

state:
  exposed: {type: seats, text: The players who have missed a call and can still be caught.}

moves:
  play:
    arguments:
      uno: {flag: true, bots: always}
  call-uno:
    topic: call
    text: A player who forgot to call UNO may call it late, on anyone's turn.
    sheet: folded
    anytime: true
    bots: never
    steps: [call]
  catch:
    topic: call
    text: Any other player may point out a missed call, on anyone's turn.
    sheet: folded
    anytime: true
    bots: watchful
    arguments:
      target: {one_of: player.others}
    steps: [penalty]

clauses:
  - id: must-call
    topic: call
    text: A player whose play leaves them one card must call UNO with it, or can be caught.
    during: play.call
    when: player.hand.size is 1
    unless: named.uno
    do: add player to exposed

  - id: missed-call
    text: A player caught by another without having called UNO takes {uno_penalty} cards, once.
    during: catch.penalty
    when: named.target in exposed
    do: |
      remove named.target from exposed
      named.target takes uno_penalty

  - id: late-call
    text: A late call, made before the catch, saves the player.
    during: call-uno.call
    do: remove player from exposed

  - id: too-late
    text: The chance to catch ends when the next player draws or plays.
    during: [play.begin, draw.begin]
    do: set exposed to []

  - id: groundless-call
    text: A late call by a player who has not missed one is refused, and costs nothing.
    sheet: folded
    ruling: No text gives a penalty for a needless call.
    leaves_open: {what: [legality, own-hand], in: call-uno, when: player not in exposed}
    forbid: call-uno
    unless: player in exposed

  - id: groundless-catch
    text: A catch with no ground is refused, and costs nothing.
    ruling: No text gives a penalty for a false accusation.
    leaves_open:
      what: [legality, own-hand]
      in: catch
      when: named.target not in exposed or named.target is player
    forbid: catch
    unless: named.target in exposed
