"""What the panel says of the deal, and of how the game stands."""

from game.i18n import _
from game.i18n.cards import level_title
from game.i18n.formats import day_words
from game.play.controller import Controller
from game.solver import Verdict
from game.ui.kit.host import Host
from game.ui.table.panel import Status


def deal_notes(controller: Controller) -> list[str]:
    mode, deal = controller.mode, controller.mode.deal
    notes = [_("Deal #{number}").format(number=deal.number)] if deal else []
    if not deal or not mode.counted:
        return [*notes, _("Practice, not counted")]
    if mode.win and not controller.position.won:
        return [*notes, _("Already won, not counted")]
    if deal.daily:
        notes.append(_("Daily, {day}").format(day=day_words(deal.daily)))
    return [*notes, level_title(deal.level)]


def statuses(host: Host, controller: Controller) -> list[Status]:
    theme, answers, shown = host.canvas.theme, controller.answers, []
    if answers.verdict is Verdict.WINNABLE:
        shown.append(Status("answer", _("Still winnable"), "check", theme.good))
    elif answers.verdict is Verdict.LOST:
        shown.append(Status("answer", _("Cannot be won"), "cross", theme.bad))
    elif answers.verdict:
        shown.append(Status("answer", _("Not sure"), "unsure", theme.dim))
    elif answers.thinking and not answers.hint:
        shown.append(Status("answer", _("Thinking…"), "more", theme.dim))
    if not host.session.store.saving:
        shown.append(Status("not-saving", _("Not saving this game"), "cross", theme.bad))
    if controller.mode.counted and controller.assisted:
        shown.append(Status("assisted", _("Assisted"), "marks", theme.dim))
    elif controller.mode.counted and controller.mode.watches:
        shown.append(Status("guard", _("Guard on"), "guard", theme.dim))
    return shown
