"""The charms, in one table. A charm changes points, time, lives or what is shown."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from game.i18n.language import N_
from game.modes.sting.standing import Effect, Held, Moment, Power, Standing
from game.rules.cards import JACK

DOUBLE, TRIPLE, QUADRUPLE = Effect(times=2), Effect(times=3), Effect(times=4)
# The effect of a charm that prevents something, and does nothing else.
PREVENTED = Effect()


class Family(Enum):
    """Each offer has one charm of each family."""

    CRAFT = auto()  # points for how the cards are played
    DARE = auto()  # points for chains and speed, or at a price
    WARD = auto()  # lives, time and warnings


@dataclass(frozen=True, slots=True, kw_only=True)
class Charm(Power):
    """A power that the player takes between boards.

    One that `stacks` is offered again after the win. One that is `spent` is drawn faint.
    """

    family: Family
    stacks: bool = True
    needs_clock: bool = False
    needs_others: bool = False
    shows_knots: bool = False
    spent: Callable[[Standing, Held], bool] = lambda run, held: False


def _same_suit_again(now: Moment) -> bool:
    card, last = now.deed.card, now.run.board.last_card
    return card is not None and last is not None and card.suit == last.suit


def _points(points: int) -> Effect | None:
    return Effect(points=points) if points else None


def _more(share: float) -> Effect | None:
    return Effect(times=1 + share) if share else None


def _sell_seconds(now: Moment) -> Effect | None:
    sold = int(now.run.seconds) - 120
    return Effect(points=4_000 * sold, seconds=-sold) if sold > 0 else None


def _first_suit_of_a_twist(now: Moment) -> bool:
    board = now.run.board
    return (
        bool(board.twist and now.deed.finished) and len(board.finished) == 1 and not board.blunders
    )


# Charms fire in this order, so the Prism, which counts the others, is last.
CHARMS = {
    "ruby": Charm(
        name=N_("Ruby"),
        line=N_("Every heart that you move scores four times over."),
        family=Family.CRAFT,
        move=lambda now: QUADRUPLE if now.deed.card and now.deed.card.suit == "H" else None,
    ),
    "crown": Charm(
        name=N_("Crown"),
        line=N_("Jacks, Queens and Kings score four times over."),
        family=Family.CRAFT,
        move=lambda now: QUADRUPLE if now.deed.card and now.deed.card.rank >= JACK else None,
    ),
    "beetle": Charm(
        name=N_("Beetle"),
        line=N_("+15 points for each card that a move carries along."),
        family=Family.CRAFT,
        move=lambda now: _points(15 * now.deed.carried),
    ),
    "twins": Charm(
        name=N_("Twins"),
        line=N_("A move in the same suit as the last scores triple."),
        family=Family.CRAFT,
        move=lambda now: TRIPLE if _same_suit_again(now) else None,
    ),
    "broom": Charm(
        name=N_("Broom"),
        line=N_("Each column emptied adds 20% for the rest of the board."),
        family=Family.CRAFT,
        move=lambda now: _more(0.2 * now.run.board.emptied),
    ),
    "pearl": Charm(
        name=N_("Pearl"),
        line=N_("+5 points a move for every suit that you finish from now on."),
        family=Family.CRAFT,
        move=lambda now: _points(5 * (now.run.suits - now.held.suits)),
    ),
    "dice": Charm(
        name=N_("Dice"),
        line=N_("Every sixth move scores four times over."),
        family=Family.CRAFT,
        move=lambda now: QUADRUPLE if now.run.board.moves % 6 == 0 else None,
    ),
    "chest": Charm(
        name=N_("Chest"),
        line=N_("Clearing a board pays five times over."),
        family=Family.CRAFT,
        clear=lambda now: Effect(times=5),
    ),
    "silk": Charm(
        name=N_("Silk"),
        line=N_("Four times a board, your chain survives a quiet move."),
        family=Family.DARE,
        stacks=False,
        quiet=lambda now: PREVENTED if now.run.board.chains_saved < 4 else None,
        spent=lambda run, held: run.board.chains_saved >= 4,
    ),
    "comet": Charm(
        name=N_("Comet"),
        line=N_("From its seventh link on, a chain scores triple."),
        family=Family.DARE,
        move=lambda now: TRIPLE if now.run.chain >= 7 else None,
    ),
    "hermit": Charm(
        name=N_("Hermit"),
        line=N_("A move that starts a chain scores twelve times over."),
        family=Family.DARE,
        stacks=False,
        move=lambda now: Effect(times=12) if now.run.chain == 1 else None,
    ),
    "candle": Charm(
        name=N_("Candle"),
        line=N_("Moves score double, but the clock runs 10% faster."),
        family=Family.DARE,
        move=lambda now: DOUBLE,
        pace=1.1,
    ),
    "glass": Charm(
        name=N_("Glass"),
        line=N_("Moves score 150% more, until your next sting breaks it."),
        family=Family.DARE,
        move=lambda now: _more(1.5) if now.run.stings == now.held.stings else None,
        spent=lambda run, held: run.stings > held.stings,
    ),
    "fang": Charm(
        name=N_("Fang"),
        line=N_("Moves score triple. It costs a life, but never your last."),
        family=Family.DARE,
        stacks=False,
        move=lambda now: TRIPLE,
        take=lambda now: Effect(lives=-1) if now.run.lives > 1 else None,
    ),
    "ember": Charm(
        name=N_("Ember"),
        line=N_("On your last life, moves score double."),
        family=Family.DARE,
        move=lambda now: DOUBLE if now.run.lives == 1 else None,
    ),
    "scales": Charm(
        name=N_("Scales"),
        line=N_("After each board, sells your time over 2:00 for 4,000 points a second."),
        family=Family.DARE,
        needs_clock=True,
        clear=_sell_seconds,
    ),
    "hare": Charm(
        name=N_("Hare"),
        line=N_("A move that you make within two seconds scores triple."),
        family=Family.DARE,
        move=lambda now: TRIPLE if now.deed.thought is not None and now.deed.thought < 2 else None,
    ),
    "scarab": Charm(
        name=N_("Scarab"),
        line=N_("One more life, now. It costs a minute."),
        family=Family.WARD,
        stacks=False,
        take=lambda now: Effect(lives=1, seconds=-60),
    ),
    "lotus": Charm(
        name=N_("Lotus"),
        line=N_("The first suit that you finish in a twist, with no blunder there, gives a life."),
        family=Family.WARD,
        stacks=False,
        move=lambda now: Effect(lives=1) if _first_suit_of_a_twist(now) else None,
    ),
    "owl": Charm(
        name=N_("Owl"),
        line=N_("One warning a board: a blunder costs 75 seconds, not a life."),
        family=Family.WARD,
        stacks=False,
        blunder=lambda now: None if now.run.board.blunders else Effect(seconds=-75),
        spent=lambda run, held: run.board.blunders > 0,
    ),
    "lantern": Charm(
        name=N_("Lantern"),
        line=N_("Counts the moves that would tie a knot. The clock runs 20% faster."),
        family=Family.WARD,
        stacks=False,
        shows_knots=True,
        pace=1.2,
    ),
    "thorn": Charm(
        name=N_("Thorn"),
        line=N_("Moves score 40% more for each sting of the run."),
        family=Family.WARD,
        move=lambda now: _more(0.4 * now.run.stings),
    ),
    "hourglass": Charm(
        name=N_("Hourglass"),
        line=N_("90 more seconds, now."),
        family=Family.WARD,
        needs_clock=True,
        take=lambda now: Effect(seconds=90),
    ),
    "dew": Charm(
        name=N_("Dew"),
        line=N_("From its fourth link on, each link of a chain gives a second."),
        family=Family.WARD,
        needs_clock=True,
        move=lambda now: Effect(seconds=1) if now.run.chain >= 4 else None,
    ),
    "tortoise": Charm(
        name=N_("Tortoise"),
        line=N_("The clock runs 25% slower."),
        family=Family.WARD,
        needs_clock=True,
        pace=0.75,
    ),
    "phoenix": Charm(
        name=N_("Phoenix"),
        line=N_("When time runs out, a spare life buys three minutes."),
        family=Family.WARD,
        stacks=False,
        needs_clock=True,
        time_up=lambda now: Effect(seconds=180, lives=-1) if now.run.lives > 1 else None,
    ),
    "prism": Charm(
        name=N_("Prism"),
        line=N_("A move scores 20% more for each other charm that it fires."),
        family=Family.CRAFT,
        needs_others=True,
        move=lambda now: _more(0.2 * now.fired),
    ),
}


def idle_charms(run: Standing, untimed: bool, knots_on_offer: int) -> set[str]:
    """The charms held that are doing nothing: unlit, broken, used up, or in want of a clock."""
    return {
        held.id
        for held in run.charms
        if (charm := CHARMS[held.id]).spent(run, held)
        or (charm.needs_clock and untimed)
        or (charm.shows_knots and not knots_on_offer)
    }
