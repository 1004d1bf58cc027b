"""The scores of the battles and the bosses."""

from art.sound.music.score import Groove, Section, Tune


def fair_wind() -> Tune:
    """A bright reel in D major."""
    hook = "A4 D5:2 E5 F#5:3 A5"
    verse = f"{hook} | B5:2 G5 B5 A5:2 F#5:2 | F#5 B4:2 C#5 D5:2 G5 F#5 | E5:2 G5 B4 C#5:2 A4:2 | {hook} |"
    asks = "B5:2 D6 B5 F#5:2 D5 F#5 | G5 E5:2 B4 D5:2 G5 B4 | C#5:2 E5 C#5 A4:2 -:2"
    answers = "B5:2 D6 B5 F#5:2 D5 F#5 | G5 E5:2 B4 C#5 E5 A5 G5 | F#5:2 D5:2 D5:2 -:2"
    verse_chords = "D | G D | Bm G | Em A | D | G Bm |"
    chorus = (
        "B5:3 A5 G5:2 D5:2 | F#5 A5:2 F#5 D5:3 - | G5:3 F#5 E5:2 B4:2 | D5 F#5:2 D5 B4:3 - |"
        "B4 D5 G5 A5 B5:2 D6:2 | A5:3 F#5 B5:3 F#5 |"
    )
    chorus_chords = "G | D | Em | Bm | G | D Bm |"
    home = "G5:2 E5 G5 A5 E5 C#5 E5 | D5:2 A5 F#5 D5:2 -:2"
    away = "G#5:2 E5 G#5 B5 G#5 E5 D5 | C#5:2 E5:2 A5:2 -:2"
    walk = Groove("1-..5-..", "..X...X.", "X...X...", "..x...X.", "XxXxXxXx")
    skip = Groove("1-.15-3.", "..X..xX.", "X...X..x", "..X...X.", "XxXxXxXx")
    haul = Groove("1--15-8-", "X--X--X.", "X..xX...", "..X...Xx", "XxXxXxXx")
    sections = (
        Section(verse + asks, verse_chords + "Em G | A", walk),
        Section(verse + answers, verse_chords + "Em A | D", skip, ("second",)),
        Section(chorus + home, chorus_chords + "Em A | D", haul, ("swell",)),
        Section(chorus + away, chorus_chords + "E | A", skip, ("second", "whistle")),
    )
    return Tune("fair_wind", 0.22, 8, 4, "....xxXX", sections)


def slack_water() -> Tune:
    """A slow, rocking 6/8 in G major."""
    verse = (
        "B4:2 D5 G5:2 F#5 | E5:3 G5:1.5 E5:0.5 C5 | D5:2 B4 E5:2 B4 | A4:5 - |"
        "B4:2 D5 G5:2 A5 | G5:1.5 E5:0.5 C5 E5:3 |"
    )
    verse_chords = "G | C | G Em | D | G | C |"
    chorus = (
        "E5 B4 E5 G5:3 | F#5:2 D5 B4:3 | C5 E5 G5 B5:2 A5 | G5:2 D5 B4:2 - |A4 C5 E5 A5:2 G5 | G5:2 E5 B4:3 |"
    )
    chorus_chords = "Em | Bm | C Em | G | Am | Em |"
    drift = Groove("1--5--", ".xx.xx", "x.....", shaker="..x..x")
    ripple = Groove("1--5-3", "..x..x", "x..x..", shaker="x.xX.x", harp="158358")
    rock = Groove("1-15--", "x--x--", "X..x..", shaker="x.xX.x", harp="1.58.5")
    sections = (
        Section(verse + "C5 E5 A5 E5:2 C5 | D5:2 F#5 A4:2 -", verse_chords + "Am | D", drift),
        Section(verse + "C5 E5 A4 F#4:2 A4 | G4:5 -", verse_chords + "Am D | G", ripple),
        Section(
            chorus + "E5:1.5 D5:0.5 C5 A4:2 C5 | D#5:2 F#5 B4:2 -",
            chorus_chords + "Am | B",
            rock,
            ("second",),
        ),
        Section(
            chorus + "E5:1.5 D5:0.5 C5 E5:2 A5 | F#5:3 D5:2 -",
            chorus_chords + "C Am | D",
            ripple,
            ("whistle",),
        ),
    )
    return Tune("slack_water", 0.32, 6, 3, "", sections)


