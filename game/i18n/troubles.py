"""What went wrong with the player's data, and what became of an export or a reset."""

from pathlib import Path

from game.i18n.formats import day_words, number_words
from game.i18n.language import N_, _, ngettext
from game.store import notices
from game.store.errors import Cause, ExportError, ResetError
from game.store.export import Export

_CAUSES = {
    Cause.FULL: N_("The disk is full."),
    Cause.READ_ONLY: N_("The folder is read-only."),
    Cause.IN_USE: N_("Another program is using the file."),
    Cause.MISSING: N_("The folder or the file has gone."),
    Cause.OTHER: N_("The disk could not be written."),
}


def notice_words(notice: notices.Notice) -> str:
    match notice:
        case notices.Damaged(set_aside, backup):
            aside = _("Your saved games were damaged, so the file was set aside as {file}.")
            rest = (
                _("The backup of {day} was restored, with what could still be read.").format(
                    day=day_words(backup)
                )
                if backup
                else _("There was no backup, so the new file has only what could still be read.")
            )
            return f"{aside.format(file=set_aside.name)} {rest}"
        case notices.Missing(backup):
            words = _("The file of your saved games was missing. The backup of {day} was restored.")
            return words.format(day=day_words(backup))
        case notices.NotSaving(folder, cause):
            rest = _("The game is not saving. It catches up if it can write to {folder} again.")
            return f"{_(_CAUSES[cause])} {rest.format(folder=folder)}"
        case notices.BareNotice.SAVING_AGAIN:
            return _("The game is saving again, and has caught up.")
        case notices.BareNotice.NEWER_RELEASE:
            return _(
                "Your saved games are from a newer release and have been left untouched. "
                "You can play, but nothing is saved."
            )
        case notices.NotUpgraded(folder):
            return _(
                "Your saved games could not be upgraded. They are untouched, with a backup, "
                "in {folder}. You can play, but nothing is saved."
            ).format(folder=folder)
        case notices.BareNotice.UNREADABLE_GAME:
            return _("A game under way could not be read. It does not count as a loss.")


def error_words(error: ExportError | ResetError) -> str:
    if isinstance(error, ExportError):
        what = _("Could not export to {folder}.").format(folder=error.folder)
    else:
        what = _("Nothing was reset.")
    return f"{what} {_(_CAUSES[error.cause])}"


def export_words(export: Export) -> str:
    done = _("Saved as {file}, with runs and puzzles beside it").format(file=export.path)
    if not export.left_out:
        return done
    warning = ngettext(
        "{count} unreadable game was left out.",
        "{count} unreadable games were left out.",
        export.left_out,
    )
    return f"{warning.format(count=number_words(export.left_out))} {done}"


def reset_warning() -> str:
    return _(
        "This erases the finished games of every variant, with their best times, streaks and "
        "dailies. Trophies, what they unlocked, runs, puzzles and games under way stay. "
        "A backup is kept in the data folder."
    )


def reset_words(backup: Path) -> str:
    return _("Statistics are reset. The backup is {file}").format(file=backup)
