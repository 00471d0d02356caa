"""The link to the lesson on knots, the first time that a player is told of one in a real game."""

from dataclasses import replace
from functools import partial

from game.i18n import _
from game.modes.journey import lessons
from game.play.controller import Controller
from game.rules import Position
from game.ui import routes
from game.ui.kit.host import Host
from game.ui.table.bar import ActionButton, Message

# These are behind More too.
_MAKE_ROOM = ("new-deal", "restart")


class KnotLesson:
    def __init__(self, host: Host, controller: Controller) -> None:
        self._host, self._controller = host, controller
        self._offered_at: Position | None = None

    def linked(self, message: Message | None) -> Message | None:
        """The link stays for as long as the message that it came with."""
        session, controller = self._host.session, self._controller
        if not (controller.mode.counted and self._told_of_a_knot()):
            self._offered_at = None
        elif not session.settings.knot_lesson_offered:
            session.change(knot_lesson_offered=True)
            if lessons.KNOT.id not in lessons.finished(session.store):
                self._offered_at = controller.position
        if not message or self._offered_at != controller.position:
            return message
        go = partial(self._host.open, routes.Lesson(lessons.KNOT.id, aside=True))
        offers = [offer for offer in message.offers if offer.id not in _MAKE_ROOM]
        offers.insert(1, ActionButton("knot-lesson", _("What is a knot?"), go))
        return replace(message, offers=offers)

    def _told_of_a_knot(self) -> bool:
        answers = self._controller.answers
        if answers.setback:
            return answers.setback.picture.knot is not None
        if not (loss := answers.loss) or not loss.review:
            return False
        return bool(loss.knot or (loss.slip and loss.slip.picture and loss.slip.picture.knot))
