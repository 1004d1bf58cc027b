"""Rebuild the named effects and tunes, or all of them: `python -m art.sound [hit looks/flame title ...]`."""

import sys

from art.sound import ogg
from art.sound.catalogue import EFFECTS, effect_path, tune_path
from art.sound.mastering import master
from art.sound.music.mixing import mix
from art.sound.music.tunes import TUNES


def main() -> None:
    tunes = {tune.name: tune for tune in TUNES}
    names = sys.argv[1:] or [*EFFECTS, *tunes]
    if unknown := [name for name in names if name not in EFFECTS and name not in tunes]:
        sys.exit(f"no effect or tune is called {', '.join(unknown)}")
    for name in names:
        if name in tunes:
            ogg.write_loop(tune_path(name), mix(tunes[name]))
        else:
            cue, offset = EFFECTS[name]
            ogg.write_effect(effect_path(name), master(cue(), offset))
        print(name)


if __name__ == "__main__":
    main()
