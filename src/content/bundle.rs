//! Definitions that travel, in a replay or to another player. Each is written out as a file that stands
//! alone, and is checked on arrival as any file is. Art stays behind, and is looked for by its path.

use std::collections::HashMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::catalog::Entry;
use super::definition::{Context, Definition, build};
use super::{
    BehaviourNames, Catalog, ChipDef, Def, FighterDef, FittingDef, FormDef, Kind, NaviDef, Problem, Source,
    StageDef, Store, StorePath, Trigger, VirusDef, id_of,
};

/// What a battle's definitions may come to, written out. A replay and the wire both hold over twice as much.
pub(super) const MAX_BUNDLE_BYTES: usize = 3 << 20;
/// More than can fit in that, since each has its id, its path and a name.
const MAX_ITEMS: usize = 2 * MAX_BUNDLE_BYTES / ITEM_BYTES;
const ITEM_BYTES: usize = 200;
/// Chips that run chips nest deeper, once written out, than one file may.
const DEEPEST: usize = 400;

/// Each is known by its place, since two may share an id.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(transparent)]
pub struct ContentBundle(Vec<Item>);

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct Item {
    kind: Kind,
    id: String,
    file: String,
    text: String,
    /// The navi of a bond.
    friend: Option<(String, String)>,
    /// The id of a chip's upgrade, which its text already has in it.
    #[serde(default)]
    upgrade: Option<String>,
    /// The chips that its triggers load, each as what they call it, its file and its text.
    #[serde(default)]
    loads: Vec<[String; 3]>,
}

fn options() -> ron::Options {
    Source::options().with_recursion_limit(DEEPEST)
}

fn text_of(value: &impl Serialize) -> String {
    options().without_recursion_limit().to_string(value).expect("a definition is plain data")
}

#[derive(Default)]
pub struct Packer {
    pub bundle: ContentBundle,
    places: HashMap<*const (), usize>,
}

impl Packer {
    pub fn chip(&mut self, def: &Def<ChipDef>) -> usize {
        let place = self.add(if def.is_signal() { Kind::Signal } else { Kind::Chip }, def, []);
        self.bundle.0[place].upgrade.clone_from(&def.upgrade);
        place
    }

    /// Or a trait.
    pub fn fitting(&mut self, def: &Def<FittingDef>) -> usize {
        self.add(if def.shape.is_some() { Kind::Fitting } else { Kind::Trait }, def, &def.triggers)
    }

    pub fn fighter(&mut self, def: &FighterDef) -> usize {
        match def {
            FighterDef::Navi(navi) => self.add(Kind::Navi, navi, &navi.triggers),
            FighterDef::Virus(virus) => self.add(Kind::Virus, virus, &virus.triggers),
        }
    }

    pub fn form(&mut self, def: &Def<FormDef>) -> usize {
        let place = self.add(Kind::Form, def, def.all_triggers());
        self.bundle.0[place].friend = def.friend.as_ref().map(|it| (it.id.clone(), text_of(&it.value)));
        place
    }

    pub fn stage(&mut self, def: &Def<StageDef>) -> usize {
        self.add(Kind::Stage, def, [])
    }

    fn add<'a, T: Serialize>(
        &mut self,
        kind: Kind,
        def: &Def<T>,
        triggers: impl IntoIterator<Item = &'a Arc<Trigger>>,
    ) -> usize {
        *self.places.entry(Arc::as_ptr(def).cast()).or_insert_with(|| {
            let (id, file, text) = (def.id.clone(), def.file().portable(), text_of(&def.value));
            let loaded = triggers.into_iter().filter_map(|it| it.loads.as_ref().zip(it.chip.as_ref()));
            let loads =
                loaded.map(|(id, chip)| [id_of(id), chip.file().portable(), text_of(&chip.value)]).collect();
            self.bundle.0.push(Item { kind, id, file, text, friend: None, upgrade: None, loads });
            self.bundle.0.len() - 1
        })
    }
}

#[derive(Clone)]
pub(super) enum Piece {
    Chip(Def<ChipDef>),
    Navi(Def<NaviDef>),
    Form(Def<FormDef>),
    Virus(Def<VirusDef>),
    Stage(Def<StageDef>),
    Fitting(Def<FittingDef>),
}

#[derive(Clone)]
pub struct Unpacked(pub(super) Vec<Piece>);

impl Packer {
    /// One definition alone, if it is of a kind that battles use.
    pub(super) fn of(catalog: &Catalog, kind: Kind, id: &str) -> Option<ContentBundle> {
        let mut it = Self::default();
        match kind {
            Kind::Chip => it.chip(catalog.chips.get(id)?),
            Kind::Signal => it.chip(catalog.signals.get(id)?),
            Kind::Fitting => it.fitting(catalog.fittings.get(id)?),
            Kind::Trait => it.fitting(catalog.traits.get(id)?),
            Kind::Navi | Kind::Virus => it.fighter(&catalog.fighter(id).ok()?),
            Kind::Form => it.form(catalog.forms.get(id)?),
            Kind::Stage => it.stage(catalog.stages.get(id)?),
            Kind::Encounter | Kind::Sea | Kind::Upgrade | Kind::Event | Kind::Story | Kind::Feat => {
                return None;
            }
        };
        Some(it.bundle)
    }
}

