"""What each trophy is called, and how it is earned."""

from game.i18n.cards import variant_title
from game.i18n.formats import number_words
from game.i18n.language import N_, _, ngettext
from game.rules import VARIANTS
from game.rules.notation import format_time
from game.store.trophies import SWIFT_SECONDS, Achievement, Trophy, variant_trophy

_VARIANTS = {variant_trophy(name): variant for name, variant in VARIANTS.items()}
_TITLES = {
    "unaided": N_("On Your Own"),
    "flawless": N_("Flawless"),
    "climber": N_("Climber"),
    "flawless-hard": N_("Cut Diamond"),
    "all-rounder": N_("All-Rounder"),
    "chain": N_("Chain Reaction"),
    "long-chain": N_("Lightning"),
    "high-score": N_("High Roller"),
    "swift": N_("Swift Strike"),
    "streak": N_("On a Roll"),
    "wild": N_("Into the Wild"),
    "comeback": N_("Comeback"),
    "daily-week": N_("Seven Sunrises"),
    "daily-month": N_("Full Moon"),
    "sting-survivor": N_("Survivor"),
    "sting-master": N_("Scorpion Tamer"),
    "sting-untouched": N_("Untouched"),
    "scholar": N_("Scholar"),
    "sharp-eye": N_("Sharp Eye"),
    "wiser": N_("Older and Wiser"),
    "daily-hundred": N_("A Hundred Suns"),
    "full-days": N_("Clean Sweep"),
    "gold-month": N_("Golden Month"),
    "twelve-months": N_("All Year Round"),
    "first-land": N_("Wayfarer"),
    "last-land": N_("Journey’s End"),
    "at-par": N_("Right on Par"),
    "journey-stars": N_("Constellation"),
    "sting-won": N_("Nine of Nine"),
    "sting-perfect": N_("Antidote"),
    "sting-days": N_("String of Pearls"),
    "sting-champion": N_("Crowned"),
}
_FEATS = {
    "unaided": N_("Win without help."),
    "flawless": N_("Win three stars: no help, no blunder and no lost risk."),
    "climber": N_("Win an Easy, a Medium and a Hard deal without help."),
    "flawless-hard": N_("Win three stars on a Hard deal."),
    "all-rounder": N_("Win a Hard deal of every game without help."),
    "chain": N_("Make a chain of {count} in a win without help."),
    "long-chain": N_("Make a chain of {count} in a win without help."),
    "high-score": N_("Score {count} in a win without help."),
    "swift": N_("Win in under {time} without help."),
    "wild": N_("Win an ungraded shuffle without help."),
    "comeback": N_("Win a deal that you once lost."),
    "gold-month": N_("Earn a month’s badge in gold."),
    "first-land": N_("Finish a land of the Journey."),
    "last-land": N_("Finish every land of the Journey."),
    "sting-won": N_("Win a timed Sting run."),
    "sting-perfect": N_("Win a timed Sting run, and end it unstung."),
}
_TIER_NAMES = N_("No badge yet"), N_("Bronze badge"), N_("Silver badge"), N_("Gold badge")


def tier_words(tier: int) -> str:
    return _(_TIER_NAMES[tier])


def trophy_title(trophy: Trophy) -> str:
    variant = _VARIANTS.get(trophy.id)
    return variant_title(variant) if variant else _(_TITLES[trophy.id])


def trophy_description(trophy: Trophy) -> str:
    if variant := _VARIANTS.get(trophy.id):
        return _("Win a game of {variant}.").format(variant=variant_title(variant))
    words = _(_FEATS[trophy.id]) if trophy.id in _FEATS else _counted_feat(trophy.id, trophy.need)
    return words.format(count=number_words(trophy.need), time=format_time(SWIFT_SECONDS))


def progress_words(achievement: Achievement) -> str:
    return _("{have} of {need}").format(
        have=number_words(achievement.have), need=number_words(achievement.trophy.need)
    )


def unlock_words(trophy: Trophy) -> str:
    """Empty if it unlocks nothing."""
    if trophy.back:
        return _("Unlocks a card back")
    return _("Unlocks a table") if trophy.theme else ""


def _counted_feat(id_: str, count: int) -> str:
    match id_:
        case "streak":
            return ngettext(
                "Win {count} game in a row without help.",
                "Win {count} games in a row without help.",
                count,
            )
        case "daily-week":
            return ngettext(
                "Win the daily {count} day running.", "Win the daily {count} days running.", count
            )
        case "daily-month" | "daily-hundred":
            return ngettext(
                "Win the daily on its day, on {count} day.",
                "Win the daily on its day, on {count} days.",
                count,
            )
        case "sting-survivor" | "sting-master":
            return ngettext(
                "Clear {count} board in a timed Sting run.",
                "Clear {count} boards in a timed Sting run.",
                count,
            )
        case "sting-untouched":
            return ngettext(
                "End a timed Sting run unstung, with {count} board cleared.",
                "End a timed Sting run unstung, with {count} boards cleared.",
                count,
            )
        case "sharp-eye":
            return ngettext(
                "Solve {count} puzzle at the first try.",
                "Solve {count} puzzles at the first try.",
                count,
            )
        case "wiser":
            return ngettext(
                "Put {count} of your own mistakes right.",
                "Put {count} of your own mistakes right.",
                count,
            )
        case "scholar":
            return ngettext("Finish {count} lesson.", "Finish {count} lessons.", count)
        case "full-days":
            return ngettext(
                "Earn a star at all five tasks of {count} day.",
                "Earn a star at all five tasks of {count} days.",
                count,
            )
        case "twelve-months":
            return ngettext("Earn {count} monthly badge.", "Earn {count} monthly badges.", count)
        case "journey-stars":
            return ngettext(
                "Earn {count} star on the Journey.", "Earn {count} stars on the Journey.", count
            )
        case "at-par":
            return ngettext(
                "Meet par in {count} challenge of the Journey.",
                "Meet par in {count} challenges of the Journey.",
                count,
            )
        case "sting-days":
            return ngettext(
                "Win the day’s timed Sting run on {count} day.",
                "Win the day’s timed Sting run on {count} days.",
                count,
            )
        case "sting-champion":
            return ngettext(
                "Win {count} timed Sting run.", "Win {count} different timed Sting runs.", count
            )
    raise KeyError(id_)
