"""Dummy: a cork-and-canvas practice buoy that always rights itself."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, cell, oval, stripes, stroke
from ..kit.clips import Clip, Key, Pose, Wave, action, hold, move, pose, rush, settle
from ..kit.model import TOP_LIGHT, Model, chain
from ..kit.shapes import ball, barrel, blade, hoop, lathe, sweep


def build() -> Model:
    m = Model(clips=_clips())
    # It rocks about the centre of its round bottom.
    m.rig.bone("float", "root", (0, 0.2, 0))
    m.rig.bone("head", "float", (0, 0.49, 0))
    m.rig.bone("mast", "head", (0, 0.7, 0))
    m.rig.bone("flag", "mast", (0, 0.8, -0.02))
    m.rig.pair("arm_L", "float", (0.11, 0.44, -0.03))
    _body(m)
    _head(m)
    return m


def _body(m: Model) -> None:
    def cork(c: Canvas) -> None:
        pits = np.sin(c.x * 130 + 3 * np.sin(c.y * 90)) * np.sin(c.z * 120 + c.y * 150)
        c.fill(p.TIMBER, pits > 0.82)
        c.light((c.round < 100) & (c.y > 0.1))

    def canvas(c: Canvas) -> None:
        c.fill(p.VERDIGRIS, (c.y < 0.42) & (c.round > 14))
        # One target on each flank, so that one always faces the camera.
        arc = np.radians(c.round - 72) * c.radius
        for radius, paint in ((0.11, p.CREAM), (0.088, p.VERMILION), (0.058, p.CREAM), (0.034, p.VERMILION)):
            c.fill(paint, oval(arc, c.y, (0, 0.325), radius))
        c.light(c.round < 112)
        c.fill(p.TIMBER, band(c.side, 0, 0.003) | (band(c.side, 0, 0.014) & stripes(c.y, 0.036, 0.2)))
        c.fill(p.VIOLET, band(c.round, 140, 15) & band(c.y, 0.31, 0.042))
        c.fill(p.CREAM, band(c.round, 140, 11) & band(np.abs(c.y - 0.31), 0.03, 0.003) & stripes(c.round, 7))

    def rope(c: Canvas) -> None:
        c.fill(p.BRASS, stripes(c.u * 22 + c.v * 2, 1, 0.28))

    bottom = [(0, 0), (0.1, 0.018), (0.18, 0.07), (0.222, 0.14), (0.225, 0.2)]
    m.add(lathe(bottom, 16), p.WOOD, "float", cork, density=0.8)
    sack = [(0.21, 0.2), (0.215, 0.27), (0.195, 0.35), (0.15, 0.43), (0.085, 0.485), (0.06, 0.5)]
    m.add(lathe(sack, 16), p.CANVAS, "float", canvas, density=1.1)
    m.add(hoop(0.222, 0.024, 16, 4).at(y=0.195), p.ROPE, "float", rope, ink=0.009)
    m.add(hoop(0.082, 0.022, 10, 4).at(y=0.492), p.ROPE, "float", rope, ink=0.009)
    line = sweep([(0.1, 0.44, -0.03, 0.017), (0.17, 0.47, -0.09, 0.017), (0.22, 0.45, -0.14, 0.017)], sides=4)
    m.add(line, p.ROPE, "arm_L", mirror=True, ink=0.009, light=TOP_LIGHT)
    bob = barrel([(0, -0.05), (0.036, -0.042), (0.05, 0), (0.036, 0.042), (0, 0.05)], 8).turned(25, 135)
    m.add(
        bob.at(0.24, 0.435, -0.16),
        p.VERMILION,
        "arm_L",
        lambda c: c.fill(p.CREAM, band(c.z, 0, 0.013)),
        mirror=True,
        light=TOP_LIGHT,
    )


def _head(m: Model) -> None:
    def face(c: Canvas) -> None:
        arc = np.radians(c.round) * 0.13
        c.light((c.round < 95) & (c.y > -0.075))
        smile = [(0, -0.052), (0.045, -0.047), (0.088, -0.025)]
        c.fill(p.LINE, stroke(arc, c.y, smile, 0.0045))
        c.fill(p.LINE, stroke(arc, c.y, smile, 0.015) & (np.abs(cell(arc, 0.034)) < 0.0035))
        c.fill(p.CORAL, oval(arc, c.y, (0.135, -0.02), 0.024, 0.017))
        c.fill(p.VERMILION, c.y > 0.082)

    def button(c: Canvas) -> None:
        c.fill(p.CREAM, band(c.side - np.abs(c.y), 0, 0.005) & (np.hypot(c.x, c.y) < 0.017))

    m.add(ball(0.145, 0.118, 0.13, 14, 7).turned(rx=-12).at(y=0.6), p.CANVAS, "head", face, density=1.3)
    # Odd buttons.
    for bearing, radius in ((23, 0.036), (-23, 0.031)):
        eye = barrel([(radius, -0.008), (radius, 0.012), (0, 0.015)], 10).at(z=0.128).turned(-21, bearing)
        m.add(eye.at(y=0.6), p.INK, "head", button, ink=0.004, density=1.6)
    mast = [(0.036, 0.7), (0.026, 0.73), (0.01, 0.74), (0.01, 0.825), (0.02, 0.838), (0, 0.856)]
    m.add(lathe(mast, 6).at(z=-0.02), p.GILT, "mast", ink=0.009)
    flag = blade([(0.745, -0.025, -0.03), (0.787, -0.025, -0.2), (0.828, -0.025, -0.03)], 0.006)
    m.add(flag, p.SAFFRON, chain(2, "flag", (-0.1, -0.03, "mast")), lambda c: c.light(c.y > 0), ink=0.009)


def _wobble(degrees: float, cycles: int = 1) -> list[Wave]:
    return [
        Wave("float", move(degrees), cycles),
        Wave("float", move(0, 0, degrees * 0.6), cycles, 0.25),
        Wave("head", move(degrees), cycles, 0.18),
        Wave("mast", move(degrees * 1.5), cycles, 0.32),
        Wave("arm_L", move(0, 0, degrees * 2), cycles, 0.4),
        Wave("arm_R", move(0, 0, degrees * 2), cycles, 0.5),
        Wave("flag", move(0, 22), cycles * 2),
    ]


def _tilt(degrees: float, arms: float = 0) -> Pose:
    """Roll forward on the round bottom, the head and mast whipping further."""
    return pose(
        float=move(degrees, z=degrees * 0.003),
        head=move(degrees * 0.4),
        mast=move(degrees * 0.6),
        arm_L=move(0, 0, arms),
        arm_R=move(0, 0, -arms),
    )


def _clips() -> dict[str, Clip]:
    squat, leap = (
        pose(_tilt(0, -20), root=move(squash=0.82)),
        pose(_tilt(-6, 50), root=move(y=0.13, squash=1.1)),
    )
    hop = [Key(0, {}), Key(0.12, squat), Key(0.45, leap, settle), Key(0.78, squat, rush), Key(1, {})]
    rocks = [
        Key(0, {}),
        Key(0.14, _tilt(-32, 55), settle),
        Key(0.42, _tilt(19, -15)),
        Key(0.66, _tilt(-10, 15)),
    ]
    down = pose(_tilt(-74, 30), head=move(-8, 30), mast=move(20))
    topple = [Key(0, {}), Key(0.15, _tilt(-30, 55), settle), Key(0.38, _tilt(14)), Key(0.7, down, rush)]
    return {
        "IDLE": hold(2.2, {}, *_wobble(4.5)),
        "MOVE": Clip(0.3, hop),
        "SHOOT": action({}, _tilt(-10), _tilt(12, 30), _tilt(-5)),
        "CHARGE": hold(0.6, squat, *_wobble(2.5, 2)),
        "ATTACK": action({}, _tilt(-26, 40), _tilt(34, -10), _tilt(22)),
        "THROW": action({}, _tilt(-20, -20), _tilt(16, 65), _tilt(20, 20)),
        "CAST": action({}, squat, leap, _tilt(0, 45)),
        "GUARD": hold(1, pose(squat, head=move(10, y=-0.04)), *_wobble(1.5)),
        "HURT": Clip(0.6, [*rocks, Key(0.85, _tilt(4)), Key(1, {})]),
        "DEFEAT": Clip(0.9, [*topple, Key(0.83, pose(down, float=move(-64, z=-0.2))), Key(1, down)]),
        "VICTORY": Clip(0.8, hop, _wobble(8)),
    }
