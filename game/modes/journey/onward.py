"""Where an exercise leads: the next step, challenge, puzzle or mistake."""

from typing import NamedTuple

from game.i18n.language import N_, _
from game.modes.journey import challenges, library, trail
from game.modes.journey.exercise import DEALS, Exercise
from game.modes.journey.trail import JourneyProgress, Step
from game.modes.journey.words import land_title
from game.play.session import Session
from game.rules import VARIANTS
from game.store.losing_moves import Mistake
from game.store.progress import ProgressKind
from game.ui import routes

_MOST_MISTAKES = 100


class Onward(NamedTuple):
    """The button that leads on from an exercise. With no `route`, it goes back a scene.

    `label` is not yet translated, and may name the `land` that it leads to.
    """

    label: str
    route: routes.Route | None = None
    skips: bool = False
    helps: bool = False
    land: int | None = None

    def words(self, reached: bool) -> str:
        """Its label, which for one that `skips` is Skip until the goal has been `reached`."""
        if self.skips and not reached:
            return _("Skip")
        return _(self.label).format(land=land_title(self.land) if self.land else "")


def route_to(what: object = "") -> routes.OpenMode:
    return routes.OpenMode("journey", str(what))


def open_mistakes(session: Session) -> list[Mistake]:
    """The unsolved ones, newest first."""
    return session.store.losing_moves.mistakes(_MOST_MISTAKES)


def deal_under_way(session: Session) -> Step | None:
    """Of the lands' deals that are begun and not won, the one played last."""
    saved = session.store.progress.all(ProgressKind.DEAL)
    begun = [(each.when, id_) for id_, each in saved.items() if each.moves and id_ in DEALS]
    return Step(ProgressKind.DEAL, max(begun)[1]) if begun else None


def after(session: Session, exercise: Exercise) -> Onward:
    step = exercise.step
    if exercise.aside and step.id in VARIANTS:
        return Onward(N_("New deal"), routes.NewDeal())
    if exercise.aside:
        return Onward(N_("Back to your game"))
    record, places = JourneyProgress(session.store.progress), trail.places()
    if step in places:
        following = record.first_undone(list(places), step)
        land = places[following].land if following else 0
        if land == places[step].land:
            return Onward(N_("Next step"), route_to(following), skips=True)
        if land > places[step].land:
            return Onward(N_("Next land: {land}"), route_to(f"land:{land}"), skips=True, land=land)
        return Onward(N_("Map"), route_to())
    if step.kind is ProgressKind.MISTAKE:
        steps = [Step(step.kind, each.id) for each in open_mistakes(session)]
        label = N_("Next mistake")
    elif day := challenges.day_of(step.id):
        steps = [Step(step.kind, id_) for id_ in challenges.daily_ids(day)]
        label = N_("Next challenge")
    else:
        steps, label = trail.other_puzzles(library.puzzles()[step.id].pattern), N_("Next puzzle")
    if following := record.first_undone(steps, step):
        return Onward(label, route_to(following), helps=step.kind is ProgressKind.MISTAKE)
    return Onward(N_("Back"))
