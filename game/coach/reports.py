"""The facts of a finished game that are worth telling."""

from typing import NamedTuple

from game.coach.audits import Audit, LosingMove
from game.coach.blame import EFFORT, Blame, judge_by_odds
from game.coach.choices import MoveKind, appeal, choices
from game.coach.odds import OddsSampler
from game.coach.tables import RealTable, Searcher, Stop
from game.rules import Card, Game, Move, Position
from game.solver import solve

_MOST_A_SEARCH = 600
_EFFORT = 40_000
_MOST_GAMBLES = 6


class Save(NamedTuple):
    """At move `number`, `losing` of the `cards` that could move would have lost."""

    number: int
    move: Move
    losing: int
    cards: int


class Gamble(NamedTuple):
    """Move `number` was a risk, and the hidden cards were kind."""

    number: int
    move: Move
    odds: float


class GameReport(NamedTuple):
    """What is worth telling of a finished game.

    `traps` counts the different losing moves that were on offer and never played. `decisive` is the
    losing move that stands. `still_winnable` says that a win was left.
    """

    won: bool
    audit: Audit
    decisive: LosingMove | None
    still_winnable: bool
    traps: int
    save: Save | None
    gamble: Gamble | None


def report(game: Game, found: Audit, stop: Stop = None) -> GameReport:
    """For the game up to its cursor, and its audit."""
    decisive = next((each for each in found.losing_moves if not each.undone), None)
    sound = decisive.before if decisive else game
    won = game.position.won
    rest = () if won or found.never_winnable else solve(sound.position, stop=stop).line
    if not (won or rest):
        return GameReport(won, found, decisive, False, 0, None, None)
    fallen = {each.explanation.move.card for each in found.losing_moves}
    traps, saves = _traps(sound, rest, stop, fallen)
    gambles = _gambles(sound, stop)
    # A move that was only lucky is no find.
    finds = (save for save in saves if all(save.number != each.number for each in gambles))
    save = max(finds, key=lambda save: (save.losing / save.cards, save.cards), default=None)
    gamble = min(gambles, key=lambda gamble: gamble.odds, default=None)
    return GameReport(won, found, decisive, not won and not decisive, traps, save, gamble)


def _traps(
    game: Game, rest: tuple[Move, ...], stop: Stop, fallen: set[Card | None]
) -> tuple[int, list[Save]]:
    searcher = Searcher(_MOST_A_SEARCH, stop)
    traps, saves = set(), []
    for index, played in enumerate(game.played):
        if searcher.spent > _EFFORT or searcher.stopped:
            break
        position = game.positions[index]
        real = RealTable(searcher, position, game.played[index:] + rest)
        moves = [move for move in choices(position) if appeal(position, move) >= MoveKind.FILLS_GAP]
        cards = {move.card for move in moves} | {played.card}
        losing = {
            card
            for card in cards - {played.card}
            if not any(real.survives(move) for move in moves if move.card == card)
        }
        traps |= losing - fallen
        if losing and len(losing) >= len(cards) / 2:
            saves.append(Save(index + 1, played, len(losing), len(cards)))
    return len(traps), saves


def _gambles(game: Game, stop: Stop) -> list[Gamble]:
    """Only the stock and moves to an empty column are weighed: that is where the risk lies."""

    def is_risky(position: Position, move: Move) -> bool:
        unseen = position.stock or any(position.hidden)
        return bool(unseen) and appeal(position, move) < MoveKind.BUILDS

    risky = [n for n, move in enumerate(game.played) if is_risky(game.positions[n], move)]
    gambles = []
    for index in risky[:_MOST_GAMBLES]:
        sampler, move = OddsSampler(game.positions[index].view(), EFFORT, stop), game.moves[index]
        if judge_by_odds(sampler, move) is Blame.RISK:
            gambles.append(Gamble(index + 1, move, sampler.odds(move)))
    return gambles
