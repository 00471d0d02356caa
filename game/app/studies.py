"""The mode that each route to a lesson or a puzzle stands for."""

from game.modes.journey import lessons, library
from game.modes.journey.lesson_mode import LessonMode
from game.modes.journey.puzzle_mode import OwnMistake, PuzzleMode
from game.play.mode import Mode
from game.play.session import Session
from game.ui import routes

Study = routes.Tutorial | routes.Lesson | routes.Puzzle | routes.OwnMistake


def mode_for(route: Study, session: Session) -> Mode:
    match route:
        case routes.Puzzle(id_):
            return PuzzleMode(session, library.puzzles()[id_])
        case routes.OwnMistake(mistake):
            return OwnMistake(session, mistake, session.findings)
        case routes.Lesson(id_, aside):
            session.change(tutorial_offered=True)
            return LessonMode(session, lessons.LESSONS[id_], aside)
        case routes.Tutorial():
            lesson = lessons.first_unfinished(session.store) or lessons.FIRST
            return mode_for(routes.Lesson(lesson.id), session)
