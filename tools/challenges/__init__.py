"""Mining, choosing and proving the challenges."""
