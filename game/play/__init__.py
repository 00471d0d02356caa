"""Playing a game: commands in, events out, under the policy of a mode."""
