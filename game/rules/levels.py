"""How hard a deal is. Files and JSON hold these names, and deal lists their order."""

EASY, MEDIUM, HARD = LEVELS = ("easy", "medium", "hard")
# Not graded, and perhaps not winnable.
ANY = "any"
LEVELS_AND_ANY = (*LEVELS, ANY)
