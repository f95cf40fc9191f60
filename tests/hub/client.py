"""Drives the engine named on the command line through pydraughts, which also referees."""

import logging
import sys
import threading
from itertools import cycle

from draughts import Board
from draughts.engine import HubEngine, Limit

logging.basicConfig(level=logging.WARNING)
engine = HubEngine([sys.argv[1], "hub"])
assert engine.id["name"] == "Naname"
assert engine.variants == set("normal english russian brazilian pool italian spanish czech".split())
engine.configure({"variant": "normal", "threads": 1, "table-size": 4})
engine.init()
engine.ping()

# The last limit reaches the engine as a negative time.
limits = cycle([Limit(depth=3), Limit(nodes=500), Limit(movetime=0.005), Limit(time=0.01, inc=0.02)])
board = Board("standard")
while not board.is_over() and len(board.move_stack) < 80:
    result = engine.play(board, next(limits), ponder=False)
    assert result.move.hub_move in [move.hub_move for move in board.legal_moves()]
    assert result.info["nodes"] > 0
    board.push(result.move)
assert any(move.has_captures for move in board.move_stack)

hit = threading.Thread(target=engine.ponderhit)
hit.start()
assert engine.play(Board("standard"), Limit(depth=4), ponder=True).move.hub_move
hit.join()

result = engine.play(Board("standard", "W:W28:B23"), Limit(depth=4), ponder=False)
assert result.info["score"] == {"win": 1}, result.info

engine.quit()
engine.p.communicate()
assert engine.p.returncode == 0
