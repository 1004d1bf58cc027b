//! Short ways to get a voyage to a stop, and through a battle.

use tidewire_battle::{Battle, Input};
use tidewire_content::{Catalog, Level};
use tidewire_play::pilot::play;
use tidewire_play::run::{Port, Run};
use tidewire_play::save::Progress;
use tidewire_play::session::{Deeds, Plan};
use tidewire_play::voyage::{Due, Expedition, Pick};
use tidewire_testkit::*;

pub struct Trip<'a> {
    pub it: Expedition,
    pub progress: Progress,
    pub catalog: &'a Catalog,
}

impl<'a> Trip<'a> {
    /// As Wick, on the chart of the Shallows.
    pub fn new(catalog: &'a Catalog, seed: u64, hardship: u8, mut progress: Progress) -> Self {
        let run = Run::new(catalog, &catalog.navis["wick"], seed, hardship).unwrap();
        let mut it = Expedition::set_sail(run, catalog, &mut progress);
        it.choose_sea(0, catalog, &mut progress);
        Self { it, progress, catalog }
    }

    pub fn at(port: Port) -> Self {
        Self::new(&BUILT_IN, 1, 0, Progress::default()).on_to(port)
    }

    /// The next stop is made to be this.
    pub fn on_to(mut self, port: Port) -> Self {
        let run = &mut self.it.run;
        let lane = run.chart.onward(&run.route)[0];
        run.chart.0[run.route.len()][lane].port = port;
        self.it.steer(lane, self.catalog, &mut self.progress);
        self.due();
        self
    }

    /// At the sea's last stop, which is this encounter.
    pub fn at_the_boss(mut self, id: &str) -> Self {
        let run = &mut self.it.run;
        run.chart.0.drain(..run.chart.0.len() - 1);
        run.route.clear();
        self.on_to(Port::Boss(id.into()))
    }

    pub fn due(&mut self) -> Due {
        self.it.due(self.catalog, &mut self.progress).unwrap()
    }

    pub fn plan(&mut self) -> Plan {
        let Due::Fight(fight) = self.due() else { panic!("no fight is due, but {:?}", self.it.run.task) };
        fight.plan(self.catalog, &self.progress).unwrap()
    }

    pub fn win(&mut self) -> Battle {
        let mut deeds = Deeds::default();
        let end = play(&RULES, &self.plan().setup, [Level::Hard; 2], |_, battle| deeds.note(battle));
        assert!(end.hp(0) > 0);
        self.it.after_fight(&end, &deeds, self.catalog, &mut self.progress);
        end
    }

    pub fn lose(&mut self) {
        let (mut battle, mut deeds) = (Battle::new(&RULES, &self.plan().setup), Deeds::default());
        while battle.outcome().is_none() {
            battle.step(&[Input { hoist: Some(Default::default()), ..Default::default() }]);
            deeds.note(&battle);
        }
        self.it.after_fight(&battle, &deeds, self.catalog, &mut self.progress);
    }

    pub fn take(&mut self, place: usize) -> Result<(), String> {
        self.it.take(place, Pick::default(), self.catalog, &mut self.progress)
    }

    pub fn move_on(&mut self) {
        self.it.move_on(self.catalog, &mut self.progress);
    }

    pub fn hp(&self) -> u32 {
        self.it.run.hp(self.catalog)
    }

    /// As another launch of the game finds it.
    pub fn reopened(&self) -> Self {
        let folder = folder_of(&[]);
        tidewire_play::save::Saves::open(folder.path()).files.unwrap().0.keep(&self.progress).unwrap();
        let progress = tidewire_play::save::Saves::open(folder.path()).progress;
        Self { it: Expedition::resume(progress.voyage.clone().unwrap()), progress, catalog: self.catalog }
    }
}
