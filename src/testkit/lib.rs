//! What the crates' tests share: the built-in game, and short ways to set up a battle and to ask about it.

pub mod doll;
pub mod rounds;

use std::path::Path;
use std::sync::LazyLock;

use tidewire_battle::scenario::Scenario;
use tidewire_battle::{
    ARRIVAL_AGE, Activity, Battle, BattleId, Body, Button, GAUGE_TICKS, Panel, Rules, Setup,
};
use tidewire_content::{Catalog, Layer, PanelId, PanelKind, Side, Source, Store};

pub static RULES: LazyLock<Rules> =
    LazyLock::new(|| Rules::new(&[tidewire_characters::navis::plugin, tidewire_characters::viruses::plugin]));

/// The top of the checkout.
pub const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

pub fn built_in_store() -> Store {
    Store::new(&tidewire_builtin::FILES)
}

/// The built-in content, with the chips and viruses of tests/content that reach rules which it does not.
pub static CATALOG: LazyLock<Catalog> = LazyLock::new(|| load(&Path::new(ROOT).join("tests/content")).1);

pub static BUILT_IN: LazyLock<Catalog> =
    LazyLock::new(|| Catalog::load(&built_in_store(), &RULES.behaviour_names()));

pub fn spaced(items: impl IntoIterator<Item: ToString>) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(" ")
}

/// The damage on one half's nine panels, by rows. Where chance picks the panels, only their number counts.
pub fn damage_picture(damage: [u32; 9], is_by_chance: bool) -> String {
    let hit = Vec::from_iter(damage.into_iter().filter(|&damage| damage > 0));
    match () {
        _ if damage == [damage[0]; 9] => format!("all {}", damage[0]),
        _ if is_by_chance && hit.iter().all(|&it| it == hit[0]) => {
            format!("by chance: {} of {}", hit.len(), hit[0])
        }
        _ => Vec::from_iter(damage.chunks(3).map(spaced)).join(" / "),
    }
}

pub fn load(folder: &Path) -> (Store, Catalog) {
    let store = Store { layers: vec![Layer::folder(folder).unwrap()], ..built_in_store() };
    let catalog = Catalog::load(&store, &RULES.behaviour_names());
    (store, catalog)
}

pub fn catalog_of(files: &[(&str, &str)]) -> Catalog {
    let files: Vec<_> = files.iter().map(|(name, text)| (*name, text.as_bytes())).collect();
    load(folder_of(&files).path()).1
}

pub fn folder_of(files: &[(&str, &[u8])]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }
    folder
}

pub fn panel(number: i64) -> PanelId {
    number.try_into().unwrap()
}

pub fn read_scenario(text: &str) -> Result<Scenario, String> {
    let source = Source::decode("test.ron", text.as_bytes()).unwrap();
    Scenario::read(&source, &CATALOG).map_err(|problem| problem.to_string())
}

/// A whole battle's set-up, with decks.
pub fn harbour(navi: &str, enemies: &[&str], seed: u64) -> Setup {
    let enemies: Vec<_> = enemies.iter().map(ToString::to_string).collect();
    Setup::versus(&CATALOG, &CATALOG.navis[navi], &enemies, &CATALOG.stages["harbour"], seed).unwrap()
}

/// A scenario under construction. Each fighter is on the side that its panel belongs to.
#[derive(Clone, Default)]
pub struct Bout {
    fighters: Vec<String>,
    inputs: String,
    extra: String,
}

pub fn bout(fighters: &[(&str, i64)]) -> Bout {
    let entry = |&(id, at): &(&str, i64)| format!("id: {id:?}, side: {:?}, at: {at}", panel(at).home());
    Bout { fighters: fighters.iter().map(entry).collect(), ..Bout::default() }
}

/// Wick against the dummy.
pub fn practice(wick: i64, dummy: i64) -> Bout {
    bout(&[("wick", wick), ("dummy", dummy)])
}

/// Wick against Wick.
pub fn duel(red: i64, blue: i64) -> Bout {
    bout(&[("wick", red), ("wick", blue)])
}

impl Bout {
    pub fn give(mut self, fighter: usize, fields: &str) -> Self {
        self.fighters[fighter] += &format!(", {fields}");
        self
    }

    pub fn with(mut self, fields: &str) -> Self {
        self.extra += &format!("{fields},");
        self
    }

    pub fn hold(mut self, fighter: usize, button: Button, tick: u32, hold: u32) -> Self {
        self.inputs += &format!("(tick: {tick}, fighter: {fighter}, press: {button:?}, hold: {hold}),");
        self
    }

    pub fn tap(self, fighter: usize, button: Button, tick: u32) -> Self {
        self.hold(fighter, button, tick, 1)
    }

    /// Gives a fighter chips, and presses Chip for each on its tick.
    pub fn uses(self, fighter: usize, chips: &[(&str, u32)]) -> Self {
        let ids: Vec<_> = chips.iter().map(|(id, _)| id).collect();
        let bout = self.give(fighter, &format!("chips: {ids:?}"));
        chips.iter().fold(bout, |bout, &(_, tick)| bout.tap(fighter, Button::Chip, tick))
    }

