//! What the chart says of each kind of stop.

use std::collections::BTreeSet;

use tidewire_content::Catalog;
use tidewire_places::PlaceKind;
use tidewire_play::cards::stage_in_words;
use tidewire_play::run::{Port, Run};
use tidewire_play::save::Progress;
use tidewire_play::voyage::OUTGUNNED_PERCENT;
use tidewire_words::{local, t};

use crate::menu::About;

/// Each mark's picture, as `Port::kind` names it, and its name.
pub(super) const LEGEND: [(&str, &str); 9] = [
    ("battle", "battle"),
    ("elite", "hard-battle"),
    ("boss", "boss"),
    ("islands", "islands"),
    ("hold", "stop-hold"),
    ("duel", "stop-gun-duel"),
    ("event", "stop-event"),
    ("shop", "stop-trader"),
    ("repair", "stop-yard"),
];

pub(super) fn tell_of_place(kind: PlaceKind) -> &'static str {
    match kind {
        PlaceKind::Islands => {
            t!("stop-walk-climb-beacon")
        }
        PlaceKind::Hold => {
            t!("stop-ride-through-wrecks")
        }
        PlaceKind::Duel => {
            t!("stop-two-crews-take")
        }
    }
}

pub(super) fn tell_of_port(port: &Port, run: &Run, catalog: &Catalog, progress: &Progress) -> About {
    let fight = |id: &str, rank: &str, reward: &str| {
        let Ok(encounter) = run.encounter_at(port, catalog) else {
            return About::titled(id, t!("its-file-is-missing"));
        };
        let forms = encounter
            .unlocks
            .iter()
            .filter(|&id| !progress.forms.contains(id))
            .flat_map(|id| catalog.form(id))
            .map(|it| " ".to_owned() + &t!("stop-unlocks", name = local(&it.name)));
        let stage = catalog.stage(&encounter.stage).map(|it| stage_in_words(&it)).unwrap_or_default();
        let traits = encounter.traits.values().flatten();
        let about = About::titled(&t!("list-named", name = rank, text = local(&encounter.name)), stage);
        let (enemies, traits) = (encounter.enemies.clone(), traits.cloned().collect::<BTreeSet<_>>());
        About {
            enemies,
            traits: traits.into_iter().collect(),
            ..about.noting(format!("{reward}{}", forms.collect::<String>()))
        }
    };
    let place = |name, kind, reward: &str| About::titled(name, tell_of_place(kind)).noting(reward);
    match port {
        Port::Battle(id) => fight(id, t!("battle"), t!("stop-win-chip-or")),
        Port::Elite(id) => fight(id, t!("hard-battle"), t!("stop-win-rare-chip")),
        Port::Boss(id) => fight(id, t!("boss"), t!("stop-win-heals-opens")),
        Port::Place(kind @ PlaceKind::Islands) => place(t!("islands"), *kind, t!("stop-open-every-cache")),
        Port::Place(kind @ PlaceKind::Hold) => place(t!("a-wreck-s-hold"), *kind, t!("stop-open-every-clam")),
        Port::Place(kind @ PlaceKind::Duel) => place(
            t!("a-gun-duel"),
            *kind,
            &t!("stop-duel-prize", hp = run.share_of_hp(catalog, OUTGUNNED_PERCENT)),
        ),
        Port::Event => About::titled(t!("stop-an-event"), t!("stop-somebody-or-something")),
        Port::Shop => About::titled(t!("stop-a-trader"), t!("stop-spend-pearls-chips")),
        Port::Repair => About::titled(t!("stop-a-repair-yard"), t!("stop-heal-better-hull")),
    }
}
