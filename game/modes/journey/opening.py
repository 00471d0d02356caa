"""Opening a lesson, a puzzle, a mistake, or one of their pages."""

from game.modes.journey import lessons, library, puzzling
from game.modes.journey.lesson_mode import LessonMode
from game.modes.journey.lesson_presenter import LessonPresenter
from game.modes.journey.lessons_page import LessonsScene
from game.modes.journey.map import PuzzlesScene
from game.modes.journey.puzzle_mode import OwnMistake, PuzzleMode
from game.modes.journey.puzzle_presenter import BuiltInPresenter, OwnMistakePresenter
from game.ui.kit.host import Host
from game.ui.kit.scene import Scene
from game.ui.table.scene import TableScene


def open_mode(host: Host, what: str) -> Scene:
    """`what` is "puzzle:ID", "mistake:ID", "lesson:ID", "aside:ID", "lessons" or nothing.

    An aside is a lesson that leads back to the game it was opened from. A lesson with no id is
    the first that is not finished.
    """
    session, (kind, _, id_) = host.session, what.partition(":")
    match kind:
        case "puzzle":
            return TableScene(host, PuzzleMode(session, library.puzzles()[id_]), BuiltInPresenter)
        case "mistake":
            mistake = next(each for each in puzzling.open_mistakes(session) if each.id == id_)
            return TableScene(host, OwnMistake(session, mistake), OwnMistakePresenter)
        case "lesson" | "aside":
            session.change(tutorial_offered=True)
            lesson = lessons.LESSONS.get(id_) or lessons.first_unfinished(session.store)
            mode = LessonMode(session, lesson or lessons.FIRST, aside=kind == "aside")
            return TableScene(host, mode, LessonPresenter)
        case "lessons":
            return LessonsScene(host)
    return PuzzlesScene(host)
