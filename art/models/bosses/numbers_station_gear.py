"""What hangs on the Numbers Station's mast, and what it sends."""

import numpy as np

from ..kit import paints as p
from ..kit.canvas import Canvas, band, cell, oval, stripes
from ..kit.model import Model
from ..kit.shapes import Shape, barrel, lathe, sweep
from ..kit.space import Vec
from ..objects.parts import bolt, bore
from .stagecraft import several

GLASS = p.Paint(0xBFE2E6, 0x86AEC8, 0xFFFFFF)
LILAC, TAPE = p.plain(0xD6BCFF), p.Paint(0x9A5A3A, 0x6E4038, 0xC8885A)
YARD = (0.47, 0.95, 0)
HIGH_HORN, LOW_HORN, VALVES = (0.22, 0.9, 0), (0.19, 0.56, -0.04), (0, 0.21, 0)
REEL, SPEAKER = (0.098, 0.255, 0.3), (0, 0.58, 0.24)


def add(m: Model) -> None:
    m.rig.pair("high_horn_L", "top", HIGH_HORN)
    m.rig.pair("low_horn_L", "mast", LOW_HORN)
    m.rig.pair("reel_L", "mast", REEL)
    m.rig.bone("valves", "mast", VALVES)
    m.rig.bone("static", "top", (0, 0.8, -0.08))
    for name in ("carrier", "volley"):
        m.rig.bone(name, "root", SPEAKER)
    for part in (_horns, _valves, _reels, _signals):
        part(m)


def _horn(size: float, up: float, out: float, at: Vec) -> Shape:
    profile = [(0, -0.02), (0.034, 0), (0.024, 0.06), (0.05, 0.15), (0.112, 0.215), (0.098, 0.22), (0, 0.12)]
    return barrel(profile, 10).scaled(size, size, size).turned(-up, out).at(*at)


def _horns(m: Model) -> None:
    def throat(c: Canvas) -> None:
        inside = c.v > 0.7
        c.fill(p.GILT, (c.z < 0.04) | (c.z > 0.205))
        c.fill(p.plain(0x514080), inside & (bore(c) < 0.088))
        c.fill(p.LINE, inside & (bore(c) < 0.05))

    high = _horn(0.88, 10, 42, HIGH_HORN)
    m.add(high, p.STEEL, "high_horn_L", throat, mirror=True, density=0.7).again(
        _horn(0.9, 4, 70, LOW_HORN), "low_horn_L"
    )
    # It adds more as it goes unanswered.
    more = [_horn(0.85, 35, 70, (0.04, 0.985, -0.05)), _horn(1, 8, 80, (0.25, 0.3, -0.06))]
    for node in ("PHASE_2", "PHASE_3"):
        m.add(more[0], p.VERMILION, "top", throat, node=node, mirror=True, density=0.5).again(more[1], "mast")


def _valves(m: Model) -> None:
    def filament(c: Canvas) -> None:
        across = cell(c.angle, 120)
        c.fill(p.EMBER, oval(across, c.y, (0, 0.085), 38, 0.04))
        c.fill(p.GLOW, oval(across, c.y, (0, 0.082), 16, 0.025))
        c.fill(p.INK, c.y < 0.035)
        c.fill(p.GILT, band(c.y, 0.036, 0.006))

    valve = lathe([(0, 0), (0.033, 0), (0.033, 0.04), (0.047, 0.095), (0.033, 0.14), (0, 0.165)], 7)
    standing = valve.turned(rz=-14).at(0.265, 0.18, 0.04)
    part = m.add(standing, GLASS, "valves", filament, mirror=True, ink=0.009, density=0.8)
    part.again(valve.turned(rz=-6).scaled(0.85, 0.85, 0.85).at(0.42, YARD[1], 0), "top")
    part.again(valve.scaled(1.3, 1.3, 1.3).turned(25, 0, -28).at(*SPEAKER).at(0.12, 0, 0), "volley")
    part.again(valve.scaled(1.2, 1.2, 1.2).turned(-30, 0, -50).at(*SPEAKER).at(0.2, -0.1, -0.15), "volley")


def _reels(m: Model) -> None:
    def spoked(c: Canvas) -> None:
        front, turn = c.z > 0.01, np.degrees(np.arctan2(c.x, c.y))
        window = front & band(bore(c), 0.05, 0.022) & stripes(turn, 120, 0.6)
        c.light(front)
        c.fill(TAPE, window | (np.abs(c.z) < 0.008))
        c.fill(p.LINE, window & (bore(c) > 0.06) | (bore(c) < 0.012))

    reel = barrel([(0, -0.016), (0.088, -0.016), (0.088, 0.016), (0, 0.016)], 12)
    m.add(reel.at(*REEL), p.CREAM, "reel_L", spoked, mirror=True, ink=0.009)
    slack = [(-0.13, 0.26, 0.19), (-0.06, 0.22, 0.26), (0.06, 0.22, 0.26), (0.13, 0.26, 0.19)]
    spilt = [(0.14, 0.27, 0.2), (0.16, 0.2, 0.33), (0.08, 0.07, 0.38), (0, 0.12, 0.37), (0.05, 0.19, 0.34)]
    spilt += [(0.02, 0.1, 0.39), (-0.14, 0.05, 0.36), (-0.2, 0.16, 0.3), (-0.14, 0.27, 0.2)]
    for node, path, steps in (("PHASE_1", slack, 6), ("PHASE_2", spilt, 18), ("PHASE_3", spilt, 18)):
        tape = (
            sweep([(*point, 0.007) for point in path], steps, 3, 2.4, (0, 0.5, 1))
            .scaled(y=0.75)
            .at(y=0.01, z=0.09)
        )
        m.add(tape, TAPE, "mast", node=node, ink=0.006, density=0.15)


def _signals(m: Model) -> None:
    along = np.linspace(0, 1, 25)
    swell = np.sin(np.pi * along) ** 0.5
    wave = np.stack([0 * along, 0.13 * swell * np.sin(along * 6 * np.pi), along, 0.004 + 0.02 * swell], -1)
    m.add(sweep(wave, sides=4).at(*SPEAKER), LILAC, "carrier", ink=0.009, density=0.05)
    bearings = (-130, -102, -74, -46, 46, 74, 102, 130)
    halo = (bolt(0.26).scaled(0.7, 1, 0.5).at(y=0.36).turned(rz=turn).at(0, 0.72, -0.1) for turn in bearings)
    several(m, halo, LILAC, "static", node="PHASE_3", ink=0.009, density=0.1)
