"""The variants, as data."""

from dataclasses import dataclass

from game.rules.cards import PACK, SUITS

# A win needs a column for each suit, and the keys 1 to 0 reach ten.
FEWEST_COLUMNS, MOST_COLUMNS = len(SUITS), 10


@dataclass(frozen=True, slots=True)
class Variant:
    """A layout and its rules. `hidden` says how many cards of each column are dealt face down.

    The pack is dealt in as many full rows as it fills. The rest is the stock or the reserve.
    """

    name: str
    title: str
    hidden: tuple[int, ...]
    any_card_fills_gap: bool = False
    has_reserve: bool = False

    def __post_init__(self) -> None:
        if not FEWEST_COLUMNS <= self.columns <= MOST_COLUMNS:
            raise ValueError(
                f"a variant has {FEWEST_COLUMNS} to {MOST_COLUMNS} columns, not {self.columns}"
            )
        if not all(0 <= count < self.rows for count in self.hidden):
            raise ValueError(f"a column hides 0 to {self.rows - 1} cards, not {self.hidden}")

    @property
    def columns(self) -> int:
        return len(self.hidden)

    @property
    def rows(self) -> int:
        return len(PACK) // self.columns

    @property
    def left_over(self) -> int:
        """The size of the reserve, or of the stock, which falls on that many columns."""
        return len(PACK) % self.columns


SCORPION = Variant("scorpion", "Scorpion", (3, 3, 3, 3, 0, 0, 0))
WASP = Variant("wasp", "Wasp", (3, 3, 3, 0, 0, 0, 0), any_card_fills_gap=True)
SCORPION_II = Variant("scorpion-ii", "Scorpion II", (3, 3, 3, 0, 0, 0, 0))
THREE_BLIND_MICE = Variant(
    "three-blind-mice", "Three Blind Mice", (0, 0, 0, 0, 0, 0, 0, 3, 3, 3), has_reserve=True
)
VARIANTS = {variant.name: variant for variant in (SCORPION, WASP, SCORPION_II, THREE_BLIND_MICE)}
