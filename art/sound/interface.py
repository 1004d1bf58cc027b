"""Sounds of the draw and the menus."""

from art.sound.signal import (
    Wave,
    echo,
    layer,
    note,
)
from art.sound.voices import (
    bell,
    blip,
    bubble,
    chime,
    clank,
    foghorn,
    hiss,
    horn,
    pluck,
    squeezebox,
    thump,
    whoosh,
    wood,
)


def gauge() -> Wave:
    return layer((0, 0.85, bell(note("A5"), 0.9)), (0.2, 1, bell(note("A5"), 1.2)))


def draw() -> Wave:
    card = [
        layer((0, 0.7, hiss(0.05, 1600, 3000, seed=i)), (0.014, 0.8, wood(480 + 50 * i, 0.05)))
        for i in range(6)
    ]
    return layer(*((0.058 * i, 1, flick) for i, flick in enumerate(card)))


def cursor() -> Wave:
    return layer((0, 1, wood(note("A5"), 0.05)), (0, 0.25, blip(note("A5"), 0.025)))


def pick() -> Wave:
    return layer((0, 0.8, wood(note("D5"), 0.07)), (0.045, 0.8, chime(note("A5"), 0.2)))


def unpick() -> Wave:
    return layer((0, 0.6, chime(note("E5"), 0.09)), (0.055, 1, wood(note("A4"), 0.12)))


def refuse() -> Wave:
    honk = layer((0, 1, squeezebox("D3", 0.09)), (0, 0.7, squeezebox("Eb3", 0.09)))
    return layer((0, 1, honk), (0.125, 0.9, honk), (0, 1, wood(170, 0.06)))


def hoist() -> Wave:
    ratchet = [(0.04 * i, 0.7, wood(380 + 70 * i, 0.05)) for i in range(5)]
    chord = [(0.22, 0.3, horn(note(name), 0.45)) for name in ("D3", "A3", "D4", "F#4")]
    return layer(
        *ratchet, (0, 0.3, whoosh(0.26, 600, 2200, peak=0.7)), *chord, (0.22, 0.5, bell(note("D6"), 0.6))
    )


def discard() -> Wave:
    """A chip is flicked overboard."""
    return layer(
        (0, 0.8, wood(note("B5"), 0.035)),
        (0, 0.5, whoosh(0.18, 2400, 800, peak=0.2, seed=91)),
        (0.18, 0.9, bubble(380, 0.1)),
    )


def count() -> Wave:
    return layer((0, 1, blip(note("A5"), 0.1)), (0, 0.35, wood(440, 0.025)))


def cast_off() -> Wave:
    return echo(
        layer(
            (0, 0.6, foghorn(note("D3"), 0.6)),
            (0, 0.4, foghorn(note("A3"), 0.6)),
            (0, 0.5, bell(note("D6"), 0.5)),
            (0.18, 0.6, bell(note("D6"), 0.8)),
        ),
        0.09,
        0.2,
    )


def pause() -> Wave:
    return layer(
        (0, 1, pluck(note("A5"), 0.12)), (0.08, 1, pluck(note("D5"), 0.3)), (0.08, 0.5, wood(220, 0.06))
    )


def resume() -> Wave:
    return layer(
        (0, 0.5, wood(220, 0.06)), (0, 1, pluck(note("D5"), 0.12)), (0.08, 1, pluck(note("A5"), 0.3))
    )


def back() -> Wave:
    return layer((0, 0.8, wood(note("F#5"), 0.06)), (0.06, 1, wood(note("D4"), 0.13)))


def start() -> Wave:
    chord = [(0.08, 0.3, squeezebox(name, 0.24)) for name in ("D4", "F#4", "D5")]
    return layer(
        (0, 0.7, wood(440, 0.05)),
        (0, 0.45, squeezebox("A4", 0.08)),
        *chord,
        (0.08, 0.6, bell(note("D6"), 0.5)),
    )


def medal() -> Wave:
    return layer(
        (0, 0.9, bubble(520, 0.05)),
        (0.03, 0.4, clank(note("A6"), 0.06)),
        (0.035, 0.8, bell(note("F#6"), 0.4)),
    )


def knock() -> Wave:
    """A piece lands in the hull, which rings hollow under it, and settles."""
    return layer(
        (0, 1, wood(note("D4"), 0.1)),
        (0, 0.55, thump(190, 110, 0.13)),
        (0.004, 0.4, wood(note("A3"), 0.18)),
        (0.07, 0.22, wood(note("E4"), 0.05)),
    )


def turn() -> Wave:
    """A pawl rides over two teeth and drops behind the third."""
    teeth = [(0.024 * i, 0.5, clank(1250 + 130 * i, 0.018)) for i in range(2)]
    return layer(*teeth, (0.052, 0.7, clank(1560, 0.035)), (0.052, 0.8, wood(note("D5"), 0.04)))


def fitting() -> Wave:
    """Heard many times in a battle, so it is one brief note."""
    return layer((0, 0.35, clank(note("A6"), 0.02)), (0.008, 1, chime(note("D6"), 0.2)))


def line() -> Wave:
    """The wireless clears its throat. It is heard before every line of the story, so it is barely there."""
    return layer(
        (0, 0.12, hiss(0.05, 2200, 1700, seed=110)),
        (0.005, 1, blip(note("A5"), 0.035)),
        (0.055, 0.35, blip(note("A5"), 0.03)),
    )


# Each cue, with its loudness in decibels against the common level.
CUES = {
    gauge: 0,
    draw: -3,
    cursor: -10,
    pick: -3,
    unpick: -4,
    refuse: -3,
    hoist: 0,
    discard: -4,
    count: -4,
    cast_off: 1,
    pause: -4,
    resume: -4,
    back: -5,
    start: -2,
    medal: -3,
    knock: -3,
    turn: -9,
    fitting: -10,
    line: -12,
}
