"""The cards on the table: layout, motion, drawing, and handling by pointer and keys."""
