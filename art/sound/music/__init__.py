"""The looping tunes: their scores, the band that plays them, and the mix."""
