"""The scores of the Customs Roads, the Wreckers' Coast, the Silver Race and the Far Static."""

from art.sound.music.score import Groove, Section, Tune


def red_tape() -> Tune:
    """A pompous 2/4 march in A major, over an office clock. Each strain is stamped in triplicate.

    A step is a sixteenth note here, for the sake of the dotted rhythms.
    """
    strain = (
        "A4:3 A4 C#5:2 A4:2 | F#5:3 F#5 E5:2 -:2 | D5 - D5 - D5 C#5 B4 D5 | G#4:2 B4:2 E4:2 -:2 |"
        "A4:3 A4 C#5:2 E5:2 |"
    )
    asks = "A#5:3 F#5 C#5:2 -:2 | B4 - D#5 - F#5 E5 D#5 F#5 | E5:2 -:6"
    answers = "A5:3 F#5 D5:2 -:2 | B4 - D5 - G#5 F#5 E5 G#5 | A5:2 -:6"
    open_chords, closed_chords = "A | D A | Bm | E | A | F# | B | E", "A | D A | Bm | E | A | D | Bm E | A"
    grumble = (
        "F#3:3 F#3 A3:2 F#3:2 | G#3:2 F3:2 C#3:2 -:2 | F#3:3 G#3 A3:2 C#4:2 | C#4:2 G#3:2 -:4 |"
        "D4:3 D4 A3:2 F#3:2 | B3:3 B3 F#3:2 D3:2 | E3 - G#3 - B3 - D4 - | C#4:2 -:6"
    )
    protests = (
        "| -:4 G#5 F5 G#5 C#6 | | -:3 C#6 G#5 F5 G#5:2 | -:6 A5 D6 | -:6 F#5 B5 | G#5:4 B5:4 | A5:2 -:6"
    )
    trio = "F#5:6 E5 D5 | A4:4 D5:4 | B4:3 C#5 D5:2 G5:2 | F#5:6 -:2 |"
    waits = "G5:6 F#5 E5 | C#5:4 A4:4 | B4:3 E5 G#5:2 B5:2 | A5:4 -:4"
    is_refused = "B5:6 A5 G5 | Bb5:4 D5:4 | A5:3 F#5 D#5:2 F#5:2 | E5:2 -:6"
    frills = "-:4 A5 D6 F#6 D6 | | | -:2 A5 D6 F#6 D6 A5 D6 | -:4 G6 D6 B5 D6 | -:4 G6 D6 Bb5 D6"
    strut = (
        "A2:2 -:2 E3:2 C#3:2 | D3:2 F#3:2 A3:2 -:2 | B2:4 F#3:4 | E3:2 D3:2 B2:2 G#2:2 |"
        "A2:2 -:2 A3:2 G3:2 | F#3:4 D3:4 | D3:4 E3:4 | A2:2 -:6"
    )
    clock = "A5:2 E5:2 A5:2 E5:2 |"
    thrice = "-:2 C2:2 C2:2 C2:2"
    office = {"tick": clock * 7, "stamp": "|" * 7 + thrice}
    queue = Groove("1...5...", "", "X.......")
    plod = Groove("1-..5-..", "..X...X.", "X...x...", "..x...x.")
    parade = Groove("1-..5-..", "..X...X.", "X...X...", "X.xxX.x.", "..X...X.")
    shuffle = Groove("1.......", "..x.x.x.", "X...x...", "......xx")
    stroll = Groove("1---5---", "", "X.......", shaker="..x...x.", harp="1.5.8.5.")
    review = Groove("1-3-5-3-", "..X..xX.", "X...X...", "X.xxXxxx", "X.XxX.Xx")
    sections = (
        Section(
            "| | E4:1.5 E4:0.5 E4:2 G#4:1.5 G#4:0.5 G#4:2 | B4:3 G#4 E5:2 -:2",
            "A | A | E | E",
            queue,
            voice="cornet",
            lines={"tick": clock * 4, "snare": "| | | C2 C2 C2 C2 C2:2 C2:2"},
        ),
        Section(strain + asks, open_chords, plod, voice="cornet", lines=office),
        Section(strain + answers, closed_chords, parade, ("second",), lines=office),
        Section(
            grumble,
            "F#m | C# | F#m | C# | D | Bm | E | A",
            shuffle,
            voice="tuba",
            lines=office | {"pipe": protests},
        ),
        Section(trio + waits, "D | D | G | D | Em | A | E | A", stroll, lines={"tick": clock * 8}),
        Section(
            trio + is_refused,
            "D | D | G | D | G | Gm | D B | E",
            plod,
            ("swell",),
            lines=office | {"chimes": frills, "surf": "|" * 7 + "C2:8"},
        ),
        Section(strain + answers, closed_chords, review, ("whistle", "horn"), lines=office | {"tuba": strut}),
    )
    return Tune("red_tape", 0.14, 8, 4, "", sections)


