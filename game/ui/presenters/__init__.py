"""What each mode shows on the table. The scene draws it, and knows no mode by name."""
