"""A mode is policy: what is allowed, what is kept, what a losing move does, and the end."""
