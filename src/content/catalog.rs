//! Everything that loaded, by id, and what was wrong with the rest.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::sync::Arc;

use super::definition::Definition;
use super::discover::Found;
use super::problem::unknown;
use super::{
    Art, ChipDef, CueTable, EncounterDef, EventDef, FeatDef, Figure, FittingDef, FormDef, Kind, Medium,
    NaviDef, Pack, Problem, ROWS, SeaDef, Source, StageDef, Stats, StorePath, StoryDef, Trigger,
    UPGRADE_MARK, UnknownId, UpgradeDef, VirusDef, id_of, title_of, upgraded,
};

pub type Shelf<T> = BTreeMap<String, Def<T>>;

/// A loaded definition, cheap to clone into battle state.
pub type Def<T> = Arc<Entry<T>>;

/// A definition with its id. It derefs to the definition.
pub struct Entry<T> {
    pub id: String,
    pub(super) source: Arc<Source>,
    pub(super) value: T,
}

impl<T> Entry<T> {
    pub fn file(&self) -> &StorePath {
        &self.source.file
    }

    /// The same definition with other values, such as for a demo.
    pub fn with(&self, value: T) -> Def<T> {
        Arc::new(Self { id: self.id.clone(), source: self.source.clone(), value })
    }
}

// The id alone, so that a failed test that prints a chip stays readable.
impl<T> std::fmt::Debug for Entry<T> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.id.fmt(f)
    }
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

    pub fn file(&self) -> &StorePath {
        match self {
            Self::Navi(navi) => navi.file(),
            Self::Virus(virus) => virus.file(),
        }
    }

    /// How its markers' cues look and sound.
    pub fn cues(&self) -> &CueTable {
        match self {
            Self::Navi(navi) => &navi.cues,
            Self::Virus(virus) => &virus.cues,
        }
    }

    /// A model of what its markers put down.
    pub fn prop(&self) -> Option<&Art> {
        match self {
            Self::Navi(navi) => navi.prop.as_ref(),
            Self::Virus(virus) => virus.prop.as_ref(),
        }
    }

    pub fn stats(&self) -> Stats {
        match self {
            Self::Navi(navi) => navi.stats,
            Self::Virus(virus) => virus.stats,
        }
    }

    pub fn triggers(&self) -> &[Arc<Trigger>] {
        match self {
            Self::Navi(navi) => &navi.triggers,
            Self::Virus(virus) => &virus.triggers,
        }
    }

    pub fn figure(&self) -> Figure {
        let (model, fit) = match self {
            Self::Navi(navi) => (&navi.model, &navi.fit),
            Self::Virus(virus) => (&virus.model, &virus.fit),
        };
        Figure { model: model.clone(), fit: fit.clone(), acts: true }
    }
}

/// All the content that has loaded, by id. A look-up of an unknown id gives an error that suggests the nearest.
#[derive(Debug, Default)]
pub struct Catalog {
    pub chips: Shelf<ChipDef>,
    pub signals: Shelf<ChipDef>,
    pub forms: Shelf<FormDef>,
    pub fittings: Shelf<FittingDef>,
    pub traits: Shelf<FittingDef>,
    pub upgrades: Shelf<UpgradeDef>,
    pub navis: Shelf<NaviDef>,
    pub viruses: Shelf<VirusDef>,
    pub stages: Shelf<StageDef>,
    pub encounters: Shelf<EncounterDef>,
    pub seas: Shelf<SeaDef>,
    pub events: Shelf<EventDef>,
    pub stories: Shelf<StoryDef>,
    pub feats: Shelf<FeatDef>,
    pub(super) found: BTreeSet<Found>,
    /// It has only what one battle uses, so the chips that its definitions name need not be there.
    pub(super) is_excerpt: bool,
    /// Why each bad file was left out.
    pub problems: Vec<Problem>,
    /// About files that load, or that are passed over, but are unlikely to be as meant.
    pub lints: Vec<Problem>,
    /// What the bad files name, which may have problems of its own.
    pub refused_art: Vec<(Medium, Art)>,
    /// In the order in which they load, with those that do not.
    pub packs: Vec<Pack>,
    /// The files that have loaded under each id, of which each replaced the one before. Viruses go as navis.
    pub history: BTreeMap<(Kind, String), Vec<StorePath>>,
}

impl Catalog {
    /// Every file that was found, good or bad.
    pub fn files(&self) -> impl Iterator<Item = &StorePath> {
        self.found.iter().map(|found| &found.file)
    }

    /// The same, each with its kind and id.
    pub fn identities(&self) -> impl Iterator<Item = (Kind, &str, &StorePath)> {
        self.found.iter().map(|found| (found.kind, &found.id[..], &found.file))
    }