    pub fn scenario(&self, ticks: u32) -> Scenario {
        let Self { fighters, inputs, extra } = self;
        let fighters = fighters.join("), (");
        let text = format!("(fighters: [({fighters})], inputs: [{inputs}], {extra} ticks: {ticks})");
        read_scenario(&text).unwrap()
    }

    pub fn after(&self, ticks: u32) -> Battle {
        self.scenario(ticks).play(&RULES)
    }

    /// Each tick, up to `ticks`, on which a value changed, with the new value.
    pub fn changes<T: PartialEq + Clone>(&self, ticks: u32, read: impl Fn(&Battle) -> T) -> Vec<(u32, T)> {
        let scenario = self.scenario(ticks);
        let mut battle = Battle::new(&RULES, &scenario.setup);
        let (mut last, mut changes) = (read(&battle), Vec::new());
        for tick in 1..=ticks {
            battle.step(&scenario.script.inputs(tick));
            let now = read(&battle);
            if now != last {
                changes.push((tick, now.clone()));
            }
            last = now;
        }
        changes
    }

    pub fn hp_changes(&self, fighter: u32, ticks: u32) -> Vec<(u32, u32)> {
        self.changes(ticks, |battle| battle.hp(fighter))
    }

    pub fn moves(&self, fighter: u32, ticks: u32) -> Vec<(u32, i64)> {
        self.changes(ticks, |battle| battle.at(fighter))
    }
}

/// Short questions about a battle.
pub trait Ask {
    fn body(&self, fighter: u32) -> &Body;
    fn hp(&self, fighter: u32) -> u32;
    fn at(&self, fighter: u32) -> i64;
    fn kind(&self, number: i64) -> PanelKind;
    fn owner(&self, number: i64) -> Side;
    fn warned(&self) -> Vec<i64>;
    fn reserved(&self) -> Vec<i64>;
    /// Each crate's panel and HP.
    fn crates(&self) -> Vec<(i64, u32)>;
}

impl Ask for Battle {
    fn body(&self, fighter: u32) -> &Body {
        self.get(BattleId(fighter)).unwrap()
    }

    fn hp(&self, fighter: u32) -> u32 {
        self.body(fighter).hp
    }

    fn at(&self, fighter: u32) -> i64 {
        self.position(self.body(fighter)).unwrap().into()
    }

    fn kind(&self, number: i64) -> PanelKind {
        self.panels()[panel(number)].kind
    }

    fn owner(&self, number: i64) -> Side {
        self.panels()[panel(number)].owner
    }

    fn warned(&self) -> Vec<i64> {
        PanelId::all().filter(|&at| self.panels()[at].warning().is_some()).map(i64::from).collect()
    }

    fn reserved(&self) -> Vec<i64> {
        PanelId::all().filter(|&at| self.panels()[at].reservation.is_some()).map(i64::from).collect()
    }

    fn crates(&self) -> Vec<(i64, u32)> {
        let crates = self.all::<Body>().filter(|(_, body)| !body.is_fighter());
        crates.map(|(id, body)| (self.at(id.0), body.hp)).collect()
    }
}

pub fn assert_invariants(battle: &Battle) {
    let panels = battle.panels();
    let (mut filled, mut reservations, mut berths) = (0, 0, 0);
    for (id, body) in battle.all::<Body>() {
        assert!(body.hp <= body.max_hp);
        let places = || PanelId::all().filter(|&at| panels[at].occupant == Some(id));
        let size = if body.hp == 0 { 0 } else { 1 + 2 * usize::from(body.traits.wide) };
        assert_eq!(places().count(), size, "the living are on the raft, and only they");
        assert!(
            body.floats() || places().all(|at| panels[at].kind != PanelKind::Gap),
            "only floaters are over gaps"
        );
        filled += size;
        if let Activity::Step(step) = body.activity
            && step.age < ARRIVAL_AGE
        {
            assert_eq!((panels[step.to].reservation, panels[step.to].occupant), (Some(id), None));
            reservations += 1;
        }
        if let Some(berth) = panels.berth_of(id) {
            assert!(body.hp > 0 && panels[berth].occupant.is_none_or(|it| it == id), "a berth is kept free");
            berths += 1;
        }
    }
    let count = |has: fn(&Panel) -> bool| PanelId::all().filter(|&at| has(&panels[at])).count();
    assert_eq!(count(|panel| panel.occupant.is_some()), filled, "no occupant is left behind");
    assert_eq!(count(|panel| panel.reservation.is_some()), reservations, "no reservation is left behind");
    assert_eq!(count(|panel| panel.berth.is_some()), berths, "no berth is left behind");
    assert_eq!(battle.round().held, battle.summons().on_stage().is_some());
    assert!(battle.round().gauge <= GAUGE_TICKS);
}
