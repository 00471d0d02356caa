"""The attempts under way: one for each variant, and one for each daily."""

from collections.abc import Iterator
from datetime import date
from functools import partial

from game.play.deals import Deal
from game.play.session import Session, Stake
from game.rules import Game, Variant
from game.store import Attempt


def attempt_at(session: Session, deal: Deal) -> Attempt | None:
    return next((each for each in session.store.under_way() if deal.is_in(each.game)), None)


def deal_in_place(session: Session, variant: Variant, daily: date | None = None) -> Deal | None:
    """The deal under way of this variant, or of its daily for that date. There is one at most."""
    deals = map(Deal.of, session.store.under_way())
    return next((deal for deal in deals if (deal.variant, deal.daily) == (variant, daily)), None)


def would_end(session: Session, deal: Deal) -> Deal | None:
    """The deal whose attempt would become a loss if this one were opened."""
    return None if attempt_at(session, deal) else deal_in_place(session, deal.variant, deal.daily)


def give_up(session: Session, deal: Deal) -> None:
    """Count the deal's attempt as a loss."""
    session.save()
    if (attempt := attempt_at(session, deal)) and attempt.id:
        session.store.give_up(attempt.id)
        session.has_games_to_analyse = True


def shows_new_cards(session: Session, game: Game) -> bool:
    """Whether the game shows a card that neither its start nor its attempt under way has shown."""
    deal = session.deal_of(game)
    attempt = attempt_at(session, deal) if deal else None
    lines = (attempt.game.moves, *(attempt.undone or ())) if attempt else ((),)
    ends = (game.at(0).play(*line).position for line in lines)
    secret = frozenset.intersection(*(frozenset(end.view().unseen) for end in ends))
    return not secret <= frozenset(game.position.view().unseen)


def stakes(session: Session, game: Game) -> Iterator[Stake]:
    """An unassisted win of the game's deal, or of the attempt that a set table copies."""
    under_way = [attempt.game for attempt in session.store.under_way()]
    copied = [each for each in under_way if game.set_table in each.positions]
    for each in copied if game.set_table else [game]:
        if each.number is not None and not session.is_helped(each):
            begun = any(other.positions[0] == each.positions[0] for other in under_way)
            yield Stake(partial(session.store.mark_helped, each.variant, each.number), begun)
