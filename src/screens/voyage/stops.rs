//! What the chart says of each kind of stop.

use std::collections::BTreeSet;

use tidewire_content::Catalog;
use tidewire_places::PlaceKind;
use tidewire_play::cards::stage_in_words;
use tidewire_play::run::{Port, Run};
use tidewire_play::save::Progress;
use tidewire_play::voyage::OUTGUNNED_PERCENT;

use crate::menu::About;

/// Each mark's picture, as `Port::kind` names it, and its name.
pub(super) const LEGEND: [(&str, &str); 9] = [
    ("battle", "Battle"),
    ("elite", "Hard battle"),
    ("boss", "Boss"),
    ("islands", "Islands"),
    ("hold", "Hold"),
    ("duel", "Gun duel"),
    ("event", "Event"),
    ("shop", "Trader"),
    ("repair", "Yard"),
];

pub(super) fn tell_of_place(kind: PlaceKind) -> &'static str {
    match kind {
        PlaceKind::Islands => {
            "Walk and climb to the beacon. Viruses roam here, and the highest ground has caches of pearls."
        }
        PlaceKind::Hold => {
            "Ride through a wreck's hold, and open clams until its hatch opens. Keep out of the lurkers' lamplight."
        }
        PlaceKind::Duel => {
            "Two crews take turns at the guns, in the wind. Beat all of theirs, or knock them into the sea. Red barrels blow up."
        }
    }
}

pub(super) fn tell_of_port(port: &Port, run: &Run, catalog: &Catalog, progress: &Progress) -> About {
    let fight = |id: &str, rank: &str, reward: &str| {
        let Ok(encounter) = run.encounter_at(port, catalog) else {
            return About::titled(id, "Its file is missing.");
        };
        let forms = encounter
            .unlocks
            .iter()
            .filter(|&id| !progress.forms.contains(id))
            .flat_map(|id| catalog.form(id))
            .map(|it| format!(" Unlocks {}.", it.name));
        let stage = catalog.stage(&encounter.stage).map(|it| stage_in_words(&it)).unwrap_or_default();
        let traits = encounter.traits.values().flatten();
        let about = About::titled(&format!("{rank}: {}", encounter.name), stage);
        let (enemies, traits) = (encounter.enemies.clone(), traits.cloned().collect::<BTreeSet<_>>());
        About {
            enemies,
            traits: traits.into_iter().collect(),
            ..about.noting(format!("{reward}{}", forms.collect::<String>()))
        }
    };
    let place = |name, kind, reward: &str| About::titled(name, tell_of_place(kind)).noting(reward);
    match port {
        Port::Battle(id) => fight(
            id,
            "Battle",
            "Win a chip or a fitting. A better rating earns more pearls and a rarer prize.",
        ),
        Port::Elite(id) => fight(id, "Hard battle", "Win a rare chip or a fitting, and more pearls."),
        Port::Boss(id) => fight(id, "Boss", "A win heals you, and opens the way on."),
        Port::Place(kind @ PlaceKind::Islands) => {
            place("Islands", *kind, "Open every cache for a rare prize. A dare wins a fitting too.")
        }
        Port::Place(kind @ PlaceKind::Hold) => {
            place("A wreck's hold", *kind, "Open every clam for a rare prize. A dare wins a fitting too.")
        }
        Port::Place(kind @ PlaceKind::Duel) => place(
            "A gun duel",
            *kind,
            &format!(
                "Win a rare prize and pearls, or lose {} HP. A dare wins a fitting too.",
                run.share_of_hp(catalog, OUTGUNNED_PERCENT)
            ),
        ),
        Port::Event => {
            About::titled("An event", "Somebody or something is waiting here, with a choice for you to make.")
        }
        Port::Shop => {
            About::titled("A trader", "Spend pearls on chips, fittings, refits, repairs and a better hull.")
        }
        Port::Repair => About::titled(
            "A repair yard",
            "Heal, better the hull, or refit or scrap a chip. The first job is free.",
        ),
    }
}
