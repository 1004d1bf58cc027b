"""The sound effects, all synthesised by script."""
