"""The table themes. Every text colour has at least 4.5:1 contrast with every ground."""

from dataclasses import dataclass

from game.ui.kit.art.colours import Colour, mix


def _rgb(value: int) -> Colour:
    return value >> 16, value >> 8 & 255, value & 255


@dataclass(frozen=True, slots=True, eq=False)
class Theme:
    title: str
    felt: Colour
    felt_edge: Colour
    panel: Colour
    control: Colour
    hover: Colour
    line: Colour
    text: Colour
    dim: Colour
    accent: Colour
    on_accent: Colour
    good: Colour
    bad: Colour
    back: Colour
    trim: Colour

    @property
    def disabled(self) -> Colour:
        """The ink of a control that cannot be used."""
        return mix(self.dim, self.panel, 0.16)


def _theme(title: str, **colours: int) -> Theme:
    return Theme(title, **{name: _rgb(value) for name, value in colours.items()})


# fmt: off
THEMES = {
    "emerald": _theme(
        "Emerald", felt=0x1B564D, felt_edge=0x0A2827, panel=0x091C1D, control=0x173133,
        hover=0x224547, line=0x35605E, text=0xF6F1E4, dim=0xAFCDC6, accent=0xF2C261,
        on_accent=0x241A05, good=0x86E3AC, bad=0xFFB3A6, back=0x7A2028, trim=0xE8BA60,
    ),
    "midnight": _theme(
        "Midnight", felt=0x253A6B, felt_edge=0x0C1330, panel=0x0A0F24, control=0x1A2445,
        hover=0x283763, line=0x3D4F85, text=0xF1F2FA, dim=0xB2BEE0, accent=0xF5C874,
        on_accent=0x211803, good=0x86E3B4, bad=0xFFA9A6, back=0x0F5560, trim=0xE9C67C,
    ),
    "claret": _theme(
        "Claret", felt=0x642334, felt_edge=0x280C17, panel=0x1C0911, control=0x391825,
        hover=0x522536, line=0x744054, text=0xFBF0E8, dim=0xDDBBC0, accent=0xF4C572,
        on_accent=0x261704, good=0x97E3AE, bad=0xFFB2A0, back=0x1B2A52, trim=0xE8BA60,
    ),
    "dune": _theme(
        "Dune", felt=0xE6D8BC, felt_edge=0xCDB991, panel=0xF8F2E4, control=0xE9DFC8,
        hover=0xDCCEAE, line=0xA8956C, text=0x2A2115, dim=0x52452F, accent=0x7F2F10,
        on_accent=0xFFF8EA, good=0x11532F, bad=0x8C1A1A, back=0x1D4E5A, trim=0xEBC77A,
    ),
    "contrast": _theme(
        "High contrast", felt=0x000000, felt_edge=0x000000, panel=0x000000, control=0x1C1C1C,
        hover=0x3A3A3A, line=0xFFFFFF, text=0xFFFFFF, dim=0xE0E0E0, accent=0xFFE600,
        on_accent=0x000000, good=0x5CFF9A, bad=0xFFA0A0, back=0x0B2FA8, trim=0xFFFFFF,
    ),
}
# fmt: on


def theme_named(name: str) -> Theme:
    return THEMES.get(name, THEMES["emerald"])
