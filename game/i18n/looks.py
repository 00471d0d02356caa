"""The names of the tables and the card backs."""

from game.i18n.language import N_, _

_THEMES = {
    "emerald": N_("Emerald"),
    "midnight": N_("Midnight"),
    "claret": N_("Claret"),
    "dune": N_("Dune"),
    "contrast": N_("High contrast"),
    "aurora": N_("Aurora"),
    "lagoon": N_("Lagoon"),
    "ember": N_("Ember"),
    "moonlight": N_("Moonlight"),
}
_BACKS = {
    "": N_("Classic"),
    "starlight": N_("Starlight"),
    "sunrise": N_("Sunrise"),
    "knotwork": N_("Knotwork"),
    "venom": N_("Venom"),
    "gold": N_("Gold"),
}


def theme_title(name: str) -> str:
    return _(_THEMES[name])


def back_title(name: str) -> str:
    """No name means each variant's own back."""
    return _(_BACKS[name])
