"""The trader: a clockwork pelican whose pouch is a till. It stands on the origin, facing left."""

from art.flat.cabin.easel import PINE, Easel
from art.flat.fittings import rivet
from art.flat.ports.props import eye, gleam, painted, winder
from art.flat.ports.stage import STEEL
from art.flat.shapes import blob, brush, disc, line, oval, rect, star, union
from art.palette import BRASS, COBALT, CREAM, INK, SAFFRON, VERDIGRIS, VERMILION, lit, mix, shade

WEB = mix(SAFFRON, VERMILION, 0.45)


def coin(c: Easel, x: float, y: float) -> None:
    c.inked(disc(x, y, 7.5), SAFFRON, 1.7)
    c.inked(disc(x, y, 3.6), lit(SAFFRON), 1.2, BRASS)


def body(c: Easel) -> None:
    for x in (-10, 34):
        c.form(rect(x - 4, -44, x + 4, -6), STEEL, 3)
        c.form(
            blob(f"M{x + 10} 0 Q{x + 10} -15 {x - 2} -14 L{x - 38} -3 {x - 26} 0 {x - 28} 6 {x - 10} 3"), WEB
        )
        rivet(c, x, -23, 5)
    with c.at(66, -126, 0.95, -36):
        winder(c)
    c.form(blob("M70 -90 L120 -88 108 -74 118 -66 102 -58 106 -48 60 -46"), STEEL)
    trunk = oval(18, -88, 70, 58)
    neck = brush("M14 -214 C52 -190 20 -160 2 -112", 50, 42, 46, 78)
    c.form((trunk | neck | disc(6, -218, 34)).buffer(6).buffer(-6), CREAM, 11)
    waistcoat = trunk & blob("M-60 -88 L-38 -104 Q-10 -112 20 -150 L100 -150 100 -62 Q20 -36 -60 -60")
    painted(c, waistcoat, union(rect(x, -160, x + 3, 0) for x in range(-60, 100, 11)), VERDIGRIS, CREAM)
    for x, y in ((-39, -92), (-40, -78), (-36, -64)):
        rivet(c, x, y, 3.6)
    for turn, length in ((-4, 0.94), (12, 1), (29, 0.88)):
        with c.at(12, -104, length, turn):
            c.form(blob("M0 -14 Q56 -22 88 2 Q50 20 0 14"), COBALT, 5)
            c.fill(brush("M38 0 L74 2", 0, 2.4, 0), lit(COBALT))
    c.form(blob("M-8 -104 C-6 -134 44 -128 54 -102 Q40 -100 46 -86 Q32 -90 30 -76 Q-8 -74 -8 -104"), CREAM, 6)
    rivet(c, 12, -104, 6.5)
    with c.at(-8, -134, 1, 14):
        c.form(blob("M0 0 L-22 -12 Q-26 0 -22 12") | blob("M0 0 L22 -12 Q26 0 22 12"), VERMILION, 3)
        c.form(disc(0, 0, 5), VERMILION, 2)


def till(c: Easel) -> None:
    c.flat(blob("M-14 -212 L-116 -236 -112 -200"), mix(VERMILION, INK, 0.55))
    for x, y in ((-98, -207), (-68, -207), (-83, -211), (-53, -206)):
        coin(c, x, y)
    c.form(blob("M-8 -206 L-130 -202 C-124 -150 -84 -136 -50 -144 Q-6 -156 -8 -206"), SAFFRON, 9)
    c.form(line("M-132 -202 L-12 -205", 7), WEB, 2)
    for x in (-60, -46, -32):
        c.inked(disc(x, -187, 4.6), VERMILION if x == -32 else CREAM, 1.7)
    # The drawer is drawn out towards the customer.
    c.flat(blob("M-114 -188 L-73 -182 -73 -156 -112 -162"), mix(BRASS, INK, 0.6))
    c.flat(blob("M-112 -184 L-76 -178 -98 -162 -144 -168"), mix(VERMILION, INK, 0.55))
    for x, y in ((-108, -180), (-94, -175), (-124, -173), (-109, -168)):
        coin(c, x, y)
    c.flat(blob("M-98 -162 L-76 -178 -76 -158 -98 -140"), shade(VERMILION))
    c.form(blob("M-144 -168 L-98 -162 -98 -140 -144 -146"), VERMILION, 4)
    rivet(c, -122, -154, 4.6)
    c.form(blob("M-10 -230 Q-70 -240 -124 -252 Q-142 -250 -138 -228 L-128 -236 -10 -208"), WEB, 4)
    gleam(c, "M-116 -246 L-50 -232", 3)
    rivet(c, -12, -208, 6)
    coin(c, -130, -116)
    c.fill(star(-110, -106, [8] * 4, 2) | star(-146, -208, [9] * 4, 2), CREAM)


def head(c: Easel) -> None:
    c.fill(oval(14, -202, 9, 6), mix(CREAM, VERMILION, 0.4))
    c.fill(line("M18 -168 Q32 -160 45 -166", 1.8), shade(shade(CREAM)))
    eye(c, 6, -226, 10)
    with c.at(14, -247, 1, 12):
        c.form(oval(0, 0, 44, 7), lit(PINE), 3)
        crown = blob("M-26 -22 Q0 -29 26 -22 L27 -2 Q0 4 -27 -2")
        painted(c, crown, line("M-30 -8 Q0 0 30 -8", 10), lit(PINE), COBALT, 4)


def paint(c: Easel) -> None:
    c.footing(6, 2, 74)
    for part in (body, till, head):
        part(c)
