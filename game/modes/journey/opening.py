"""Opening an exercise, the map, or the page of puzzles."""

from game.coach.patterns import Pattern
from game.modes.journey import onward, trail
from game.modes.journey.exercise import exercise_from, exercise_of
from game.modes.journey.map.scene import open_map
from game.modes.journey.mode import JourneyMode
from game.modes.journey.presenter import JourneyPresenter
from game.modes.journey.puzzles_page import open_puzzles
from game.modes.journey.trail import JourneyProgress, Step
from game.store.progress import ProgressKind
from game.ui.kit.host import Host
from game.ui.kit.scene import Scene
from game.ui.table.scene import TableScene


def open_mode(host: Host, what: str) -> Scene:
    """`what` is a step's text, such as "challenge:ID", or one of these:

    nothing, "land:N"   the map
    "next"              the Journey's next step
    "puzzles"           the page of puzzles by pattern
    "pattern:NAME"      the next puzzle of that pattern
    "mistake"           the player's latest own mistake
    "aside:ID"          a lesson that leads back to a game
    """
    session, (kind, _, id_) = host.session, what.partition(":")
    match kind:
        case "" | "land":
            return open_map(host, int(id_) if id_ else None)
        case "next":
            step = JourneyProgress(session.store.progress).next_step()
            return _open_step(host, step) if step else open_map(host)
        case "puzzles":
            return open_puzzles(host)
        case "pattern":
            steps = trail.other_puzzles(Pattern(id_))
            return _open_step(host, JourneyProgress(session.store.progress).to_practise(steps))
        case "mistake":
            return _open_mistake(host, id_)
        case "aside":
            return _open_step(host, Step(ProgressKind.LESSON, id_), aside=True)
    return _open_step(host, Step(ProgressKind(kind), id_))


def resume(host: Host) -> bool:
    if step := onward.deal_under_way(host.session):
        host.push(_open_step(host, step))
    return step is not None


def _open_step(host: Host, step: Step, aside: bool = False) -> Scene:
    session = host.session
    mode = JourneyMode(session, exercise_of(step)._replace(aside=aside))
    if mode.exercise.lesson:
        session.change(tutorial_offered=True)
    return TableScene(host, mode, JourneyPresenter, mode.is_whole_deal and not mode.game.cursor)


def _open_mistake(host: Host, id_: str) -> Scene:
    """It shows the deal's face-down cards, which is help."""
    waiting = (each for each in onward.open_mistakes(host.session) if id_ in ("", each.id))
    if not (mistake := next(waiting, None)):
        return open_puzzles(host)
    host.session.give_help(mistake.game)
    return TableScene(host, JourneyMode(host.session, exercise_from(mistake)), JourneyPresenter)
