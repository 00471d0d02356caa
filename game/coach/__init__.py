"""What the solver's answers mean to a player: odds, blame, knots, hints and reports.

Every answer is a value that can be pickled; game/i18n/coaching.py words them.
"""

from game.coach.advice import Advice, advise
from game.coach.blame import Blame, Judgement, judge
from game.coach.choices import guess
from game.coach.effects import Effect, Gain, effect_of
from game.coach.finish import finish_line
from game.coach.hints import Hint, choose_hint
from game.coach.knots import Knot, Snag, find_knot
from game.coach.order import Order, Why
from game.coach.pictures import LossPicture, picture_loss
from game.coach.reports import Report, report
from game.coach.slips import Audit, LosingMove, audit, examine
from game.coach.waits import Link, Tie

__all__ = [
    "Advice",
    "Audit",
    "Blame",
    "Effect",
    "Gain",
    "Hint",
    "Judgement",
    "Knot",
    "Link",
    "LosingMove",
    "LossPicture",
    "Order",
    "Report",
    "Snag",
    "Tie",
    "Why",
    "advise",
    "audit",
    "choose_hint",
    "effect_of",
    "examine",
    "find_knot",
    "finish_line",
    "guess",
    "judge",
    "picture_loss",
    "report",
]
