//! Fills a catalog from a store, layer by layer.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::catalog::{Entry, Shelf};
use super::definition::{Context, Definition, build};
use super::discover::{Found, find, make_way};
use super::lints::{idle_attacks, idle_virus};
use super::order::in_order;
use super::part::MAX_PANELS;
use super::{
    BehaviourNames, Catalog, Def, Kind, NaviDef, PackState, Problem, Source, Store, StorePath, distinct,
    id_of, pack, whole,
};

const BASE_NAVI: &str = "wick";
const EXTENDS: [&str; 2] = ["extends", ":"];
const RUNS_CHIP: [&str; 2] = ["Chip", "("];

struct Loader<'a> {
    store: &'a Store,
    behaviours: &'a BehaviourNames,
    /// By an earlier try, each with why.
    refused: &'a BTreeMap<StorePath, String>,
    catalog: Catalog,
    base_navi: Option<Def<NaviDef>>,
}

impl Catalog {
    /// A later layer replaces an id. A bad file is left out, so whatever it would have replaced stays.
    pub fn load(store: &Store, behaviours: &BehaviourNames) -> Self {
        let mut refused = BTreeMap::new();
        loop {
            let mut loader =
                Loader { store, behaviours, refused: &refused, catalog: Self::default(), base_navi: None };
            loader.add_layers();
            let mut catalog = loader.catalog;
            // What leaned on a file that is now left out has to be told, so all is loaded again.
            let more = whole::refusals(&catalog, store, behaviours);
            if more.is_empty() {
                whole::follow_overrides(&mut catalog, store);
                (catalog.problems, catalog.lints) = (distinct(catalog.problems), distinct(catalog.lints));
                return catalog;
            }
            refused.extend(more);
        }
    }
}

