"""The presenter for each mode."""

from game.modes.journey.lesson_mode import LessonMode
from game.modes.journey.lesson_presenter import LessonPresenter
from game.modes.journey.puzzle_mode import OwnMistake, PuzzleMode
from game.modes.journey.puzzle_presenter import BuiltInPresenter, OwnMistakePresenter
from game.modes.sting.mode import Sting
from game.modes.sting.presenter import StingPresenter
from game.play.mode import Mode
from game.ui.table.presenter import Presenter

PRESENTERS: dict[type[Mode], type[Presenter]] = {
    Sting: StingPresenter,
    LessonMode: LessonPresenter,
    PuzzleMode: BuiltInPresenter,
    OwnMistake: OwnMistakePresenter,
}


def presenter_for(mode: Mode) -> type[Presenter]:
    """That of its own class, or else of the nearest that it derives from."""
    return next((PRESENTERS[kind] for kind in type(mode).__mro__ if kind in PRESENTERS), Presenter)
