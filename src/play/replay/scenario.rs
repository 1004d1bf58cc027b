//! A replay as the text of a scenario, which expects the end that the replay has.

use std::fmt::Debug;

use tidewire_battle::{Battle, BattleId, Button, Entrant};
use tidewire_content::{ChipDef, Def, PanelId};

use super::Replay;

impl Replay {
    pub fn to_scenario(&self, end: &Battle) -> String {
        let (setup, climate) = (&self.setup, &self.setup.climate);
        let winds: Vec<_> = climate.winds.iter().map(|&wind| i32::from(wind)).collect();
        let weather = format!(
            "(winds: {winds:?}, tides: {:?}, supplies: (chance: {}, chips: {}){})",
            climate.tides,
            climate.supply_chance,
            ids(&climate.supply_chips),
            optional("storm_from", climate.storm_from),
        );
        let fields = [
            ("seed", setup.seed.to_string()),
            ("fighters", list(setup.entrants.iter().map(fighter))),
            ("panels", map(&setup.panels)),
            ("obstacles", map(&setup.obstacles)),
            ("weather", weather),
            ("signals", ids(&setup.signals.0)),
            ("hoists", list(self.hoists(end.tick()))),
            ("inputs", list(self.presses(end.tick()))),
            ("ticks", end.tick().max(1).to_string()),
            ("expect", list(expectations(end))),
        ];
        format!(
            "(\n{})\n",
            fields.map(|(name, value)| format!("    {name}: {value},\n")).into_iter().collect::<String>()
        )
    }

    fn each_input(&self, ticks: u32) -> impl Iterator<Item = (u32, BattleId)> {
        (1..=ticks).flat_map(|tick| (0..self.setup.entrants.len() as u32).map(move |it| (tick, BattleId(it))))
    }

    fn hoists(&self, ticks: u32) -> impl Iterator<Item = String> {
        self.each_input(ticks).filter_map(|(tick, fighter)| {
            let hoist = self.tape.input(tick, fighter).hoist?;
            let picks: Vec<_> = hoist.picks.into_iter().flatten().collect();
            let rest = [("throw_away", hoist.throw_away), ("form", hoist.form), ("offering", hoist.offering)];
            let rest: String = rest.map(|(name, place)| optional(name, place)).into_iter().collect();
            Some(format!("(tick: {tick}, fighter: {}, picks: {picks:?}{rest})", fighter.0))
        })
    }

    fn presses(&self, ticks: u32) -> impl Iterator<Item = String> {
        let each_button = self.each_input(ticks).flat_map(|it| Button::ALL.map(|button| (it, button)));
        each_button.filter_map(move |((tick, fighter), button)| {
            let [is_held, is_pressed] = [false, true].map(|pressed| {
                move |tick| {
                    let input = self.tape.input(tick, fighter);
                    if pressed { input.pressed } else { input.held }.has(button)
                }
            });
            (is_pressed(tick) || is_held(tick) && !is_held(tick - 1)).then(|| {
                let hold =
                    1 + (tick + 1..=ticks).take_while(|&later| is_held(later) && !is_pressed(later)).count();
                let rest = optional("hold", Some(hold).filter(|&it| it > 1))
                    + &optional("held_only", (!is_pressed(tick)).then_some(true));
                format!("(tick: {tick}, fighter: {}, press: {button:?}{rest})", fighter.0)
            })
        })
    }
}

fn fighter(entrant: &Entrant) -> String {
    let Entrant { def, side, at, hp, max_hp, .. } = entrant;
    let mut text = format!("(id: {}, side: {side:?}, at: {at}, hp: {hp}, max_hp: {max_hp}", quoted(def.id()));
    text += &optional("element", entrant.element);
    if !entrant.added.is_empty() {
        text += &format!(", stats: {}", ron::to_string(&entrant.added).expect("stats are plain data"));
    }
    let working: Vec<_> = entrant.fittings.0.iter().zip(0..).filter(|it| it.0.works).collect();
    let renumbered = |old: &usize| working.iter().position(|it| it.1 == *old);
    let pairs = working
        .iter()
        .enumerate()
        .flat_map(|(fed, it)| it.0.fed_by.iter().filter_map(renumbered).map(move |feeder| (feeder, fed)));
    let fittings: Vec<_> = working.iter().map(|it| it.0.def.clone()).collect();
    text += &optional("touching", (fittings.len() > 1).then(|| pairs.collect::<Vec<_>>()));
    let lists = [
        ("chips", chip_ids(&entrant.chips)),
        ("fittings", ids(&fittings)),
        ("traits", ids(&entrant.traits)),
        ("forms", ids(&entrant.worn)),
        ("wardrobe", ids(&entrant.wardrobe)),
    ];
    let deck = entrant.deck.as_ref().map(|deck| {
        let cards = deck.iter().map(|card| format!("({}, '{}')", quoted(&card.def.full_id()), card.letter));
        ("deck", format!("[{}]", cards.collect::<Vec<_>>().join(", ")))
    });
    for (name, value) in lists.into_iter().filter(|(_, value)| value != "[]").chain(deck) {
        text += &format!(",\n            {name}: {value}");
    }
    text + ")"
}

fn expectations(end: &Battle) -> Vec<String> {
    let mut all: Vec<_> = end.outcome().map(|outcome| format!("Winner({outcome:?})")).into_iter().collect();
    for body in end.bodies().filter(|body| body.is_fighter()) {
        all.push(format!("Hp({}, {})", body.id.0, body.hp));
        all.extend(end.position(body).map(|at| format!("At({}, {at})", body.id.0)));
    }
    all
}

fn quoted(id: &str) -> String {
    ron::to_string(id).expect("any text has a RON form")
}

fn ids<T>(defs: &[Def<T>]) -> String {
    format!("[{}]", defs.iter().map(|def| quoted(&def.id)).collect::<Vec<_>>().join(", "))
}

fn chip_ids(chips: &[Def<ChipDef>]) -> String {
    format!("[{}]", chips.iter().map(|it| quoted(&it.full_id())).collect::<Vec<_>>().join(", "))
}

fn optional(name: &str, value: Option<impl Debug>) -> String {
    value.map_or(String::new(), |value| format!(", {name}: {value:?}"))
}

fn map<'a, T: Debug + 'a>(entries: impl IntoIterator<Item = (&'a PanelId, &'a T)>) -> String {
    format!(
        "{{{}}}",
        entries.into_iter().map(|(at, it)| format!("{at}: {it:?}")).collect::<Vec<_>>().join(", ")
    )
}

fn list(items: impl IntoIterator<Item = String>) -> String {
    format!("[\n{}    ]", items.into_iter().map(|item| format!("        {item},\n")).collect::<String>())
}