def lee_shore() -> Tune:
    """A dark 6/8 in F sharp minor. A pipe promises the major key, and leads back down onto the rocks."""
    verse = (
        "C#5:2 F#4 F#4:2 G#4 | A4:1.5 G#4:0.5 F#4 C#5:3 | D5:2 A4 F#4:2 A4 | G#4:5 - |"
        "C#5:2 F#5 F#5:2 E5 | D5:1.5 C#5:0.5 B4 F#5:3 |"
    )
    asks, answers = "G5:2 D5 B4:2 D5 | C#5:5 -", "D5 B4 G4 G#4:2 F4 | F#4:5 -"
    verse_chords = "F#m | F#m | D | C# | F#m | Bm |"
    lure = (
        "A#5:3 C#6:2 A#5 | B5:2 F#5 D#5:3 | A#5:2 F#5 C#5:2 F#5 | G#5:5 - |"
        "A#5:3 C#6:2 A#5 | B5:2 F#5 D5:3 | G5:2 D5 B4:3 | C#5:3 G#4:2 -"
    )
    lantern = "F#6:6 | -:3 F#6:3 | F#6:6 | -:3 F6 C#6 G#5 | F#6:6 | -:3 F#6:3 | G6:6"
    chorus = (
        "F#5:3 A5:3 | G#5:2 E5 B4:3 | E5:3 G#5:3 | F#5:2 C#5 A4:3 |"
        "B4 D5 F#5 B5:2 A5 | A5:2 F#5 C#5:3 | G5:2 B5 G5:2 D5 | F5:2 G#5 C#5:2 -"
    )
    above = "A5:6 | F#5:3 A5:3 | F#5:6 | F5 G#5 C#6 G#5:2 - | A5:6 | B5:6 | B5:3 G#5:2 C#6 | A5:3 F#5:2 -"
    wrecks = {"fog": "F#2:6 | | | C#3:6 | | | G2:6", "timber": "| -:3 D#4:3 | | | | -:3 G#4:3"}
    rain = {"drip": "-:4 C#6 - | | -:2 A6 -:3 | -:4 G#6 - | | -:5 F#6 | | -:3 C#6 - G#6"}
    breaker = {"surf": "| | | C2:6 | | | | C2:6"}
    ground = Groove("1----1", "", "X....x", shaker="..x..x", toms="...x..", harp="15.8.5")
    heave = Groove("1-15-1", "..X..X", "X..x.x", "...X..", "x.xX.x")
    lull = Groove("1-----", "", "x.....", shaker="x.xx.x", harp="135853")
    pound = Groove("1-11-5", "X-xX-x", "X.xX..", "...X.x", "XxxXxx", ".....x")
    sections = (
        Section(verse + asks, verse_chords + "G | C#", ground, voice="hushed", lines=wrecks | rain),
        Section(verse + answers, verse_chords + "G C# | F#m", heave, ("horn",), lines=rain),
        Section(
            lure,
            "F# | B | F# | C# | F# | Bm | G | C#",
            lull,
            voice="pipe",
            lines={"chimes": lantern, "fog": "| | | | | B2:6 | G2:6 | C#3:6", "surf": "|" * 7 + "C2:6"},
        ),
        Section(chorus, "D | E | C#m | F#m | Bm | F#m | G | C#", pound, ("second", "swell"), lines=breaker),
        Section(
            verse + answers, verse_chords + "G C# | F#m", pound, ("horn",), lines=breaker | {"whistle": above}
        ),
    )
    return Tune("lee_shore", 0.24, 6, 3, "x..XxX", sections)


