"""The viruses, and what they share."""
