"""What the solver's answers mean to a player: odds, blame, knots, hints and puzzles."""
