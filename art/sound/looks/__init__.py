"""Two sounds for each family of attack: one as it is fired, and a short `_impact` as it lands.

An impact is heard together with `hit`, a wooden knock near 400 Hz, so it adds colour above that or after it.
"""
