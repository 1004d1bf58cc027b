//! Everything that loaded, by id, and what was wrong with the rest.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::sync::Arc;

use super::discover::{Found, Kind, find, make_way};
use super::navi::NaviFile;
use super::{
    ChipDef, EncounterDef, FormDef, NaviDef, Problem, ROWS, Source, StageDef, Store, StorePath, VirusDef,
};

/// The built-in navi that lends its numbers, charge shot and deck to files that give none.
const BASE_NAVI: &str = "wick";

/// A loaded definition, cheap to clone into battle state.
pub type Def<T> = Arc<Entry<T>>;

#[derive(Debug)]
pub struct Entry<T> {
    pub id: String,
    pub file: StorePath,
    value: T,
}

impl<T> Deref for Entry<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

// The id alone, so that names, art and file locations stay out of the checksum.
impl<T> Hash for Entry<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id.hash(state);
    }
}

#[derive(Clone, Debug)]
pub enum FighterDef {
    Navi(Def<NaviDef>),
    Virus(Def<VirusDef>),
}

impl FighterDef {
    pub fn id(&self) -> &str {
        match self {
            Self::Navi(navi) => &navi.id,
            Self::Virus(virus) => &virus.id,
        }
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Navi(navi) => &navi.name,
            Self::Virus(virus) => &virus.name,
        }
    }

    pub fn is_wide(&self) -> bool {
        matches!(self, Self::Virus(virus) if virus.wide)
    }

    pub fn panels_filled(&self) -> usize {
        if self.is_wide() { ROWS as usize } else { 1 }
    }

    pub fn model(&self) -> StorePath {
        match self {
            Self::Navi(navi) => navi.file.sibling(&navi.model),
            Self::Virus(virus) => virus.file.sibling(&virus.model),
        }
    }
}

/// Which field of a file may name a behaviour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    ChargeShot,
    Arms,
    Passive,
    Brain,
}

