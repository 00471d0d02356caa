"""What an exercise marks on the cards: its goal, or its choices and the answers given."""

from game.coach.choices import choices
from game.modes.journey.mode import JourneyMode
from game.modes.journey.puzzle import Task
from game.rules import Card, Move
from game.rules.score import Tally
from game.solver.goals import EmptyColumns, FinishSuit, FreeCard, ReachScore
from game.ui.table.marks import BAD_MOVE, CHOICE, GOOD_MOVE, MOVABLE, SET_ASIDE, Mark

PURPLE, ORANGE = (150, 60, 220), (236, 96, 0)
GOAL = Mark(PURPLE, 0.22, badge="star")
GOAL_HOME = Mark(PURPLE, 0.1, badge="home")
OF_THE_SUIT = Mark(PURPLE, 0.18, outlined=False)
IN_THE_WAY = Mark(PURPLE, 0.18, outlined=False, badge="right")
CHAINS = Mark(ORANGE, 0.2, badge="flame")
# Where any card fills a gap, marking every choice would mark the whole table.
MOST_CHOICES = 8


def open_choices(mode: JourneyMode) -> list[Move]:
    """The moves to choose among, where the exercise is a question."""
    if isinstance(mode.goal, Task):
        asks = not mode.result and not mode.tasks.busy
    else:
        asks = bool(mode.exercise.lesson and mode.exercise.lesson.asks and not mode.game.cursor)
    return [move for move in choices(mode.game.position) if move not in mode.wrong] if asks else []


def card_marks(mode: JourneyMode, tally: Tally) -> dict[Card, Mark]:
    """The marks for the exercise's cards. Suits that start out finished are shaded."""
    position, start = mode.game.position, mode.exercise.start.position
    marks: dict[Card, Mark] = {}
    if mode.exercise.lesson and not (mode.suggestion(mode.game) or mode.result):
        marks |= {move.card: MOVABLE for move in choices(position) if move.card}
    for column, cards in enumerate(start.columns):
        if start.is_finished_column(column) and not position.won:
            marks |= dict.fromkeys(cards, SET_ASIDE)
    if len(chosen := {move.card for move in open_choices(mode) if move.card}) <= MOST_CHOICES:
        marks |= dict.fromkeys(chosen, CHOICE)
    return marks | _goal_marks(mode, tally)


def _goal_marks(mode: JourneyMode, tally: Tally) -> dict[Card, Mark]:
    position = tally.position
    match mode.goal:
        case FreeCard(card):
            return {card: GOAL, card.home or card: GOAL_HOME}
        case FinishSuit(suit):
            return {card: OF_THE_SUIT for card in position.pack if card.suit == suit}
        case EmptyColumns() if not mode.result:
            # A King at the head can only move to another empty column, which gains nothing.
            return {cards[0]: IN_THE_WAY for cards in position.columns if cards and cards[0].home}
        case ReachScore() if not mode.result:
            chaining = (move for move in position.legal_moves() if tally.after(move).last.chain > 1)
            return {move.card: CHAINS for move in chaining if move.card}
        case Task():
            # The answer is marked, not the move: the right answer to a trap is a losing move.
            marks = {move.card: BAD_MOVE for move in mode.wrong if move.card}
            answer = mode.result.trial if mode.result else None
            return marks | ({answer.move.card: GOOD_MOVE} if answer and answer.move.card else {})
    return {}
