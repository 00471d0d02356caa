"""The tools that make Sting's boards and tune its figures."""
