"""Today: the day's five tasks, the calendar, and the monthly badges."""