impl ContentBundle {
    /// At most what it takes in a replay.
    pub(super) fn bytes(&self) -> usize {
        text_of(self).len() + ITEM_BYTES * self.0.iter().map(|it| 1 + it.loads.len()).sum::<usize>()
    }

    pub fn open(&self, store: &Store, behaviours: &BehaviourNames) -> Result<Unpacked, String> {
        if self.0.iter().map(|item| 1 + item.loads.len()).sum::<usize>() > MAX_ITEMS {
            return Err(format!("it has more than {MAX_ITEMS} definitions"));
        }
        let open = |item: &Item| {
            let refusal = |it: Problem| format!("the {} `{}`: {}", item.kind.name(), item.id, it.message);
            item.open(store, behaviours).map_err(refusal)
        };
        self.0.iter().map(open).collect::<Result<_, _>>().map(Unpacked)
    }
}

impl Item {
    fn open(&self, store: &Store, behaviours: &BehaviourNames) -> Result<Piece, Problem> {
        let mut catalog = Catalog { is_excerpt: true, ..Catalog::default() };
        for [id, file, text] in self.loads.iter().cloned() {
            let chip = Self {
                kind: Kind::Chip,
                id: id.clone(),
                file,
                text,
                friend: None,
                upgrade: None,
                loads: Vec::new(),
            };
            catalog.chips.insert(id, chip.build(store, behaviours, &catalog)?);
        }
        if let Some((id, text)) = self.friend.clone() {
            let friend = Self { kind: Kind::Navi, id: id.clone(), text, ..self.clone() };
            catalog.navis.insert(id, friend.build(store, behaviours, &catalog)?);
        }
        Ok(match self.kind {
            Kind::Chip | Kind::Signal => {
                let chip: Def<ChipDef> = self.build(store, behaviours, &catalog)?;
                Piece::Chip(chip.with(ChipDef { upgrade: self.upgrade.clone(), ..chip.value.clone() }))
            }
            Kind::Fitting | Kind::Trait => Piece::Fitting(self.build(store, behaviours, &catalog)?),
            Kind::Navi => Piece::Navi(self.build(store, behaviours, &catalog)?),
            Kind::Form => Piece::Form(self.build(store, behaviours, &catalog)?),
            Kind::Virus => Piece::Virus(self.build(store, behaviours, &catalog)?),
            Kind::Stage => Piece::Stage(self.build(store, behaviours, &catalog)?),
            Kind::Encounter | Kind::Sea | Kind::Upgrade | Kind::Event | Kind::Story | Kind::Feat => {
                return Err(Problem::new(Problem::LENT, "no battle uses one"));
            }
        })
    }

    fn build<T: Definition>(
        &self,
        store: &Store,
        behaviours: &BehaviourNames,
        catalog: &Catalog,
    ) -> Result<Def<T>, Problem> {
        let file = StorePath { layer: store.layer_with(&self.file), path: self.file.clone().into() };
        let source = Arc::new(Source::lent(self.text.clone(), file));
        let context = Context::new(&source, self.kind, catalog, behaviours);
        let (value, problems) = build::<T>(source.parse_with(&options())?, None, context);
        problems.into_iter().next().map_or(Ok(()), Err)?;
        for (_, art) in value.art() {
            let root = StorePath { layer: store.layer_with(&art.written), path: "root".into() };
            art.belong_to(&Arc::new(Source::lent(String::new(), root)));
        }
        Ok(Arc::new(Entry { id: self.id.clone(), source, value }))
    }
}

impl Unpacked {
    pub fn chip(&self, place: usize) -> Result<Def<ChipDef>, String> {
        if let Some(Piece::Chip(def)) = self.0.get(place) {
            Ok(def.clone())
        } else {
            Err(not_a("chip", place))
        }
    }

    pub fn form(&self, place: usize) -> Result<Def<FormDef>, String> {
        if let Some(Piece::Form(def)) = self.0.get(place) {
            Ok(def.clone())
        } else {
            Err(not_a("form", place))
        }
    }

    /// `kind` is a fitting or a trait.
    pub fn fitting(&self, kind: Kind, place: usize) -> Result<Def<FittingDef>, String> {
        match self.0.get(place) {
            Some(Piece::Fitting(def)) if def.shape.is_some() == (kind == Kind::Fitting) => Ok(def.clone()),
            _ => Err(not_a(&kind.name(), place)),
        }
    }

    pub fn stage(&self, place: usize) -> Result<Def<StageDef>, String> {
        if let Some(Piece::Stage(def)) = self.0.get(place) {
            Ok(def.clone())
        } else {
            Err(not_a("stage", place))
        }
    }

    pub fn fighter(&self, place: usize) -> Result<FighterDef, String> {
        match self.0.get(place) {
            Some(Piece::Navi(def)) => Ok(FighterDef::Navi(def.clone())),
            Some(Piece::Virus(def)) => Ok(FighterDef::Virus(def.clone())),
            _ => Err(not_a("fighter", place)),
        }
    }
}

fn not_a(what: &str, place: usize) -> String {
    format!("its definition {place} is no {what}")
}