/// The behaviours that the custom layer has registered.
pub struct BehaviourNames(pub Vec<(Role, &'static str)>);

impl BehaviourNames {
    pub(super) fn require(&self, role: Role, name: &str, source: &Source) -> Result<(), Problem> {
        let known: Vec<_> = self.0.iter().filter(|(its, _)| *its == role).map(|(_, name)| *name).collect();
        if known.contains(&name) {
            return Ok(());
        }
        let message = format!("unknown behaviour `{name}`: this field takes {}", known.join(", "));
        Err(source.problem_at_string(name, message))
    }
}

#[derive(Debug, Default)]
pub struct Catalog {
    pub chips: BTreeMap<String, Def<ChipDef>>,
    pub signals: BTreeMap<String, Def<ChipDef>>,
    pub forms: BTreeMap<String, Def<FormDef>>,
    pub navis: BTreeMap<String, Def<NaviDef>>,
    pub viruses: BTreeMap<String, Def<VirusDef>>,
    pub stages: BTreeMap<String, Def<StageDef>>,
    pub encounters: BTreeMap<String, Def<EncounterDef>>,

    found: Vec<Found>,
    pub problems: Vec<Problem>,
}

impl Catalog {
    /// A later layer replaces an id. A bad file is left out, so whatever it would have replaced stays.
    pub fn load(store: &Store, behaviours: &BehaviourNames) -> Self {
        let mut catalog = Self::default();
        let mut base = None;
        for layer in 0..=store.layers.len() {
            let mut found = find(store, layer, &mut catalog.problems);
            catalog.forget_built_in_copies(&found, store);
            make_way(&mut found);
            catalog.found.extend_from_slice(&found);
            for namesakes in found.chunk_by(|a, b| (a.kind, &a.id) == (b.kind, &b.id)) {
                let first = &namesakes[0];
                if let Err(problem) = catalog.add(store, first, base.as_ref(), behaviours) {
                    catalog.problems.push(problem);
                }
                catalog.problems.extend(namesakes[1..].iter().map(|later| {
                    let message = format!("the id `{}` is taken by {}", first.id, store.name(&first.file));
                    Problem::new(store.name(&later.file), message)
                }));
            }
            base = base.or_else(|| catalog.navis.get(BASE_NAVI).cloned());
        }
        catalog.drop_crowded_encounters(store);
        catalog
    }

    /// A later layer may have put wide viruses in the place of an encounter's own.
    fn drop_crowded_encounters(&mut self, store: &Store) {
        for (id, encounter) in self.encounters.clone() {
            if let Err(message) = encounter.count_enemies(self) {
                self.problems.push(Problem::new(store.name(&encounter.file), message));
                self.encounters.remove(&id);
            }
        }
    }

    /// A checkout's file speaks for the copy of it that was built in.
    fn forget_built_in_copies(&mut self, found: &[Found], store: &Store) {
        let copies: BTreeSet<_> =
            found.iter().map(|found| StorePath { layer: 0, ..found.file.clone() }).collect();
        let names: BTreeSet<_> = copies.iter().map(|copy| store.name(copy)).collect();
        self.found.retain(|found| !copies.contains(&found.file));
        self.problems.retain(|problem| !names.contains(&problem.file));
    }

    /// Every file that was found, good or bad.
    pub fn files(&self) -> impl Iterator<Item = &StorePath> {
        self.found.iter().map(|found| &found.file)
    }

    /// A chip's broken file has its own problem, and must not take down the files that name it.
    pub(super) fn require_chip(&self, id: &str, source: &Source) -> Result<(), Problem> {
        let key = id.to_lowercase();
        if self.chips.contains_key(&key) || self.found.iter().any(|it| it.kind == Kind::Chip && it.id == key)
        {
            return Ok(());
        }
        Err(source.problem_at_string(id, format!("unknown chip `{id}`")))
    }

    pub fn fighter(&self, id: &str) -> Result<FighterDef, String> {
        let key = id.to_lowercase();
        let navi = self.navis.get(&key).cloned().map(FighterDef::Navi);
        navi.or_else(|| self.viruses.get(&key).cloned().map(FighterDef::Virus))
            .ok_or_else(|| unknown("navi or virus", id))
    }

    pub fn navi(&self, id: &str) -> Result<Def<NaviDef>, String> {
        look_up(&self.navis, "navi", id)
    }

    pub fn chip(&self, id: &str) -> Result<Def<ChipDef>, String> {
        look_up(&self.chips, "chip", id)
    }

    pub fn form(&self, id: &str) -> Result<Def<FormDef>, String> {
        look_up(&self.forms, "form", id)
    }

    pub fn encounter(&self, id: &str) -> Result<Def<EncounterDef>, String> {
        look_up(&self.encounters, "encounter", id)
    }

    pub fn stage(&self, id: &str) -> Result<Def<StageDef>, String> {
        look_up(&self.stages, "stage", id)
    }

    fn add(
        &mut self,
        store: &Store,
        found: &Found,
        base: Option<&Def<NaviDef>>,
        behaviours: &BehaviourNames,
    ) -> Result<(), Problem> {
        let name = store.name(&found.file);
        let bytes =
            store.read(&found.file, Source::MOST_BYTES).map_err(|error| Problem::new(&name, error))?;
        let source = Source::decode(name, &bytes)?;
        let is_beside = |file: &StorePath| file.layer == found.file.layer;
        match found.kind {
            Kind::Virus if self.navis.get(&found.id).is_some_and(|navi| is_beside(&navi.file)) => {
                return Err(source.problem(format!("the id `{}` is taken by a navi", found.id)));
            }
            Kind::Chip => insert(&mut self.chips, found, source.parse::<ChipDef>()?.into_chip(&source)?),
            Kind::Signal => {
                let signal = source.parse::<ChipDef>()?.into_signal(&source, self)?;
                insert(&mut self.signals, found, signal);
            }
            Kind::Form => {
                let form = source.parse::<FormDef>()?.complete(&source, self, behaviours)?;
                insert(&mut self.forms, found, form);
            }
            Kind::Stage => {
                let stage: StageDef = source.parse()?;
                stage.verify(&source, self)?;
                insert(&mut self.stages, found, stage);
            }
            Kind::Navi => {
                let base = base.map(|base| &base.value);
                let navi = source.parse::<NaviFile>()?.complete(&source, base, self, behaviours)?;
                self.viruses.remove(&found.id);
                insert(&mut self.navis, found, navi);
            }
            Kind::Virus => {
                let virus: VirusDef = source.parse()?;
                virus.verify(&source, behaviours)?;
                self.navis.remove(&found.id);
                insert(&mut self.viruses, found, virus);
            }
            Kind::Encounter => {
                let encounter: EncounterDef = source.parse()?;
                encounter.verify(&source, self)?;
                insert(&mut self.encounters, found, encounter);
            }
        }
        Ok(())
    }
}

fn insert<T>(shelf: &mut BTreeMap<String, Def<T>>, found: &Found, value: T) {
    shelf.insert(found.id.clone(), Arc::new(Entry { id: found.id.clone(), file: found.file.clone(), value }));
}

fn look_up<T>(shelf: &BTreeMap<String, Def<T>>, kind: &str, id: &str) -> Result<Def<T>, String> {
    shelf.get(&id.to_lowercase()).cloned().ok_or_else(|| unknown(kind, id))
}

fn unknown(kind: &str, id: &str) -> String {
    format!("unknown {kind} `{id}`: `tidewire list` shows the ids")
}
