"""The scores heard between battles."""

from art.sound.music.score import Groove, Section, Tune


def title() -> Tune:
    """A proud 3/4 in D major: call sign, verse twice, a bridge in two halves, and the verse in full.

    The call sign is TW in Morse, a dash and then dot, dash, dash. The verse opens in its rhythm.
    """
    call = "A5:1.5 -:1.5 A5:0.5 -:0.5 A5:1.5 -:0.5 | A5:1.5 -:4.5"
    reply = call.replace("A5", "G5")
    sign_off = "| | | | | | | -:2 A5:0.75 -:0.75 A5:0.25 -:0.25 A5:0.75 -:0.25 A5:0.75 -:0.25"
    verse = "D5:3 A4 E5:2 | F#5:4 E5 D5 | E5:3 C5 G5:2 | B5:4 A5 G5 |"
    asks = "A5:3 F#5 D5:2 | B4:2 D5:2 G5:2 | E5:3 B4 G#5:2 | A5:2 E5:2 -:2"
    answers = "A5:3 F#5 D6:2 | B5:2 G5:2 E5:2 | E5:3 A4 C#5:2 | D5:4 -:2"
    open_chords, closed_chords = "D | D | C | G | D | G | E | A", "D | D | C | G | D | Em | A | D"
    bridge = "F#5:2 F#5 E5 D5 B4 | C#5:2 A4:4 | D5:2 D5 C#5 B4 G4 | A4:2 F#5:4 | G5:2 G5 F#5 E5 B4 |"
    bridge_chords = "Bm | F#m | G | D | Em |"
    turns = "D5:2 F#5:2 B5:2 | G#5:2 B5 G#5 E5 D5 | C#5:2 E5:2 -:2"
    climbs = "D5:3 Bb4 F5:2 | E5:3 C5 G5:2 | A5:4 -:2"
    echoes = "| -:2 F#6 C#6 A5:2 | | -:2 A6 F#6 D6:2 |"
    peal = "D6:6 | -:2 A6 F#6 D6:2 | E6:6 | -:2 G6 D6 B5:2 | F#6:6 | G6:6 | E6:6 | D6 A5 F#6 D6 A6:2"
    under = "F#4:6 | A4:4 F#4:2 | G4:4 E4:2 | D4:2 G4:2 B4:2 | A4:4 F#4:2 | G4:4 B4:2 | A4:4 E4:2 | F#4:4 -:2"
    harbour = Groove("1-----", "", "X.....", shaker="..x.x.")
    stride = Groove("1--15-", "..X.X.", "X.....", "..x.x.", "X.XxX.")
    parade = Groove("1--58-", "..XxX.", "X..x..", "..XxX.", "XxXxXx")
    glide = Groove("1---5-", "", "X.....", shaker="x.x.xx", harp="158353")
    gather = Groove("1-1-5-", "X-.xX.", "X...x.", "..x.xx", "XxXxXx")
    sections = (
        Section(
            "| D5 F#5 D5 A4:3 | | E5:2 C#5:2 A4:2",
            "D | D | C | A",
            harbour,
            ("swell",),
            "chimes",
            {"morse": f"{call} | {reply}", "fog": "D3:6", "surf": "| | | C2:6"},
        ),
        Section(verse + asks, open_chords, stride, lines={"morse": sign_off}),
        Section(verse + answers, closed_chords, parade, ("second",), lines={"morse": sign_off}),
        Section(bridge + turns, bridge_chords + "Bm | E | A", glide, lines={"chimes": echoes}),
        Section(
            bridge + climbs,
            bridge_chords + "Bb | C | A",
            gather,
            ("swell",),
            lines={"chimes": echoes, "morse": sign_off, "surf": "| | | | | | | C2:6"},
        ),
        Section(verse + answers, closed_chords, parade, lines={"chimes": peal, "horn": under}),
    )
    return Tune("title", 0.235, 6, 4, "...xXX", sections)


