"""What the result of a win shows."""

from dataclasses import dataclass

from game.coach import GameReport
from game.play.deals import Deal
from game.play.mode import Mode, Win
from game.play.session import Session
from game.rules.score import tallies
from game.store import Achievement, DailyMark, Trophy


@dataclass(frozen=True, slots=True)
class WinFacts:
    """The third star, and a trophy with it, may come a moment after the win.

    `turn` differs between any two wins in a row. `daily_streak` is 0 unless this win is part
    of it, and `daily` is today's deal if that is still to be won.
    """

    win: Win
    deal: Deal | None
    counted: bool
    turn: int
    moves: int
    longest_chain: int
    stars: int
    earned: list[Trophy]
    nearest: list[Achievement]
    best_seconds: float | None
    daily_streak: int
    daily: Deal | None


def gather_win(session: Session, mode: Mode) -> WinFacts:
    assert mode.win
    store, win, deal, variant = session.store, mode.win, mode.deal, mode.win.game.variant
    achievements = store.achievements(session.now()) if mode.counted else []
    new = [a.trophy for a in achievements if a.earned and a.trophy.id not in win.trophies_before]
    unearned = [each for each in achievements if not each.earned]
    attempt = store.load(win.attempt) if win.attempt else None
    dailies = store.dailies(variant, session.now())
    on_its_day = deal and deal.daily and dailies.marks.get(deal.daily) is DailyMark.ON_THE_DAY
    return WinFacts(
        win=win,
        deal=deal,
        counted=mode.counted,
        turn=store.history_count(None, "won") - mode.counted,
        moves=win.game.cursor - mode.first_move,
        longest_chain=tallies(win.game)[-1].longest_chain,
        stars=attempt.stars if attempt else 0,
        earned=sorted(new, key=lambda trophy: not (trophy.back or trophy.theme)),
        nearest=sorted(unearned, key=lambda each: -each.have / each.trophy.need),
        best_seconds=store.figures(variant).best_seconds,
        daily_streak=dailies.streak if on_its_day and mode.counted else 0,
        daily=None if session.today() in dailies.stars else session.todays_deal(variant),
    )


async def report_win(session: Session, mode: Mode) -> GameReport:
    assert mode.win
    game, analysis = mode.win.game, session.analysis
    return await analysis.report(game, await analysis.audit(game, mode.win.undone, brief=True))


def following_deal(session: Session, mode: Mode) -> Deal:
    if mode.deal:
        return session.next_deal(mode.deal)
    return session.fresh_deal(mode.start.variant, session.settings.level)
