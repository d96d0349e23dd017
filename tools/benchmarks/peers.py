"""Time one Python engine at two-player rounds: a random playable card, else draw.

speed.py runs this with the engine's own interpreter: peers.py ENGINE SECONDS
Each function sets its engine up, and returns one that plays a round and counts its moves.
"""

import json
import random
import sys
import time
from pathlib import Path
from queue import Queue

MOST_MOVES = 10_000


def rlcard():
    from rlcard.games.uno.game import UnoGame

    game = UnoGame()
    game.np_random.seed(1)

    def play():
        state, _ = game.init_game()
        moves = 0
        while not game.is_over():
            state, _ = game.step(random.choice(state["legal_actions"]))
            moves += 1
        return moves

    return play


def skilluno():
    import uno.paths
    from uno.core import Card, Player, UNOGame
    from uno.ui import NullUI

    def choose(player, top, color, game):
        fitting = [i for i, card in enumerate(player.hand) if card.is_playable_on(top, color)]
        return random.choice(fitting) if fitting else None

    uno.paths.find_mods_dir = lambda: Path(__file__).with_name("no-mods")
    Player.choose_play = choose
    Player.choose_color = lambda player: random.choice(Card.COLORS[:4])
    plain = {"enabled_seasons": [], "initial_skill_count": 0, "hand_limit": sys.maxsize}

    def play():
        game = UNOGame(players=["0", "1"], human_ui=NullUI(), **plain)
        for player in game.players:
            player.is_human = False
        game.setup()
        while not game.check_winner() and game.turn_number < MOST_MOVES:
            game.play_turn()
        return game.turn_number

    return play


def uno_game():
    import uno

    colors = sorted(uno.COLOR_SET, key=lambda color: color.name)

    class Bot(uno.Player):
        turns = 0

        def play(self, current_card, game):
            self.turns += 1
            return super().play(current_card, game)

        def _play(self, current_card):
            return random.choice(
                [card for card in self.hand if self.can_play_card(current_card, card)]
            )

        def _ask(self, text, kind):
            return False if kind is bool else random.choice(colors)

    def play():
        game = uno.Game([Bot(), Bot()])
        if game.card.color == uno.WILD:  # The engine never gets past an opening wild.
            return play()
        game.begin()
        return sum(bot.turns for bot in game.players)

    return play


def tuno():
    from tuno.server.models.Game import Game
    from tuno.server.utils.Logger import Logger, LogLevel

    Logger.level = LogLevel.ERROR

    def fits(card, lead, color):
        face = "number" if card["type"] == "number" else "effect"
        return card["type"] == "wild" or card["color"] == color or card[face] == lead.get(face)

    def play():
        game = Game()
        game.update_rules({"shuffle_players": False}, operator_name=None, operator_is_player=False)
        players = [game.get_player(name, allow_creation=True) for name in "01"]
        for player in players:
            player.message_queue = Queue()
        game.start("0")
        moves = 0
        while game.started and moves < MOST_MOVES:
            shown = game.get_game_state_event().data
            player, lead = players[shown["current_player_index"]], shown["lead_card"]
            color = shown["lead_color"] or lead["color"]
            fitting = [card for card in player.cards if fits(card, lead, color)]
            played = [random.choice(fitting)] if fitting else []
            wild = any(card["type"] == "wild" for card in played)
            named = random.choice(("red", "yellow", "green", "blue")) if wild else None
            game.play(player.name, [card["id"] for card in played], named)
            moves += 1
        return moves

    return play


def main():
    engines = {"rlcard": rlcard, "skilluno": skilluno, "uno-game": uno_game, "tuno": tuno}
    random.seed(1)
    play = engines[sys.argv[1]]()
    rounds = moves = 0
    start = time.process_time()
    while (seconds := time.process_time() - start) < float(sys.argv[2]):
        moves += play()
        rounds += 1
    print(json.dumps({"rounds": rounds, "moves": moves, "seconds": seconds}))


if __name__ == "__main__":
    main()
