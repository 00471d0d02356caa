"""What the title screen shows."""

from dataclasses import dataclass
from datetime import date, datetime

from game.play.deals import Deal
from game.play.session import Session
from game.rules import Variant
from game.store import Attempt, Dailies, Figures, Kind, Run, Settings


@dataclass(frozen=True, slots=True)
class MenuFacts:
    """`at_level` counts the variant's games at the level that Play deals."""

    variant: Variant
    settings: Settings
    now: datetime
    today: date
    under_way: list[Attempt]
    at_level: Figures
    daily: Deal
    dailies: Dailies
    run_under_way: Run | None
    best_run: Run | None
    puzzles_solved: int


def gather_menu(session: Session) -> MenuFacts:
    store, variant, now = session.store, session.variant, session.now()
    return MenuFacts(
        variant=variant,
        settings=session.settings,
        now=now,
        today=session.today(),
        under_way=store.under_way(),
        at_level=store.report(variant, now).splits[session.settings.level],
        daily=session.todays_deal(variant),
        dailies=store.dailies(variant, now),
        run_under_way=store.runs.under_way(),
        best_run=next(iter(store.runs.top()), None),
        puzzles_solved=sum(each.solved for each in store.progress.all(Kind.PUZZLE).values()),
    )
