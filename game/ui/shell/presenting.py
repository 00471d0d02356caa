"""The presenter for each mode."""

from game.play.modes.lesson import Taught
from game.play.modes.mode import Mode
from game.play.modes.puzzle import BuiltIn, OwnMistake
from game.play.modes.sting import Sting
from game.ui.presenters.lesson import LessonPresenter
from game.ui.presenters.presenter import Presenter
from game.ui.presenters.puzzle import BuiltInPresenter, OwnMistakePresenter
from game.ui.presenters.sting import StingPresenter

PRESENTERS: dict[type[Mode], type[Presenter]] = {
    Sting: StingPresenter,
    Taught: LessonPresenter,
    BuiltIn: BuiltInPresenter,
    OwnMistake: OwnMistakePresenter,
}


def presenter_for(mode: Mode) -> type[Presenter]:
    """That of its own class, or else of the nearest that it derives from."""
    return next((PRESENTERS[kind] for kind in type(mode).__mro__ if kind in PRESENTERS), Presenter)