def silver_darlings() -> Tune:
    """A quick reel in 2/2 and E major, with a flat seventh. Fiddle and squeezebox race to a sunrise."""
    hook = "E5 B4 E5 G#5 B5:2 G#5 B5"
    reel = (
        f"{hook} | C#6 B5 A5 E5 C#5 E5 A5:2 | G#5 E5 B4 E5 G#5 A5 B5 G#5 | A5 F#5 D5 F#5 A5:2 F#5 D5 |"
        f"{hook} | C#6 B5 A5 E5 F#5 A5 C#6:2 |"
    )
    asks = "G#5 E5 C#5 E5 A5 E5 C#5 E5 | D#5 F#5 B5 F#5 D#5:2 -:2"
    answers = "B5 G#5 E5 G#5 A5 F#5 D5 F#5 | E5:2 B4 G#4 E5:2 -:2"
    reel_chords = "E | A | E | D | E | A F#m |"
    leaps = (
        "G#5:3 C#5:3 E5 G#5 | A5:3 C#5:3 E5 A5 | B5 G#5 E5 B5 G#5 E5 B5 G#5 | F#5:3 D#5 B4:2 -:2 |"
        "G#5:3 C#5:3 E5 G#5 | A5:3 C#6:3 B5 A5 |"
    )
    leap_chords = "C#m | A | E | B | C#m | A |"
    turns = "F#5 A5 C#6 A5 F#5 E5 C#5 E5 | F#5:2 B4 D#5 F#5:2 -:2"
    dives = "D6 A5 F#5 D6 A5 F#5 D5 F#5 | B5:2 F#5 D#5 B4:2 -:2"
    dawn = (
        "E5:4 A5:4 | F#5:6 B5:2 | B5:4 G#5:2 D#5:2 | E5:6 -:2 |"
        "C#6:4 A5:2 E5:2 | B5:4 G#5:2 E5:2 | F#5:2 A5:2 D6:4 | B5:6 -:2"
    )
    darts = "| -:4 B4 F#4 B4 D#5 | | -:2 C#5 G#4 C#5 E5 G#5:2 | | | | -:2 B4 F#4 B4 D#5 F#5 D#5"
    glints = "| | | -:4 B6 F#6 D#6 B5 | | | | -:4 B5 D#6 F#6 B6"
    scud = Groove("1-..5-..", "..X...X.", "X...X...", shaker="X.xxX.xx", block="..X...Xx")
    race = Groove("1-5-8-5-", "..X...X.", "X...X...", "..x...X.", "XxxxXxxx")
    leap = Groove("1--1--5-", "X-.X-.X.", "X..X..x.", "....X..x", "XxxXxxXx")
    shine = Groove("1---5---", "", "X.......", shaker="x.xxx.xx", harp="15835853")
    haul = Groove("1-3-5-8-", "..X..xX.", "X...X..x", "..X...X.", "XxXxXxXx", block=".x.x.x.x")
    sections = (
        Section(reel + asks, reel_chords + "C#m A | B", scud, voice="fiddle"),
        Section(reel + answers, reel_chords + "E D | E", race),
        Section(leaps + turns, leap_chords + "F#m | B", leap, ("swell",), lines={"chimes": glints}),
        Section(leaps + dives, leap_chords + "D | B", race, ("second", "horn"), "fiddle", {"chimes": glints}),
        Section(
            dawn,
            "A | B | G#m | C#m | A | E | D | B",
            shine,
            ("swell",),
            "pipe",
            {"second": darts, "surf": "|" * 7 + "C2:8"},
        ),
        Section(reel + answers, reel_chords + "E D | E", haul, ("whistle", "swell")),
    )
    return Tune("silver_darlings", 0.15, 8, 4, "....xxXX", sections)


