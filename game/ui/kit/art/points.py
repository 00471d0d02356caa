"""A place on the screen or in a drawing."""

Point = tuple[float, float]