def voyage() -> Tune:
    """A rolling 9/8 in G with a raised fourth: verse twice, a pipe's air in far keys, and the verse."""
    hook = "D5 B4 D5 G5:3"
    verse = (
        f"{hook} D5 E5 D5 | C#5:2 E5 A5:3 E5:3 | {hook} B5 A5 G5 | E5:2 C#5 E5:5 - |"
        "F#5 D5 F#5 B5:3 F#5 G5 F#5 | E5:2 G5 B4:3 E5 F#5 G5 |"
    )
    verse_chords = "G | A | G | A | Bm | Em |"
    asks = "A5:2 F#5 D5:2 F#5 B4:3 | C#5:2 D5 E5:5 -"
    answers = "E5:2 G5 C5:2 E5 A4 D5 F#5 | G5:2 D5 G4:5 -"
    air = (
        "B5:6 E5:2 F#5 | G5:6 E5:3 | B5:6 E5:2 G5 | A5:3 E5:3 C#6:2 - |"
        "C6:6 G5:2 E5 | G5:3 Eb5:3 Bb5:3 | B5:3 D6:3 B5:2 G5 | F#5:3 A5:5 -"
    )
    # The squeezebox keeps the hook's turn going wherever the pipe holds a note.
    turns = (
        "-:3 G4 E4 G4 B4:3 | -:3 G4 E4 G4 C5:3 | -:3 G4 E4 G4 B4:3 | C#5:6 A4:3 |"
        "-:3 G4 E4 G4 C5:3 | Bb4:6 G4:3 | G4:3 B4:3 D5:3 | -:3 A4 F#4 A4 C5:3"
    )
    lights = "| | | -:3 A6 E6 C#6 A5:3 | | | | -:3 G6 D6 B5 G5:3"
    amble = Groove("1--5--8-5", "..x..x..x", "X.....x..", shaker="X.xX.xX.x", block="...X....x")
    roll = Groove("1-15--8-5", "..X..X..X", "X..x..x..", "......X..", "XxxXxxXxx", block="..xX.x...")
    gaze = Groove("1-----5--", "", "X........", shaker="x..x..x.x", harp="158358531")
    sail = Groove("1-15-31-5", "X-.X-xX-x", "X..x..X..", "...x..X.x", "XxxXxxXxx")
    sections = (
        Section(verse + asks, verse_chords + "D G | A", amble),
        Section(verse + answers, verse_chords + "C D | G", roll, ("second",), lines={"chimes": lights}),
        Section(
            air,
            "Em | C | Em | A | C | Eb | G | D",
            gaze,
            voice="pipe",
            lines={"second": turns, "surf": "| | | | C2:9 | | | C2:9"},
        ),
        Section(verse + answers, verse_chords + "C D | G", sail, ("whistle",), lines={"chimes": lights}),
    )
    return Tune("voyage", 0.19, 9, 6, "......xxx", sections)


def hold() -> Tune:
    """A tiptoeing 5/4 in B minor: verse twice, a musical box and its answer, and the verse from afar."""
    creep = "F#4 - B4 - D5 -"
    verse = f"{creep} B4 C#5 D5 - | Bb4:4 G4:2 -:4 |"
    asks = f"{creep} F#5 F5 F#5 - | E5:3 D5 B4:2 A#4:2 -:2"
    answers = "G4 - B4 - E5 - G5:2 E5 - | C#5:3 A#4 F#4:2 B4:2 -:2"
    closed_chords = "Bm | Gm | Em C | F# Bm"
    box = "D6:4 B5:2 G5:2 B5:2 | C#6:4 G5:2 E5:2 -:2 | E6:4 B5:2 C6:2 G5:2 | F#5:4 A#5:2 C#6:2 -:2"
    box_answer = "D5:4 B4:2 G4:2 B4:2 | E5:4 C#5:2 G4:2 -:2 | G5:4 E5:2 C5:2 E5:2 | C#5:4 A#4:2 F#4:2 -:2"
    box_chords = "G | C#dim | Em C | F#"
    leak = {
        "drip": "-:5 F#6 -:4 | -:7 D6 - G6 | -:3 B6 -:6 | -:8 C#6 -",
        "timber": "| -:6 D#5:3 - | | -:8 G#4:2",
    }
    seep = {"drip": "-:9 B5 | -:6 G6 -:2 D6 | -:5 E6 -:4 | -:8 F#6 B6", "timber": "| -:6 A#4:4 | | -:7 F5:3"}
    tiptoe = Groove("1...5.1...", "", "xx........")
    prowl = Groove("1..15.1.5.", "", "Xx....x...", block="...x...x.x")
    still = Groove("1-----1---", "", "xx........")
    close = Groove("1.1.5.1.1.", "..x.x...x.", "Xx....Xx..", shaker="..x.x...xx", toms=".........x")
    sections = (
        Section(verse + asks, "Bm | Gm | Bm | Em F#", tiptoe, voice="hushed", lines=leak),
        Section(verse + answers, closed_chords, prowl, voice="hushed", lines=seep),
        Section(
            box, box_chords, still, voice="chimes", lines=leak | {"fog": "B2:10 | G2:10 | G2:10 | F#2:10"}
        ),
        Section(box_answer, box_chords, close, voice="hushed", lines=seep | {"surf": "| | | C2:10"}),
        Section(
            verse + answers, closed_chords, still, voice="chimes", lines=leak | {"fog": "F#3:10 | G3:8 -:2"}
        ),
    )
    return Tune("hold", 0.29, 10, 6, "", sections)
