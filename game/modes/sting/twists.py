"""The twists that end each act, in one table. Each is built on rules that the game already has."""

from dataclasses import dataclass

from game.i18n.language import N_
from game.modes.sting.standing import Effect, Moment, OnBoard, Power
from game.rules import WASP, Variant
from game.rules.cards import SUITS


@dataclass(frozen=True, slots=True, kw_only=True)
class Twist(Power):
    """A special rule for one board, which comes from the list's `pool` and may have a `variant`."""

    pool: str = "open"
    variant: Variant | None = None
    orders_suits: bool = False


def order_is_kept(board: OnBoard) -> bool:
    """Whether the board asks for its suits in an order, and none has been finished out of turn."""
    return bool(board.suit_order) and board.suit_order.startswith(board.finished)


def order_is_at_stake(board: OnBoard) -> bool:
    return order_is_kept(board) and len(board.finished) < len(SUITS) - 1


def _suit_in_its_turn(now: Moment) -> Effect | None:
    in_turn = now.deed.finished and order_is_kept(now.run.board)
    return Effect(times=5, seconds=10) if in_turn else None


def _starts_a_chain(now: Moment) -> bool:
    return now.run.chain == 1 and now.deed.thought is not None


TWISTS = {
    "veil": Twist(
        name=N_("The Veil"),
        line=N_("A few cards lie face down. What you could not see never stings."),
        pool="veil",
    ),
    "stock": Twist(
        name=N_("Latecomers"),
        line=N_("Three cards wait in the stock. Choose when to deal them."),
        pool="stock",
    ),
    "mice": Twist(
        name=N_("Blind Mice"),
        line=N_("Ten columns, and two cards in reserve."),
        pool="mice",
    ),
    "wasp": Twist(
        name=N_("The Wasp"),
        line=N_("Any card may take an empty column, but the clock runs 50% faster."),
        variant=WASP,
        pace=1.5,
    ),
    "procession": Twist(
        name=N_("Procession"),
        line=N_("Finish the suits in the order shown: each pays five times over, and 10 seconds."),
        orders_suits=True,
        move=_suit_in_its_turn,
    ),
    "nest": Twist(
        name=N_("The Nest"),
        line=N_("More knots lie in wait, and moves score double."),
        pool="nest",
        move=lambda now: Effect(times=2),
    ),
    "drought": Twist(
        name=N_("Drought"),
        line=N_("Each time that you start a new chain, it costs four seconds."),
        move=lambda now: Effect(seconds=-4) if _starts_a_chain(now) else None,
    ),
}
