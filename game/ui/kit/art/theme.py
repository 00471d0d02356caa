"""The table themes. Every text colour has at least 4.5:1 contrast with every ground."""

from dataclasses import dataclass

from game.ui.kit.art.colours import Colour, mix


def _rgb(value: int) -> Colour:
    return value >> 16, value >> 8 & 255, value & 255


@dataclass(frozen=True, slots=True, eq=False)
class Theme:
    """The colours of the table and of everything around it."""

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
    def plain(self) -> bool:
        """Whether it does without gradients and textures."""
        return self.felt == self.felt_edge

    @property
    def disabled(self) -> Colour:
        """The ink of a control that cannot be used."""
        return mix(self.dim, self.panel, 0.16)


def _theme(**colours: int) -> Theme:
    return Theme(**{name: _rgb(value) for name, value in colours.items()})


# fmt: off
THEMES = {
    "emerald": _theme(
        felt=0x1B564D, felt_edge=0x0A2827, panel=0x091C1D, control=0x173133,
        hover=0x224547, line=0x35605E, text=0xF6F1E4, dim=0xAFCDC6, accent=0xF2C261,
        on_accent=0x241A05, good=0x86E3AC, bad=0xFFB3A6, back=0x7A2028, trim=0xE8BA60,
    ),
    "midnight": _theme(
        felt=0x253A6B, felt_edge=0x0C1330, panel=0x0A0F24, control=0x1A2445,
        hover=0x283763, line=0x3D4F85, text=0xF1F2FA, dim=0xB2BEE0, accent=0xF5C874,
        on_accent=0x211803, good=0x86E3B4, bad=0xFFA9A6, back=0x0F5560, trim=0xE9C67C,
    ),
    "claret": _theme(
        felt=0x642334, felt_edge=0x280C17, panel=0x1C0911, control=0x391825,
        hover=0x522536, line=0x744054, text=0xFBF0E8, dim=0xDDBBC0, accent=0xF4C572,
        on_accent=0x261704, good=0x97E3AE, bad=0xFFB2A0, back=0x1B2A52, trim=0xE8BA60,
    ),
    "dune": _theme(
        felt=0xE6D8BC, felt_edge=0xCDB991, panel=0xF8F2E4, control=0xE9DFC8,
        hover=0xDCCEAE, line=0xA8956C, text=0x2A2115, dim=0x52452F, accent=0x7F2F10,
        on_accent=0xFFF8EA, good=0x11532F, bad=0x8C1A1A, back=0x1D4E5A, trim=0xEBC77A,
    ),
    "contrast": _theme(
        felt=0x000000, felt_edge=0x000000, panel=0x000000, control=0x1C1C1C,
        hover=0x3A3A3A, line=0xFFFFFF, text=0xFFFFFF, dim=0xE0E0E0, accent=0xFFE600,
        on_accent=0x000000, good=0x5CFF9A, bad=0xFFA0A0, back=0x0B2FA8, trim=0xFFFFFF,
    ),
    "aurora": _theme(
        felt=0x46306E, felt_edge=0x1A1030, panel=0x130B24, control=0x291C45,
        hover=0x3C2B61, line=0x5B4789, text=0xF6F1FC, dim=0xCBBDE6, accent=0x7FF0D8,
        on_accent=0x06211C, good=0xB4EC8C, bad=0xFFB0B0, back=0x0E5A55, trim=0xEDC980,
    ),
    "lagoon": _theme(
        felt=0x0C5468, felt_edge=0x05222F, panel=0x051821, control=0x0F2F3D,
        hover=0x184455, line=0x2C6378, text=0xF0F8F8, dim=0xAED3DC, accent=0xFFC9A0,
        on_accent=0x2A1405, good=0x8CE8B4, bad=0xFFB8BE, back=0x93321F, trim=0xFBDDB0,
    ),
    "ember": _theme(
        felt=0x34302F, felt_edge=0x0F0D0E, panel=0x0D0B0C, control=0x252122,
        hover=0x3A3434, line=0x5E5246, text=0xF8F2E8, dim=0xC9BFB2, accent=0xFFB454,
        on_accent=0x241503, good=0x8FE0A6, bad=0xFFA598, back=0x8A1C1C, trim=0xF2C46C,
    ),
    "moonlight": _theme(
        felt=0x38465A, felt_edge=0x141A26, panel=0x0E131C, control=0x212A39,
        hover=0x313E52, line=0x4E5F78, text=0xF4F6FA, dim=0xBCC8DA, accent=0xF4E9B8,
        on_accent=0x1C1A0C, good=0x90E4B8, bad=0xFFB2AE, back=0x1A2660, trim=0xDDE3F2,
    ),
}
# fmt: on


def theme_named(name: str) -> Theme:
    return THEMES.get(name, THEMES["emerald"])