impl Loader<'_> {
    /// Packs go over the game's own files, and loose files over packs.
    fn add_layers(&mut self) {
        let mut loose = Vec::new();
        for layer in 0..=self.store.layers.len() {
            let mut found = find(self.store, layer, &mut self.catalog.problems, &mut self.catalog.lints);
            self.forget_built_in_copies(&found);
            make_way(self.store, &mut found);
            self.add_layer(&found);
            self.base_navi = self.base_navi.take().or(self.catalog.navis.get(BASE_NAVI).cloned());
            found.retain(|it| self.store.find(&StorePath { layer: 0, ..it.file.clone() }).is_err());
            loose.push(found);
        }
        self.catalog.packs = pack::find(self.store, &mut self.catalog);
        let packs = self.catalog.packs.iter().filter(|it| it.state == PackState::On);
        let layers: Vec<_> = packs.filter_map(|it| it.layer).collect();
        if layers.is_empty() {
            return;
        }
        // A checkout's own files may have needed the loose ones, which can only now be told of the packs.
        self.forget(loose.iter().flatten().map(|it| it.file.clone()).collect());
        for layer in layers {
            let found = find(self.store, layer, &mut self.catalog.problems, &mut self.catalog.lints);
            self.add_layer(&found);
        }
        loose.iter().for_each(|found| self.add_layer(found));
    }

    fn add_layer(&mut self, found: &[Found]) {
        self.catalog.found.extend(found.iter().cloned());
        for of_a_kind in found.chunk_by(|a, b| a.kind == b.kind) {
            self.add_all(of_a_kind);
        }
    }

    /// What has been said of files that others, or they themselves, are about to be read in place of.
    fn forget(&mut self, files: BTreeSet<StorePath>) {
        let names: BTreeSet<_> = files.iter().map(|it| self.store.name(it)).collect();
        self.catalog.found.retain(|found| !files.contains(&found.file));
        self.catalog.problems.retain(|problem| !names.contains(&problem.file));
        self.catalog.refused_art.retain(|it| it.1.owner().is_none_or(|it| !files.contains(it)));
        self.catalog.history.values_mut().for_each(|it| it.retain(|it| it.layer == 0 || !files.contains(it)));
    }

    /// A checkout's file speaks for the copy of it that was built in.
    fn forget_built_in_copies(&mut self, found: &[Found]) {
        self.forget(found.iter().map(|it| StorePath { layer: 0, ..it.file.clone() }).collect());
    }

    /// One layer's files of one kind.
    fn add_all(&mut self, found: &[Found]) {
        let mut files = Vec::new();
        for namesakes in found.chunk_by(|a, b| a.id == b.id) {
            let first = &namesakes[0];
            match Source::open(self.store, &first.file) {
                Ok(source) => files.push((first, Arc::new(source))),
                Err(problem) => self.catalog.problems.push(problem),
            }
            self.catalog
                .problems
                .extend(namesakes[1..].iter().map(|later| clash(self.store, later, &first.file)));
        }
        let places: BTreeMap<_, _> =
            files.iter().zip(0..).map(|((found, _), place)| (&found.id, place)).collect();
        let needs = files.iter().map(|(found, source)| {
            // To extend its own id is to extend the file that it replaces.
            let replaces = |id: &String| *id == found.id && self.catalog.has(found.kind, id);
            let parent =
                source.strings_after(EXTENDS).into_iter().map(|id| id_of(&id)).filter(|id| !replaces(id));
            let chips = if found.kind == Kind::Chip { source.strings_after(RUNS_CHIP) } else { Vec::new() };
            parent.chain(chips.iter().map(|id| id_of(id))).filter_map(|id| places.get(&id).copied()).collect()
        });
        let (order, cycles) = in_order(&needs.collect::<Vec<_>>());
        for place in order {
            let (found, source) = &files[place];
            let added = match &cycles[place] {
                Some(cycle) => Err(vec![endless(
                    source,
                    &cycle.iter().map(|&it| &files[it].0.id[..]).collect::<Vec<_>>(),
                )]),
                None if let Some(cause) = self.refused.get(&found.file) => {
                    Err(vec![source.problem(cause.clone())])
                }
                None => self.add(found, source),
            };
            match added {
                Ok(()) => {
                    let key = (found.kind.shelf(), found.id.clone());
                    self.catalog.history.entry(key).or_default().push(found.file.clone());
                    self.lint(found, source);
                }
                Err(problems) => {
                    self.catalog
                        .problems
                        .extend(problems.into_iter().map(|it| with_kind_named(it, found, source)));
                }
            }
        }
    }

    fn lint(&mut self, found: &Found, source: &Source) {
        let virus = self.catalog.viruses.get(&found.id).filter(|_| found.kind == Kind::Virus);
        let idle = virus.and_then(|virus| idle_virus(virus, source, self.behaviours));
        let attacks = idle_attacks(&self.catalog, found.kind, &found.id, source);
        self.catalog.lints.extend(source.repeated_keys().into_iter().chain(idle).chain(attacks));
    }

    fn add(&mut self, found: &Found, source: &Arc<Source>) -> Result<(), Vec<Problem>> {
        match found.kind {
            Kind::Chip => self.shelve(found, source, |it| &mut it.chips),
            Kind::Signal => self.shelve(found, source, |it| &mut it.signals),
            Kind::Fitting => self.shelve(found, source, |it| &mut it.fittings),
            Kind::Trait => self.shelve(found, source, |it| &mut it.traits),
            Kind::Upgrade => self.shelve(found, source, |it| &mut it.upgrades),
            Kind::Form => self.shelve(found, source, |it| &mut it.forms),
            Kind::Stage => self.shelve(found, source, |it| &mut it.stages),
            Kind::Encounter => self.shelve(found, source, |it| &mut it.encounters),
            Kind::Sea => self.shelve(found, source, |it| &mut it.seas),
            Kind::Event => self.shelve(found, source, |it| &mut it.events),
            Kind::Story => self.shelve(found, source, |it| &mut it.stories),
            Kind::Feat => self.shelve(found, source, |it| &mut it.feats),
            // Navis and viruses share one set of ids.
            Kind::Navi => self
                .shelve(found, source, |it| &mut it.navis)
                .map(|()| _ = self.catalog.viruses.remove(&found.id)),
            Kind::Virus => match self.catalog.navis.get(&found.id) {
                Some(navi) if navi.file().layer == found.file.layer => {
                    Err(vec![clash(self.store, found, navi.file())])
                }
                _ if found.id == BASE_NAVI => {
                    let message = format!(
                        "`{BASE_NAVI}` is the navi that the game begins with: give this virus another id"
                    );
                    Err(vec![source.problem(message)])
                }
                _ => self
                    .shelve(found, source, |it| &mut it.viruses)
                    .map(|()| _ = self.catalog.navis.remove(&found.id)),
            },
        }
    }

    fn shelve<T: Definition>(
        &mut self,
        found: &Found,
        source: &Arc<Source>,
        shelf: fn(&mut Catalog) -> &mut Shelf<T>,
    ) -> Result<(), Vec<Problem>> {
        let file = source.parse().map_err(|it| vec![it])?;
        let parent = source.strings_after(EXTENDS).pop().map(|id| {
            let parent = shelf(&mut self.catalog).get(&id_of(&id)).cloned();
            parent.ok_or_else(|| source.problem_at("extends", self.catalog.lacks(&[found.kind], &id).into()))
        });
        let (parent, orphaned) = parent.transpose().map_or_else(|it| (None, Some(it)), |it| (it, None));
        let mut context = Context::new(source, found.kind, &self.catalog, self.behaviours);
        context.base_navi = self.base_navi.as_deref().map(|base| &base.value);
        let (value, mut problems) = build(file, parent.as_deref().map(|it| &it.value), context);
        if let Some(problem) = orphaned {
            // Its parent may well have had what it seems to lack.
            problems.retain(|it| source.has_written(it) && !it.message.contains("unknown move"));
            problems.push(problem);
        }
        problems.extend(source.long_lists("panels", MAX_PANELS));
        for (_, art) in T::art(&value) {
            art.belong_to(source);
        }
        if !problems.is_empty() {
            let art = value.art().into_iter().filter(|it| it.1.is_given());
            self.catalog.refused_art.extend(art.map(|(medium, art)| (medium, art.clone())));
            return Err(problems);
        }
        let entry = Entry { id: found.id.clone(), source: source.clone(), value };
        shelf(&mut self.catalog).insert(found.id.clone(), Arc::new(entry));
        Ok(())
    }
}

