"""A user's file of release 1.0.0 with one name of each kind, any of which can be chosen."""

import random
from string import Template

from support.rules import write_module
from unospec._compiler.rulesets import load_rules
from unospec._game.saving import save
from unospec._game.table import Table

_BODY = Template("""
    parameters:
      $parameter: {default: 2, min: 1, max: 3}
      my_mood: {default: $choice, choices: [my_calm, $choice]}
    state:
      $state: {initially: 0, extra: true}
      $seat_state: {per: seat, initially: 0, extra: true}
    piles: {$pile: {seen_by: everyone}}
    traits: {$trait: {default: 3}}
    conditions: {$condition: {}}
    terms:
      $term: $state mod 3 + $parameter
      seat.$seat_term: seat.$seat_state + 1
      card.$card_term: card.$trait + 1
    chance: {$table: {outcomes: [1, 2]}}
    actions: {$action: {steps: [$step]}}
    moves:
      $move: {anytime: true, steps: [$step]}
      $host: {arguments: {$argument: {flag: true}}}
    clauses:
      - {id: my-value, text: "It is {$parameter}.", define: $value, as: $term + top.$card_term}
      - {id: my-case, text: It., define: $condition, when: $value mod 2 is 0}
      - {id: my-limit, text: It., forbid: $move, when: player.$seat_term > 2}
      - {id: my-move, text: It., during: $move.$step, do: add 1 to player.$seat_state}
      - {id: my-flag, text: It., after: $host, when: named.$argument, do: add 100 to $state}
      - id: $clause
        text: It.
        after: turn-moves
        when: (if $state > 9 then $choice else my_calm) is my_mood or $condition or $state < 9
        do: player $action
      - id: my-action
        text: It.
        during: $action.$step
        do: |
          roll $table as my_roll
          let $let be my_roll + $value
          add $let to $state
          if player can $move and $pile is empty and draw_pile.size > 9:
            move draw_pile.bottom to $pile
""")
SLOTS = [name for name in _BODY.get_identifiers() if name != "host"]


def write_namesake(folder, extends, host, **names):
    """The path of the file. `host` is the move that gets the argument."""
    plain = {slot: f"my-{slot.replace('_', '-')}-1" for slot in SLOTS}
    return write_module(folder, _BODY.substitute(plain | names, host=host), extends=extends)


def course_of(ruleset, seed=1, moves=40):
    """A random game, without its names: how many moves are legal, and every value, in turn."""
    rules, choices = load_rules(ruleset), random.Random(seed)
    table = Table.deal(rules, max(rules.players[0], min(3, rules.players[1])), seed)
    course = []
    while len(course) < moves and (legal := table.legal_moves()):
        table.apply(choices.choice(legal))
        state = save(table.program, table.position)["state"]
        course.append((len(legal), list(state.values()), len(table.view(0)["extra"])))
    return course
