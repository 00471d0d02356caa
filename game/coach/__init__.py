"""What the solver's answers mean to a player: odds, blame, knots, hints and reports.

Every answer is a value that can be pickled, and game/i18n words them.
"""

from game.coach.advice import Advice, advise
from game.coach.audits import Audit, LosingMove, audit
from game.coach.blame import Blame, judge
from game.coach.choices import guess
from game.coach.effects import Benefit, Gain, effect_of
from game.coach.explanation import Explanation, explain, explain_blunder
from game.coach.finish import finish_line
from game.coach.hints import Hint, choose_hint
from game.coach.reports import GameReport, report

__all__ = [
    "Advice",
    "Audit",
    "Benefit",
    "Blame",
    "Explanation",
    "Gain",
    "GameReport",
    "Hint",
    "LosingMove",
    "advise",
    "audit",
    "choose_hint",
    "effect_of",
    "explain",
    "explain_blunder",
    "finish_line",
    "guess",
    "judge",
    "report",
]