/// A file whose name gives no kind is a navi, which its author may not know.
fn with_kind_named(mut problem: Problem, found: &Found, source: &Source) -> Problem {
    // A navi's own attacks may hold these fields for other reasons.
    let is_plain = found.kind == Kind::Navi
        && !id_of(&problem.file).ends_with(".navi.ron")
        && !source.mentions("_attack");
    let signs = [
        ("chip", "attack boost cost"),
        ("virus", "moves routine boss"),
        ("stage", "panels winds tides"),
        ("form", "kind"),
        ("fitting", "shape weight needs feeds"),
        ("upgrade", "change"),
        ("signal", "recipe"),
        ("encounter", "stage enemies"),
        ("sea", "battles elites roamers leg"),
        ("event", "choices follows"),
        ("story", "at"),
        ("feat", "deeds"),
    ];
    let field =
        problem.message.strip_prefix("unknown field `").and_then(|rest| rest.split('`').next()).unwrap_or("");

    if let Some((kind, _)) =
        signs.iter().find(|(_, fields)| is_plain && fields.split(' ').any(|it| it == field))
    {
        problem.message = format!(
            "unknown field `{field}`: this is read as a navi. For a {kind}, end its name with `.{kind}.ron`"
        );
    }
    problem
}

fn clash(store: &Store, later: &Found, first: &StorePath) -> Problem {
    let message = format!("the id `{}` is taken by {}: rename one of the files", later.id, store.name(first));
    Problem::new(store.name(&later.file), message).at_start()
}

fn endless(source: &Source, cycle: &[&str]) -> Problem {
    let (next, cycle) = (cycle[1], cycle.join(" → "));
    match source.strings_after(RUNS_CHIP).into_iter().find(|id| id_of(id) == next) {
        Some(id) => source.problem_at_string(
            &id,
            format!(
                "this attack summons itself without end ({cycle}): use `Repeat` for a set number of runs"
            ),
        ),
        None => source
            .problem_at("extends", format!("`extends` goes round in a cycle ({cycle}): remove one of them")),
    }
}
