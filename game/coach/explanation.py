"""Why a move lost, as a value whose every claim can be checked by the rules."""

from collections.abc import Collection, Iterable, Sequence
from functools import reduce
from typing import NamedTuple

from game.coach.blame import EFFORT, Blame, judge_by_odds
from game.coach.damage import Damage, Harm, damage_of, rival_king
from game.coach.forced import forced_knot
from game.coach.knot import Knot, face_up, knot_after
from game.coach.links import EVERY_CARD, KINGS, Link, Tie
from game.coach.odds import OddsSampler
from game.coach.patterns import Pattern, pattern_of
from game.coach.safer import is_safe_after, safest, way_to_a_column
from game.coach.tables import RealTable, Searcher, Stop
from game.rules import STOCK, Card, Move, Position
from game.solver import solve

# A blunder needs odds only to choose the safer move.
_TABLES_FOR_A_BLUNDER = 16
_MOST_A_SEARCH = 2_000
_PATTERNS = {Harm.CARRIED: Pattern.CARRIED_HOME, Harm.TOOK_COLUMN: Pattern.LAST_COLUMN}


class Explanation(NamedTuple):
    """`move` lost the game from `before`. `blame` is None if it is not known.

    The reason is a `knot`, lasting `damage` or both; with neither, it was too deep to see. It lies
    on the table once `sequel` has been played too: that is one way to a knot that cannot be
    avoided, or the deal of a stock whose fall the move spoiled. `withheld` says that some of the
    reason was left out, because it names face-down cards.

    `safer` keeps the win. If it takes the last empty column, `to_a_column` then empties another.
    With `too_soon`, the losing move would be safe straight after it. The odds are None where they
    were not worked out.
    """

    before: Position
    move: Move
    blame: Blame | None = None
    knot: Knot | None = None
    damage: Damage | None = None
    sequel: tuple[Move, ...] = ()
    withheld: bool = False
    safer: Move | None = None
    odds: float | None = None
    safer_odds: float | None = None
    to_a_column: tuple[Move, ...] = ()
    too_soon: bool = False

    @property
    def after(self) -> Position:
        return self.before.play(self.move)

    @property
    def position(self) -> Position:
        """The table on which the reason lies."""
        return reduce(Position.play, self.sequel, self.after)

    @property
    def cards(self) -> tuple[Card, ...]:
        """The cards of the reason."""
        reason = self.knot or self.damage
        return reason.cards if reason else ()

    @property
    def pattern(self) -> Pattern | None:
        if self.knot:
            return pattern_of(self.knot)
        return _PATTERNS.get(self.damage.harm) if self.damage else None

    def veiled(self, seen: Iterable[Card] = ()) -> "Explanation":
        """Without whatever shows a card that is face down after the move, and was not `seen`."""
        known = face_up(self.after.view()).union(seen)
        knot, damage = (
            self.knot and self.knot.veiled(known),
            self.damage and self.damage.veiled(known),
        )
        if not known.issuperset(face_up(self.position.view())):
            knot = damage = None
        withheld = (knot, damage) != (self.knot, self.damage)
        sequel = self.sequel if knot or damage else ()
        return self._replace(knot=knot, damage=damage, sequel=sequel, withheld=withheld)


def explain(
    position: Position,
    move: Move,
    stop: Stop = None,
    line: Sequence[Move] = (),
    barred: Collection[Move] = (),
) -> Explanation:
    """For a move that is known to be the losing one. `line`, if given, wins from before it.

    The `barred` moves are those that the player already knew to lose.
    """
    line = line or solve(position, stop=stop).line
    found = describe(position, move, stop, line)
    sampler = OddsSampler(position.view(), EFFORT, stop)
    rivals = sampler.choices_but([move, *barred])
    if found.blame:
        sampler.grow(_TABLES_FOR_A_BLUNDER, rivals)
    else:
        blame = judge_by_odds(sampler, move, barred)
        found = found._replace(blame=blame, odds=sampler.odds(move) if blame else None)
    searcher = Searcher(_MOST_A_SEARCH, stop)
    safer = safest(RealTable(searcher, position, line), sampler, rivals, _stuck_cards(found))
    if not safer:
        return found._replace(safer=next((each for each in line[:1] if each not in barred), None))
    return _with_king(found, safer.card)._replace(
        safer=safer,
        safer_odds=sampler.odds(safer) if sampler.tables and not sampler.stopped else None,
        to_a_column=way_to_a_column(position, safer, searcher),
        too_soon=is_safe_after(position, move, safer, searcher),
    )


def explain_blunder(position: Position, move: Move) -> Explanation | None:
    """At once, with no search and so no safer move. None unless the move ties a visible knot."""
    known = face_up(position.view())
    if not (knot := knot_after(position, move, known)):
        return None
    damage = damage_of(position, move, known) if knot.king else None
    return Explanation(position, move, Blame.BLUNDER, knot, damage, odds=0.0)


def describe(
    position: Position, move: Move, stop: Stop = None, line: Sequence[Move] = ()
) -> Explanation:
    """The reason why a losing move lost, with no odds: so only a blunder gets its blame."""
    if blunder := explain_blunder(position, move):
        return blunder
    knot, damage = knot_after(position, move, EVERY_CARD), damage_of(position, move, EVERY_CARD)
    if knot and knot.king and damage and not knot.took_column:
        # The blocked columns only follow from the damage, which says more in fewer cards.
        knot = None
    if knot or damage:
        return Explanation(position, move, None, knot, damage)
    if damage := _spoiled_stock(position, move):
        return Explanation(position, move, damage=damage, sequel=(STOCK,))
    if damage := rival_king(position, move, line, stop):
        return Explanation(position, move, damage=damage)
    sequel, knot = forced_knot(position.play(move)) or ((), None)
    return Explanation(position, move, knot=knot, sequel=sequel)


def _spoiled_stock(before: Position, move: Move) -> Damage | None:
    """The harm that the stock does if it is dealt next, and would not have done before the move."""
    after, falls_on = before.play(move), len(before.stock)
    if not after.stock or after.columns[:falls_on] == before.columns[:falls_on]:
        return None
    damage, earlier = (damage_of(each, STOCK, EVERY_CARD) for each in (after, before))
    return None if damage and earlier and damage.victims == earlier.victims else damage


def _stuck_cards(found: Explanation) -> list[Card]:
    if found.knot:
        return list(KINGS) if found.knot.king else [link.card for link in found.knot.links]
    return list(found.damage.victims) if found.damage else []


def _with_king(found: Explanation, card: Card | None) -> Explanation:
    """Of the Kings that can never get a column, names the one that the safer move plays."""
    knot = None if found.sequel else found.knot
    if not (knot and knot.king and card and card in KINGS) or card == found.move.card:
        return found
    return found._replace(knot=knot._replace(links=(Link(Tie.NO_COLUMN, card), *knot.links[1:])))
