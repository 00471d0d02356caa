"""What the result of a win shows."""

from typing import NamedTuple

from game.coach import Blame
from game.play.deals import Deal
from game.play.mode import Mode, Win
from game.play.session import Session
from game.scenes.today.facts import TodayFacts, gather_today
from game.store import Settings, StoredLoss


class WinFacts(NamedTuple):
    """What the win screen shows. The third star, or the `fault` that cost it, may come late.

    `turn` differs between any two wins in a row. `day` is the checklist of a daily's date.
    """

    win: Win
    deal: Deal | None
    counted: bool
    settings: Settings
    turn: int
    moves: int
    stars: int
    fault: StoredLoss | None
    day: TodayFacts | None


def gather_win(session: Session, mode: Mode) -> WinFacts:
    assert mode.win
    store, win, deal = session.store, mode.win, mode.deal
    attempt = store.load(win.attempt) if win.attempt else None
    losses = store.losing_moves.of_attempt(win.attempt) if win.attempt else []
    day = deal.daily if deal and mode.counted else None
    return WinFacts(
        win=win,
        deal=deal,
        counted=mode.counted,
        settings=session.settings,
        turn=store.history_count(None, "won") - mode.counted,
        moves=win.game.cursor - mode.first_move,
        stars=attempt.stars if attempt else 0,
        fault=next((loss for loss in losses if loss.blame != Blame.LUCK), None),
        day=gather_today(session, win.game.variant, day) if day else None,
    )


def following_deal(session: Session, mode: Mode) -> Deal:
    if mode.deal:
        return session.next_deal(mode.deal)
    return session.fresh_deal(mode.start.variant, session.settings.level)
