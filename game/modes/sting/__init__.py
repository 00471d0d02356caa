"""Before and after a Sting run: the explanation, the hall of scores, and the result."""
