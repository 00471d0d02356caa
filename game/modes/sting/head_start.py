"""Reading a run that was under way when the player's data moved from format 2 to format 3."""

import json
from typing import Any

from game.modes.sting.run import HeadStart
from game.rules import Card, Game, parse_game
from game.rules.notation import parse_move
from game.solver import Verdict, solve
from game.store.values import MAX_COUNT, MAX_SECONDS

_DAMAGE = (KeyError, TypeError, ValueError, AttributeError, OverflowError, RecursionError)


def read_head_start(text: str) -> HeadStart | None:
    """From the JSON in which the upgrade joined its state and figures. None if it is damaged."""
    try:
        state = json.loads(text)
        seconds = max(0.0, min(float(state["seconds"]), MAX_SECONDS))
        names = ("score", "deals", "stings", "longest_chain")
        score, cleared, stings, chain = (max(0, min(int(state[n]), MAX_COUNT)) for n in names)
    except _DAMAGE:
        return None
    game, stung = _table(state)
    return HeadStart(game, seconds, score, cleared, stings, chain, stung)


def _table(state: dict[str, Any]) -> tuple[Game | None, frozenset[Card | None]]:
    """The game as far as it can still be won, and the cards whose moves had been taken back."""
    try:
        game = parse_game(state["game"])
        stung = frozenset(parse_move(move).card for _cursor, move in state.get("barred", ()))
    except _DAMAGE:
        return None, frozenset()
    # Format 2 judged a move after it was stored, so the last few may have lost.
    for cursor in range(game.cursor, -1, -1):
        position = game.positions[cursor]
        if not position.won and solve(position).verdict is Verdict.WINNABLE:
            return game.at(cursor).play(), stung
    return None, frozenset()
