//! What the crates' tests share: the built-in game, and short ways to set up a battle and to ask about it.

mod bout;
pub mod doll;
pub mod mannequin;
pub mod rounds;

use std::path::Path;
use std::sync::LazyLock;

use tidewire_battle::scenario::{Scenario, Verdict};
use tidewire_battle::{
    ARRIVAL_AGE, Activity, Battle, BattleId, Body, GAUGE_TICKS, Game, Panel, Rules, Setup,
};
use tidewire_content::{Catalog, Layer, PanelId, PanelKind, Side, Source, Store};

pub use bout::{Bout, bout, duel, practice};

pub static RULES: LazyLock<Rules> = LazyLock::new(|| Rules::new(tidewire_characters::plugin).unwrap());

/// The top of the checkout.
pub const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

pub fn built_in_store() -> Store {
    Store::new(&tidewire_builtin::FILES)
}

/// The built-in content, with the chips and viruses of tests/content that reach rules which it does not.
pub static CATALOG: LazyLock<Catalog> = LazyLock::new(|| load(&Path::new(ROOT).join("tests/content")).1);

pub static BUILT_IN: LazyLock<Catalog> =
    LazyLock::new(|| Catalog::load(&built_in_store(), &RULES.behaviour_names()));

/// The same, for a test in the public API.
pub fn game() -> Game {
    static GAME: LazyLock<Game> = LazyLock::new(|| game_with(|_| {}, &Path::new(ROOT).join("tests/content")));
    GAME.clone()
}

pub fn game_with(plugin: impl FnOnce(&mut Rules), folder: &Path) -> Game {
    let both = |rules: &mut Rules| {
        tidewire_characters::plugin(rules);
        plugin(rules);
    };
    let store = built_in_store().with([Layer::folder(folder).unwrap()]);
    Game::load(Rules::new(both).unwrap(), store)
}

/// With no pilots.
pub fn run(scenario: &Scenario) -> Verdict {
    scenario.run(&RULES, |_, _| {})
}

pub fn spaced(items: impl IntoIterator<Item: ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

/// The damage on one half's nine panels, by rows. Where chance picks the panels, only their number counts.
pub fn damage_picture(damage: [u32; 9], is_by_chance: bool) -> String {
    let hit: Vec<_> = damage.into_iter().filter(|&damage| damage > 0).collect();
    if damage == [damage[0]; 9] {
        format!("all {}", damage[0])
    } else if is_by_chance && hit.iter().all(|&it| it == hit[0]) {
        format!("by chance: {} of {}", hit.len(), hit[0])
    } else {
        damage.chunks(3).map(spaced).collect::<Vec<_>>().join(" / ")
    }
}

pub fn load(folder: &Path) -> (Store, Catalog) {
    let store = built_in_store().with([Layer::folder(folder).unwrap()]);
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

pub fn zip_of(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        std::io::Write::write_all(&mut zip, bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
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
    assert_eq!(battle.round().held, battle.summons().present().is_some());
    assert!(battle.round().gauge <= GAUGE_TICKS);
}
