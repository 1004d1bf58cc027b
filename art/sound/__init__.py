"""The sound effects and the music, all synthesised by script."""
