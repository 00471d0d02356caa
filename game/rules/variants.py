"""The variants, as data."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Variant:
    name: str
    covered_columns: int
    any_card_fills_gap: bool

    @property
    def title(self) -> str:
        return self.name.capitalize()


SCORPION = Variant("scorpion", covered_columns=4, any_card_fills_gap=False)
WASP = Variant("wasp", covered_columns=3, any_card_fills_gap=True)
VARIANTS = {variant.name: variant for variant in (SCORPION, WASP)}
