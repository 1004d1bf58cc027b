"""The bosses. Each has nodes PHASE_2 and PHASE_3, of which the game shows one at most."""
