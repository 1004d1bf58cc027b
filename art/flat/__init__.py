"""The 2D art and the typeface, all drawn by script."""
