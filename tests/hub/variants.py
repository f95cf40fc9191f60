"""Plays every variant that it knows with the engine named on the command line, through pydraughts 0.5.7."""

import logging
import sys

from draughts import Game
from draughts.engine import HubEngine, Limit

logging.basicConfig(level=logging.WARNING)
for variant in ["normal", "english", "russian", "brazilian", "italian"]:
    engine = HubEngine([sys.argv[1], "hub"])
    engine.configure({"variant": variant})
    engine.init()
    game = Game("standard" if variant == "normal" else variant)
    while not game.is_over() and len(game.move_stack) < 40:
        move = engine.play(game, Limit(depth=3), ponder=False).move
        assert move.board_move in game.legal_moves()[0], (variant, move.hub_move)
        game.push(move.board_move)
    assert any("x" in move.hub_move for move in game.move_stack), variant
    engine.quit()
    engine.p.communicate()
    assert engine.p.returncode == 0
