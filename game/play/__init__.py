"""The game being played: its commands, clock, autosave and questions to the solver."""
