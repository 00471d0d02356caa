"""The pages and dialogs that belong to no single mode."""
