"""Every tune. Their keys lie next to D major, so that the effects agree with them."""

from art.sound.music.battle_tunes import fair_wind, foul_weather, leviathan, slack_water
from art.sound.music.sea_tunes import lee_shore, long_wave, red_tape, silver_darlings
from art.sound.music.travel_tunes import hold, title, voyage

TUNES = (
    title(),
    voyage(),
    hold(),
    fair_wind(),
    slack_water(),
    foul_weather(),
    leviathan(),
    red_tape(),
    lee_shore(),
    silver_darlings(),
    long_wave(),
)
