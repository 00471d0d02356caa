"""The variants, as data."""

from dataclasses import dataclass, field

from game.rules.cards import PACK, SUITS

COVERED_ROWS = 3
# A win needs a column for each suit, and the keys 1 to 0 reach ten.
FEWEST_COLUMNS, MOST_COLUMNS = len(SUITS), 10


@dataclass(frozen=True, slots=True)
class Variant:
    """The pack is dealt in as many full rows as it fills. The rest is the stock or the reserve.

    `covered_columns` columns, from column `first_covered` (0 is the leftmost) as far as the table
    goes, start with three cards face down.
    """

    name: str
    covered_columns: int
    any_card_fills_gap: bool
    columns: int = 7
    first_covered: int = 0
    has_reserve: bool = False
    known_as: str = field(default="", compare=False, repr=False)

    def __post_init__(self) -> None:
        if not isinstance(self.columns, int) or not FEWEST_COLUMNS <= self.columns <= MOST_COLUMNS:
            raise ValueError(
                f"a variant has {FEWEST_COLUMNS} to {MOST_COLUMNS} columns, not {self.columns!r}"
            )
        if self.first_covered not in range(self.columns):
            raise ValueError(
                f"first_covered is a column, 0 to {self.columns - 1}, not {self.first_covered!r}"
            )

    @property
    def title(self) -> str:
        return self.known_as or self.name.capitalize()

    @property
    def rows(self) -> int:
        return len(PACK) // self.columns

    @property
    def left_over(self) -> int:
        """The size of the reserve, or of the stock, which falls on that many columns."""
        return len(PACK) % self.columns

    @property
    def hidden(self) -> tuple[int, ...]:
        """How many cards of each column are dealt face down."""
        return tuple(
            COVERED_ROWS * (0 <= column - self.first_covered < self.covered_columns)
            for column in range(self.columns)
        )


SCORPION = Variant("scorpion", covered_columns=4, any_card_fills_gap=False)
WASP = Variant("wasp", covered_columns=3, any_card_fills_gap=True)
SCORPION_II = Variant(
    "scorpion-ii", covered_columns=3, any_card_fills_gap=False, known_as="Scorpion II"
)
THREE_BLIND_MICE = Variant(
    "three-blind-mice",
    covered_columns=3,
    any_card_fills_gap=False,
    columns=10,
    first_covered=7,
    has_reserve=True,
    known_as="Three Blind Mice",
)
VARIANTS = {variant.name: variant for variant in (SCORPION, WASP, SCORPION_II, THREE_BLIND_MICE)}