def long_wave() -> Tune:
    """A slow 3/2 in C with a raised fourth, which grows from a musical box to the whole band.

    The interval signal has eight notes and a gap. Only the whole band plays the ninth.
    """
    signal = "G5:4 E5:2 B5:2 G5:4 | F#5:2 A5:2 D6:2 A5:2"
    call = f"{signal} -:4 |"
    sinks = "G5:4 E5:2 B5:2 G5:4 | F#5:2 D5:2 B4:2 D5:2 -:4"
    wonders = "E5:4 C5:2 E5:2 A5:4 | F#5:6 E5:2 D5:2 -:2"
    climbs = "B4:2 E5:2 G5:6 F#5 E5 | F#5:4 D5:2 B4:2 D5:4 | C5:2 E5:2 A5:6 G5 A5 | B5:4 G5:4 A5:2 -:2"
    answered = (
        f"{signal} C6:4 | C6:4 A5:2 E5:2 A5:4 | B5:4 G5:2 E5:2 F#5:4 |"
        f"{signal} B5:4 | A5:2 E5:2 C5:2 E5:2 F#5:2 D5:2"
    )
    tines = "C4:4 G4:8 | D4:4 A4:8 | E4:4 B4:8 | B3:4 F#4:8"
    under = "E4:8 G4:4 | A4:8 F#4:4 | G4:8 B4:4 | B4:4 F#4:6 -:2"
    echoes = "| -:8 D7 A6 F#6:2 | | -:6 D6 F#6 A6 D7 A6:2"
    peal = "G6:4 E6:2 B6:2 G6:4 | -:8 C7 G6 E6 G6 | E6:12 | G6:8 A6:4 | G6:4 E6:2 B6:2 G6:4 | -:8 B6 G6 D6 G6"
    # A question mark in Morse, keyed into the gap.
    query = "| -:8 " + " ".join(f"D6:{steps} -:0.25" for steps in (0.25, 0.25, 0.75, 0.75, 0.25, 0.25))
    air = {"static": "C5:12 | G5:12 | E5:12 | B5:12", "morse": query}
    alone = Groove("", "", "")
    stir = Groove("1-----------", "", "x...........", shaker="....x...x...")
    sway = Groove("1-------5---", "", "X.......x...", shaker="x.x.x.x.x.x.", harp="1.5.8.5.3.5.")
    gather = Groove(
        "1--15---1-5-", "..x...x...x.", "X...x...X...", "....x.....xx", "X.xxX.xxX.xx", harp="158358158358"
    )
    whole = Groove(
        "1-1-5-1-8-5-", "X-.xX-.xX-.x", "X..xX...X..x", "..x...X...Xx", "XxXxXxXxXxXx", "..........xx"
    )
    sections = (
        Section(call + sinks, "C | D | Em | Bm", alone, voice="box", lines=air | {"box": tines}),
        Section(call + sinks, "C | D | Em | Bm", stir, voice="box", lines=air | {"second": under}),
        Section(call + wonders, "C | D | Am | D", sway, voice="hushed", lines={"box": echoes}),
        Section(
            climbs,
            "Em | Bm | Am | G D",
            gather,
            ("second",),
            lines={"surf": "| | | C2:12", "toms": "| | | -:6 F#3 F#3 D3 D3 A2 A2"},
        ),
        Section(
            answered,
            "C | D C | Am | Em D | C | D G | Am D",
            whole,
            ("horn", "swell"),
            lines={"chimes": peal, "surf": "| | | C2:12 | | | C2:12"},
        ),
        Section(
            "E5:8 -:4",
            "C",
            stir,
            lines={"swell": "G3+C4+E4:9 -:3", "box": "-:4 E6:2 C6:2 G5:4", "static": "G5:12"},
        ),
    )
    return Tune("long_wave", 0.21, 12, 8, "", sections)