def foul_weather() -> Tune:
    """A driving 12/8 in B minor."""
    hook = "B4:2 B4 F#5:2 B4 D5 C#5 B4 F#5:3"
    verse = (
        f"{hook} | G5:2 D5 B4 D5 G5 E5:2 C#5 A4:3 | B4:2 B4 F#5:2 B4 D5 E5 F#5 B5:3 |"
        f"G5 F#5 E5 B4:2 E5 C#5:2 A#4 F#4:2 - | {hook} | G5:2 D5 B4 D5 G5 A5:2 F#5 D5:3 |"
    )
    asks = "E5 G5 B5 G5:2 E5 D5 G5 B5 G5:2 D5 | C#5:2 F#5 A#5:2 F#5 C#5:4 -:2"
    answers = "E5 G5 B5 G5:2 E5 F#5:2 C#5 A#4:2 C#5 | B4:3 F#4:2 B4 B4:4 -:2"
    verse_chords = "Bm | G A | Bm | Em F# | Bm | G D |"
    chorus = (
        "B5:5 A5 G5:2 B5 D5:3 | F#5:2 G5 A5:5 F#5 D5 E5 F#5 | G5:5 F#5 E5:2 G5 B4:3 |"
        "D5:2 E5 F#5:5 D5 B4:2 - | G5:2 G5 B5:2 G5 D6:3 B5:3 | A5:2 A5 C#6:2 A5 E5:3 C#5:3 |"
    )
    chorus_chords = "G | D | Em | Bm | G | A |"
    home = "B4 E5 G5 B5:2 G5 F#5:2 A#5 C#6:2 A#5 | B5:3 F#5:2 D5 B4:4 -:2"
    away = "B5 G5 E5 G5 E5 B4 C5 E5 G5 E5:2 C5 | C#5:2 C#5 F#5:2 C#5 A#4:2 F#4 -:3"
    gallop = Groove("1-11-11-15-5", "..X..X..X..X", "X..X..X..X..", "...X.....X..", "XxxXxxXxxXxx")
    pound = Groove("1-18-11-18-5", "X-.X-xX-.X-x", "X..X..X..X.x", "...X..x..X.x", "XxxXxxXxxXxx")
    heave = Groove(
        "1--1-15--5-8", "..X..X..X..X", "X....xX.....", "...X.....X..", "XxxXxxXxxXxx", "..x.....x..x"
    )
    sections = (
        Section(verse + asks, verse_chords + "Em G | F#", gallop),
        Section(verse + answers, verse_chords + "Em F# | Bm", pound, ("second",)),
        Section(chorus + home, chorus_chords + "Em F# | Bm", heave, ("swell",)),
        Section(chorus + away, chorus_chords + "Em C | F#", pound, ("horn",)),
    )
    return Tune("foul_weather", 0.148, 12, 6, "......XxxXXX", sections)


def leviathan() -> Tune:
    """A lurching 7/8 in E minor, with a flattened second, and a lull before it comes round again."""
    verse = (
        "E4:2 B4:2 A#4 B4 G4 | E4:2 G4 B4 E5:3 | F5:2 C5:2 A4 C5 F5 | E5:2 B4:2 G4:2 - |"
        "E5:2 B5:2 A#5 B5 G5 | G5:2 E5:2 C5 E5 G5 |"
    )
    asks = "A5:2 E5 C5 A4 C5 E5 | D#5:2 F#5:2 B4:2 -"
    answers = "F5:2 A5 F5 D#5 B4 F#5 | E5:2 E5:2 E4:2 -"
    verse_chords = "Em | Em | F | Em | Em | C |"
    chorus = (
        "G5:4 E5 F#5 G5 | A5:4 D5:3 | B5:2 G5:2 D5 G5 F#5 | E5:4 B4:2 - | A4 C5 E5:2 A5:3 | G5:2 B5:2 E5:3 |"
    )
    chorus_chords = "C | D | G | Em | Am | Em |"
    home = "F5:2 A5:2 C6 A5 F5 | F#5:2 D#5:2 B4:2 -"
    away = "C6:2 A5:2 B5 F#5 D#5 | E5:6 -"
    lull = (
        "B4:4 G4:3 | A4:4 C5:3 | B4:4 E5:3 | F5:4 C5:3 | E5:2 G5:2 E5:3 | E5:2 A5:2 E5:3 | F#5:2 B5:2 F#5:3 |"
    )
    dive = "B5 A5 F#5 D#5 B4 F#4 -"
    lurch = Groove("1-1-181", ".X.X.XX", "X.X.X..", "....X..", "XxXxXxx", ".....xx")
    thrash = Groove("1181585", "X.X.X-x", "X.X.X.x", "..X..X.", "XxXxXxx")
    loom = Groove("1---1-5", "..x..xx", "X...X..", "", "..x...x", "X.x.X.x")
    sections = (
        Section(verse + asks, verse_chords + "Am | B", lurch, ("horn",)),
        Section(verse + answers, verse_chords + "F B | Em", thrash, ("second",)),
        Section(chorus + home, chorus_chords + "F | B", lurch, ("swell",)),
        Section(chorus + away, chorus_chords + "Am B | Em", thrash, ("horn", "whistle")),
        Section(lull + dive, "Em | F | Em | F | C | Am | B | B", loom, ("swell",)),
    )
    return Tune("leviathan", 0.195, 7, 4, "XxXxXXX", sections)
