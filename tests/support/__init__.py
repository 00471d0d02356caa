"""The drivers that play the game for the tests, and for the tools that picture and time it."""
