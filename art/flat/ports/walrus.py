"""The shipwright: a clockwork walrus with a caulking mallet. It stands on the origin, facing left."""

from art.flat.cabin.easel import OAK, PINE, TEAK, Easel
from art.flat.fittings import POLISHED, rivet
from art.flat.ports.props import eye, gleam, painted, winder
from art.flat.ports.stage import IRON, STEEL
from art.flat.shapes import blob, brush, disc, line, oval, rect, union
from art.palette import COBALT, CREAM, INK, SAFFRON, VERMILION, VIOLET, lit, mix, shade

HIDE = mix(mix(VIOLET, CREAM, 0.24), VERMILION, 0.1)
TRUNK = blob("M-52 -206 C-84 -150 -102 -60 -66 -18 Q0 4 72 -18 C106 -70 84 -160 52 -206")


def body(c: Easel) -> None:
    with c.at(70, -160, 0.95, -24):
        winder(c)
    c.form(blob("M60 -50 Q96 -34 102 -66 L112 -52 126 -56 Q122 -4 56 -14"), shade(HIDE))
    for x in (-42, 40):
        c.form(blob(f"M{x + 28} 2 Q{x + 30} -28 {x} -26 Q{x - 34} -20 {x - 46} 2"), shade(HIDE), 5)
        c.fill(line(f"M{x - 26} 1 L{x - 16} -10", 2) | line(f"M{x - 8} 1 L{x - 2} -9", 2), INK)
    stripes = union(line(f"M-110 {y} Q0 {y + 30} 110 {y}", 9) for y in range(-214, -20, 19))
    painted(c, TRUNK, stripes, VERMILION, shade(VERMILION), 14)
    apron = TRUNK & blob("M-62 -140 L22 -140 Q28 -96 100 -90 L100 10 -110 10 -110 -90 Q-66 -100 -62 -140")
    c.form(line("M14 -136 L40 -196", 8), TEAK, 2)
    c.form(apron, OAK, 11)
    c.fill(
        apron.buffer(-5) - apron.buffer(-6.4) - union(rect(x, -150, x + 4, 0) for x in range(-99, 99, 10)),
        PINE,
    )
    c.form(rect(-44, -106, -35, -70, 2), STEEL, 2)
    with c.at(-16, -76, 1, 10):
        painted(
            c, rect(-5, -32, 6, 4), union(rect(-5, y, 0, y + 1.5) for y in range(-28, 0, 6)), SAFFRON, INK, 2
        )
    c.form(blob("M-54 -80 L4 -80 2 -48 Q-26 -34 -52 -48"), TEAK, 4)
    for x in (-47, -3):
        rivet(c, x, -73, 2.6)
    c.form(brush("M58 -152 Q96 -106 46 -76", 36, 36, 28, 16), HIDE, 7)
    c.fill(line("M48 -80 L62 -92", 1.8) | line("M54 -75 L68 -85", 1.8), shade(shade(HIDE)))
    rivet(c, 58, -152, 7)


def mallet(c: Easel) -> None:
    with c.at(-100, -136, 1, -7):
        c.form(rect(-5, -96, 5, 40, 4), PINE, 3)
        c.form(rect(-38, -112, 38, -78, 6), OAK, 7)
        c.fill(rect(-14, -96, 14, -93, 1), INK)
        for x in (-30, 30):
            c.form(rect(x - 5, -115, x + 5, -75, 2), IRON, 3)
    c.form(brush("M-72 -134 Q-86 -106 -102 -138", 30, 28, 25), HIDE, 6)
    rivet(c, -72, -134, 5.5)
    c.fill(line("M-113 -138 L-100 -141", 1.8) | line("M-111 -129 L-98 -132", 1.8), INK)


def head(c: Easel) -> None:
    c.form(oval(-2, -190, 62, 22), shade(VERMILION), 6)
    c.form(blob("M-62 -204 C-66 -296 56 -296 58 -204 Q56 -178 0 -178 Q-60 -178 -62 -204"), HIDE, 10)
    c.fill(line("M34 -256 Q48 -220 36 -184", 1.8), shade(shade(HIDE)))
    for x, y in ((46, -232), (48, -216), (46, -200)):
        rivet(c, x, y, 2.2)
    c.flat(oval(-22, -188, 16, 14), mix(VERMILION, INK, 0.55))
    c.fill(oval(-22, -180, 9, 5), lit(VERMILION))
    for x in (-46, 2):
        tusk = blob(f"M{x - 8} -196 Q{x - 11} -150 {x + 3} -124 Q{x + 9} -156 {x + 8} -196")
        c.form(tusk, CREAM, 5)
    c.solid(rect(-7, -168, 11, -161, 1), POLISHED, 2, 1.6)
    c.fill(oval(24, -220, 9, 6), mix(HIDE, VERMILION, 0.45))
    for x, tilt in ((-46, -16), (0, 16)):
        with c.at(x, -206, 1, tilt):
            c.form(oval(0, 0, 27, 19), mix(HIDE, CREAM, 0.6), 5)
            c.fill(
                union(disc(u, v, 1.6) for u, v in ((-12, -2), (0, -4), (12, -2), (-6, 6), (6, 6))),
                shade(HIDE),
            )
    c.flat(blob("M-36 -226 Q-23 -233 -10 -226 Q-12 -213 -23 -211 Q-34 -213 -36 -226"), IRON)
    gleam(c, "M-32 -224 L-20 -226", 3.4)
    for x in (-42, 0):
        eye(c, x, -241, 8)
    with c.at(0, -262, 1, 7):
        dome = blob("M-43 0 C-42 -44 42 -44 43 0")
        c.form(disc(0, -36, 8), CREAM, 4)
        painted(
            c, dome, union(line(f"M{x} 0 L{x * 0.5} -36", 2) for x in range(-36, 40, 12)), COBALT, lit(COBALT)
        )
        c.form(rect(-47, -9, 47, 5, 6), COBALT, 4)


def paint(c: Easel) -> None:
    c.footing(6, 0, 112)
    for part in (body, mallet, head):
        part(c)
