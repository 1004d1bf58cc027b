"""Madam Undertow's expressions: a grande dame's, in heavy paint."""

from ..kit import paints as p
from ..kit.canvas import Canvas, band, cell, oval
from ..kit.space import Array
from .faces import Face

EYE_X, EYE_Y = 0.074, 0.008
SEA_FIRE = p.plain(0x8FF0D8)
LIPS, SHADOW = p.FIRE, p.plain(0x9A78CC)


def add(f: Face) -> None:
    for side in (1, -1):
        _eye(f, side)
    _mouths(f)


def _eye(f: Face, side: int) -> None:
    at, green = (side * EYE_X, EYE_Y), (p.WHITE, p.plain(0x2F9C94))
    f.eye("awake", at, (0.054, 0.05), green, (-0.18, -0.1, 0.54), (0.42, 0.14 * side))
    f.line("awake", [(0.02, 0.025, 0.003), (0.08, 0.036, 0.007), (0.125, 0.04, 0.008), (0.15, 0.06, 0)], side)
    f.line("awake", [(0.028, 0.033, 0), (0.08, 0.053, 0.01), (0.13, 0.052, 0.002)], side, SHADOW)
    shut = [(0.022, 0.005, 0.003), (0.07, -0.016, 0.008), (0.12, -0.002, 0.008), (0.148, 0.02, 0)]
    for bone in ("blink", "beaten"):
        f.line(bone, shut, side)
        f.line(bone, [(0.026, 0.016, 0.002), (0.074, 0.014, 0.021), (0.125, 0.02, 0.003)], side, SHADOW)
    f.line("calm", [(0.022, 0.06, 0.005), (0.08, 0.09, 0.007), (0.122, 0.082, 0.002)], side)
    f.eye("glare", at, (0.058, 0.052), (SEA_FIRE, p.LINE), (-0.12, -0.2, 0.27), (0.3, 0.6 * side))
    f.line("glare", [(0.01, 0, 0.005), (0.07, 0.038, 0.012), (0.14, 0.088, 0.003)], side)
    f.eye("hurt", at, (0.048, 0.054), (p.WHITE, p.LINE), (-0.1 * side, 0, 0.2))
    for bone, drop in (("hurt", 0), ("beaten", 0.02)):
        brow = [(0.018, 0.1 - drop, 0.006), (0.07, 0.082 - drop, 0.007), (0.125, 0.068 - drop, 0.002)]
        f.line(bone, brow, side)
    tear = [(0.095, -0.026, 0.004), (0.098, -0.055, 0.011), (0.092, -0.08, 0.012), (0.09, -0.09, 0.003)]
    f.line("beaten", tear, side, p.plain(0x4A9BE0))
    f.line("gloat", [(0.024, 0, 0.004), (0.07, 0.028, 0.01), (0.118, 0.014, 0.009), (0.15, 0.034, 0)], side)
    f.line("gloat", [(0.028, 0.018, 0), (0.072, 0.05, 0.011), (0.125, 0.036, 0.002)], side, SHADOW)
    f.line("gloat", [(0.022, 0.07, 0.005), (0.075, 0.098, 0.007), (0.12, 0.084, 0.002)], side)


def _mouths(f: Face) -> None:
    def pursed(c: Canvas, below: Array, above: Array) -> None:
        c.fill(p.LINE, band(above - below, 0.004, 0.006))

    def bared(c: Canvas, below: Array, above: Array) -> None:
        inside = (below > 0.014) & (above > 0.016)
        c.fill(p.WHITE, inside)
        c.fill(p.LINE, inside & band(above - below + 1.5 * abs(cell(c.x, 0.03)), 0.012, 0.006))

    def agape(c: Canvas, below: Array, above: Array) -> None:
        inside = (below > 0.012) & (above > 0.014)
        c.fill(p.THROAT, inside)
        c.fill(p.WHITE, inside & (below < 0.027))
        c.fill(p.plain(0xF58F62), inside & oval(c.x, above, (0, 0.012), 0.024, 0.016))

    top = [(-0.048, -0.078), (-0.018, -0.062), (0, -0.067), (0.02, -0.06), (0.058, -0.064)]
    f.mouth("calm", top, [(-0.026, -0.102), (0.003, -0.11), (0.034, -0.097)], LIPS, pursed)
    top = [(-0.07, -0.095), (-0.045, -0.058), (0, -0.06), (0.045, -0.058), (0.07, -0.095)]
    f.mouth("snarl", top, [(-0.04, -0.12), (0, -0.12), (0.04, -0.12)], LIPS, bared)
    top = [(-0.068, -0.095), (-0.045, -0.052), (0, -0.05), (0.045, -0.052), (0.068, -0.095)]
    f.mouth("roar", top, [(-0.04, -0.134), (0, -0.14), (0.04, -0.134)], LIPS, agape)
    top = [(-0.038, -0.1), (-0.026, -0.066), (0, -0.055), (0.026, -0.066), (0.038, -0.1)]
    f.mouth("hurt", top, [(-0.024, -0.13), (0, -0.138), (0.024, -0.13)], LIPS, agape)
    top = [(-0.056, -0.116), (-0.032, -0.076), (0, -0.066), (0.032, -0.076), (0.056, -0.116)]
    f.mouth("beaten", top, [(-0.028, -0.116), (0, -0.112), (0.028, -0.116)], LIPS, pursed)
    top = [(-0.082, -0.038), (-0.04, -0.05), (0, -0.054), (0.04, -0.05), (0.082, -0.038)]
    f.mouth("gloat", top, [(-0.05, -0.11), (0, -0.137), (0.05, -0.11)], LIPS, agape)
