"""UNO's rules as an executable specification.

>>> import unospec
>>> game = unospec.load("official+stacking").new_game(players=4, seed=1)
>>> while game.winner is None:
...     game.apply(game.legal_moves(game.turn)[0])
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from unospec._api import Game, Ruleset, load
    from unospec._errors import InputError, UnospecError
    from unospec._game.move import Move
    from unospec._semantics.errors import IllegalMove, RuleFault

__all__ = [
    "Game",
    "IllegalMove",
    "InputError",
    "Move",
    "RuleFault",
    "Ruleset",
    "UnospecError",
    "load",
]

_HOMES = {
    "IllegalMove": "_semantics.errors",
    "InputError": "_errors",
    "Move": "_game.move",
    "RuleFault": "_semantics.errors",
    "UnospecError": "_errors",
}


def __getattr__(name: str) -> object:
    # Imported on first use, so that `unospec --help` does not wait for the interpreter.
    if name not in __all__:
        raise AttributeError(f"module 'unospec' has no attribute '{name}'")
    globals()[name] = getattr(import_module(f"unospec.{_HOMES.get(name, '_api')}"), name)
    return globals()[name]


def __dir__() -> list[str]:
    return list(__all__)