    /// The last file of this id that was found, good or bad.
    pub fn file_of(&self, kind: Kind, id: &str) -> Option<&StorePath> {
        let first = Found { kind, id: id_of(id), file: StorePath::built_in("") };
        let files = self.found.range(&first..).take_while(|it| (it.kind, &it.id) == (kind, &first.id));
        let packs = |file: &StorePath| self.packs.iter().position(|it| it.layer == Some(file.layer));
        files.map(|it| &it.file).max_by_key(|it| (it.layer > 0, packs(it).unwrap_or(usize::MAX), it.layer))
    }

    pub fn ids(&self, kind: Kind) -> Box<dyn Iterator<Item = &str> + '_> {
        fn keys<T>(shelf: &Shelf<T>) -> Box<dyn Iterator<Item = &str> + '_> {
            Box::new(shelf.keys().map(String::as_str))
        }
        match kind {
            Kind::Chip => keys(&self.chips),
            Kind::Signal => keys(&self.signals),
            Kind::Navi => keys(&self.navis),
            Kind::Fitting => keys(&self.fittings),
            Kind::Trait => keys(&self.traits),
            Kind::Upgrade => keys(&self.upgrades),
            Kind::Form => keys(&self.forms),
            Kind::Virus => keys(&self.viruses),
            Kind::Stage => keys(&self.stages),
            Kind::Encounter => keys(&self.encounters),
            Kind::Sea => keys(&self.seas),
            Kind::Event => keys(&self.events),
            Kind::Story => keys(&self.stories),
            Kind::Feat => keys(&self.feats),
        }
    }

    pub fn has(&self, kind: Kind, id: &str) -> bool {
        self.ids(kind).any(|its| its == id)
    }

    pub fn fighters(&self) -> impl Iterator<Item = FighterDef> {
        let navis = self.navis.values().cloned().map(FighterDef::Navi);
        navis.chain(self.viruses.values().cloned().map(FighterDef::Virus))
    }

    /// Every model, picture and tune that a definition names.
    pub fn art(&self) -> impl Iterator<Item = (Medium, &Art)> {
        fn of<T: Definition>(shelf: &Shelf<T>) -> Vec<(Medium, &Art)> {
            shelf.values().flat_map(|def| def.art()).collect()
        }
        [
            of(&self.chips),
            of(&self.signals),
            of(&self.forms),
            of(&self.fittings),
            of(&self.traits),
            of(&self.navis),
            of(&self.viruses),
            of(&self.stages),
            of(&self.seas),
            of(&self.events),
        ]
        .into_iter()
        .flatten()
    }

    /// Says why an id is none of these kinds, and what to do about it.
    pub fn lacks(&self, kinds: &[Kind], id: &str) -> UnknownId {
        let what = kinds.iter().map(|kind| kind.name()).collect::<Vec<_>>().join(" or ");
        let other = Kind::ALL.into_iter().find(|&kind| self.file_of(kind, id).is_some());
        let shelf = kinds.first().map(|it| (it.shelf(), id_of(id)));
        let heir = shelf.and_then(|it| self.history.get(&it)?.last()).filter(|_| self.fighter_exists(id));
        let is_in = |pack: &&Pack| pack.contents.iter().any(|it| kinds.contains(&it.0) && it.1 == id_of(id));
        let explanation = match (kinds.iter().find_map(|&kind| self.file_of(kind, id)), other) {
            (Some(_), _) if let Some(file) = heir => {
                format!("`{id}` is no {what}, since {} has taken its id", file.path.display())
            }
            (None, _) if let Some(pack) = self.packs.iter().find(is_in) => {
                format!("the {what} `{id}` is in the pack `{}`, which is not loaded", pack.manifest.name)
            }
            (Some(file), _) => format!("the {what} `{id}` did not load: fix {} first", file.path.display()),
            (None, Some(other)) => {
                format!("unknown {what} `{id}`: that id is of the kind `{}`", other.name())
            }
            (None, None) => {
                let known = kinds.iter().flat_map(|&kind| self.ids(kind));
                unknown(&what, id, known, "`tidewire list` shows the ids")
            }
        };
        UnknownId { id: id.into(), kinds: kinds.into(), explanation }
    }

    fn fighter_exists(&self, id: &str) -> bool {
        self.navis.contains_key(&id_of(id)) || self.viruses.contains_key(&id_of(id))
    }

    /// A chip's broken file has its own problem, and must not take down the files that name it.
    pub(super) fn require_chip(&self, id: &str, source: &Source) -> Result<(), Problem> {
        if self.is_excerpt || self.chips.contains_key(&id_of(id)) || self.file_of(Kind::Chip, id).is_some() {
            Ok(())
        } else {
            Err(source.problem_at_string(id, self.lacks(&[Kind::Chip], id).into()))
        }
    }

    /// A navi or a virus, which share one set of ids.
    pub fn fighter(&self, id: &str) -> Result<FighterDef, UnknownId> {
        let key = id_of(id);
        let navi = self.navis.get(&key).cloned().map(FighterDef::Navi);
        navi.or_else(|| self.viruses.get(&key).cloned().map(FighterDef::Virus))
            .ok_or_else(|| self.lacks(&[Kind::Navi, Kind::Virus], id))
    }

    pub fn navi(&self, id: &str) -> Result<Def<NaviDef>, UnknownId> {
        self.look_up(&self.navis, Kind::Navi, id)
    }

    /// The navi that a new player begins with.
    pub fn first_navi(&self) -> Result<Def<NaviDef>, UnknownId> {
        self.navi("wick").or_else(|lack| self.navis.values().next().cloned().ok_or(lack))
    }

    /// `flare+wide` is that chip with that upgrade.
    pub fn chip(&self, id: &str) -> Result<Def<ChipDef>, UnknownId> {
        let plain = self.look_up(&self.chips, Kind::Chip, id);
        let (Err(_), Some((chip, upgrade))) = (&plain, id.rsplit_once(UPGRADE_MARK)) else { return plain };
        let (chip, upgrade) = (
            self.look_up(&self.chips, Kind::Chip, chip)?,
            self.look_up(&self.upgrades, Kind::Upgrade, upgrade)?,
        );
        upgraded(&chip, &upgrade).ok_or_else(|| {
            let explanation = format!("the upgrade `{}` does not suit the chip `{}`", upgrade.id, chip.id);
            UnknownId { id: id.into(), kinds: vec![Kind::Chip], explanation }
        })
    }

    pub fn fitting(&self, id: &str) -> Result<Def<FittingDef>, UnknownId> {
        self.look_up(&self.fittings, Kind::Fitting, id)
    }

    /// A trait, whose own word Rust keeps.
    pub fn worn_trait(&self, id: &str) -> Result<Def<FittingDef>, UnknownId> {
        self.look_up(&self.traits, Kind::Trait, id)
    }

    pub fn signal(&self, id: &str) -> Result<Def<ChipDef>, UnknownId> {
        self.look_up(&self.signals, Kind::Signal, id)
    }

    pub fn chip_or_signal(&self, id: &str) -> Result<Def<ChipDef>, UnknownId> {
        self.chip(id).or_else(|lack| self.signals.get(&id_of(id)).cloned().ok_or(lack))
    }

    pub fn form(&self, id: &str) -> Result<Def<FormDef>, UnknownId> {
        self.look_up(&self.forms, Kind::Form, id)
    }

    pub fn encounter(&self, id: &str) -> Result<Def<EncounterDef>, UnknownId> {
        self.look_up(&self.encounters, Kind::Encounter, id)
    }

    pub fn sea(&self, id: &str) -> Result<Def<SeaDef>, UnknownId> {
        self.look_up(&self.seas, Kind::Sea, id)
    }

    pub fn event(&self, id: &str) -> Result<Def<EventDef>, UnknownId> {
        self.look_up(&self.events, Kind::Event, id)
    }

    pub fn story(&self, id: &str) -> Result<Def<StoryDef>, UnknownId> {
        self.look_up(&self.stories, Kind::Story, id)
    }

    /// A fighter, or the double that one of a navi's cues shows, which goes by that cue's name.
    pub fn speaker(&self, id: &str) -> Result<FighterDef, UnknownId> {
        let double = |navi: &Def<NaviDef>| {
            let (model, fit) = (navi.cues.get(id)?.double.clone()?, Default::default());
            Some(FighterDef::Navi(navi.with(NaviDef {
                name: title_of(id),
                model,
                fit,
                ..NaviDef::clone(navi)
            })))
        };
        self.fighter(id).or_else(|lack| self.navis.values().find_map(double).ok_or(lack))
    }

    /// The one that a place lies in, unless another is named.
    pub fn first_sea(&self) -> Result<Def<SeaDef>, UnknownId> {
        let first = self.seas.values().min_by_key(|it| (it.leg, it.id != "shallows")).cloned();
        let explanation = "no sea has loaded: `tidewire check` says why".into();
        first.ok_or(UnknownId { id: String::new(), kinds: vec![Kind::Sea], explanation })
    }

    pub fn stage(&self, id: &str) -> Result<Def<StageDef>, UnknownId> {
        self.look_up(&self.stages, Kind::Stage, id)
    }

    fn look_up<T>(&self, shelf: &Shelf<T>, kind: Kind, id: &str) -> Result<Def<T>, UnknownId> {
        shelf.get(&id_of(id)).cloned().ok_or_else(|| self.lacks(&[kind], id))
    }
}
