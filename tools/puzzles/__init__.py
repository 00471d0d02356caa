"""Finding, grading and proving the built-in puzzles."""
