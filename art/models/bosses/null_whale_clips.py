"""The Null Whale's clips: it swims on the spot, and jumps like a bad picture when it is hit."""

from ..kit.clips import Clip, Wave, action, hold, move, pose
from ..kit.space import Array
from ..timing import collapse, flinch, hop


def _bend(degrees: float, *, x: float = 0, y: float = 0, z: float = 0, size: float = 1) -> Array:
    """A turn in the plane of the screen, which lifts the snout and swings the tail back."""
    return move(-0.82 * degrees, -0.57 * degrees, x=x, y=y, z=z, size=size)


REST = pose(jaw=_bend(-2))
SQUINT, STARE = move(tall=0.55), move(size=1.25)
COILED = pose(
    body=move(z=-0.12),
    head=_bend(-6, z=-0.08),
    tail=_bend(-10),
    jaw=_bend(8),
    eye=SQUINT,
    spout=move(size=0.4),
)
TORN = pose(
    body=move(z=-0.1),
    head=_bend(10, z=-0.06),
    tail=_bend(8, z=0.14),
    flukes=_bend(14, z=-0.14),
    jaw=_bend(-20),
    flipper=_bend(-25),
    eye=move(tall=0.25),
    static_a=move(z=0.15, size=1.2),
    static_b=move(z=-0.15, size=1.2),
)


def _crackle(cycles: int) -> list[Wave]:
    return [
        Wave("static_a", move(z=0.05), cycles),
        Wave("static_b", move(z=-0.06), cycles - 1),
        Wave("spout", move(size=1.1), cycles),
    ]


def _swim(cycles: int, degrees: float) -> list[Wave]:
    return [
        Wave("body", move(y=0.02), cycles),
        Wave("head", _bend(degrees * 0.4), cycles, 0.1),
        Wave("jaw", _bend(degrees * 0.6), cycles, 0.3),
        Wave("flipper", _bend(degrees * 1.8), cycles, 0.2),
        Wave("tail", _bend(degrees), cycles, 0.25),
        Wave("flukes", _bend(degrees * 1.8), cycles, 0.45),
    ]


def _bellow() -> Clip:
    roar = pose(
        head=_bend(16, z=0.12, size=1.08),
        jaw=_bend(-42),
        tail=_bend(8),
        flipper=_bend(-20),
        eye=STARE,
        static_a=move(size=1.2),
    )
    return action(REST, COILED, roar, pose(roar, body=move(z=-0.08), flukes=_bend(14)), _crackle(4))


def _ram() -> Clip:
    """The whole column lunges, and the jaw snaps on the strike."""
    gaping = pose(body=move(y=0.12, z=-0.22), head=_bend(18), jaw=_bend(-44), tail=_bend(14), eye=STARE)
    bite = pose(
        body=move(z=0.5),
        head=_bend(-5, size=1.12),
        jaw=_bend(10),
        tail=_bend(-12),
        flukes=_bend(18),
        eye=SQUINT,
    )
    return action(REST, gaping, bite, pose(bite, tail=_bend(-22), flukes=_bend(-18), flipper=_bend(-22)))


def _lobtail() -> Clip:
    cocked = pose(head=_bend(-6), tail=_bend(26, y=0.1), flukes=_bend(30, size=1.1), eye=SQUINT)
    slap = pose(
        body=move(z=0.1),
        head=_bend(6),
        jaw=_bend(-14),
        tail=_bend(-38),
        flukes=_bend(-25, y=-0.15, size=1.25),
    )
    return action(REST, cocked, slap, pose(slap, flukes=_bend(-45, y=-0.2, size=1.1)))


def _sing() -> Clip:
    song = pose(
        body=move(y=0.22),
        head=_bend(14),
        jaw=_bend(-26),
        tail=_bend(14),
        flipper=_bend(-35),
        eye=STARE,
        spout=_bend(-16, size=2),
        static_a=move(size=1.3),
        static_b=move(size=1.3),
    )
    return action(REST, COILED, song, pose(song, flukes=_bend(20), spout=_bend(-16, size=1.7)), _crackle(4))


def _defeat() -> Clip:
    """It goes like a picture switched off: to a line, and then to a dot."""
    reel = pose(TORN, body=move(y=0.15, z=0.08), head=_bend(22), jaw=_bend(-45), eye=STARE)
    line, dot = move(), move(y=0.6, size=0.02)
    line[8] = -0.95
    return collapse(REST, TORN, reel, pose(reel, root=line), pose(reel, root=dot))


def clips() -> dict[str, Clip]:
    dive = pose(REST, body=move(y=-0.06), head=_bend(-5), tail=_bend(-8))
    breach = pose(body=move(y=0.22), head=_bend(10), tail=_bend(10), flukes=_bend(-14), flipper=_bend(-22))
    curled = pose(COILED, tail=_bend(-22), flukes=_bend(-20), flipper=_bend(50))
    exulting = pose(body=move(y=0.12), head=_bend(12), jaw=_bend(-22), spout=_bend(-12, size=1.6))
    return {
        "IDLE": hold(3.2, REST, *_swim(1, 4), *_crackle(7)),
        "MOVE": hop(0.5, REST, dive, breach),
        "SHOOT": _bellow(),
        "CHARGE": hold(0.7, pose(COILED, eye=STARE), Wave("body", move(z=0.02), 4), *_crackle(4)),
        "ATTACK": _ram(),
        "THROW": _lobtail(),
        "CAST": _sing(),
        "GUARD": hold(1.2, curled, *_swim(1, 1.5)),
        "HURT": flinch(REST, TORN, pose(REST, head=move(z=0.05), tail=move(z=-0.06), eye=SQUINT)),
        "DEFEAT": _defeat(),
        "VICTORY": hold(1.6, exulting, *_swim(1, 9), *_crackle(4)),
    }
