//! Fills a catalog from a store, layer by layer.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::catalog::{Entry, Shelf};
use super::definition::{Context, Definition};
use super::discover::{Found, find, make_way};
use super::lints::idle_virus;
use super::order::in_order;
use super::{BehaviourNames, Catalog, Def, Kind, NaviDef, Problem, Source, Store, StorePath, id_of};

const BASE_NAVI: &str = "wick";
const EXTENDS: [&str; 2] = ["extends", ":"];
const RUNS_CHIP: [&str; 2] = ["Chip", "("];

struct Loader<'a> {
    store: &'a Store,
    behaviours: &'a BehaviourNames,
    catalog: Catalog,
    base_navi: Option<Def<NaviDef>>,
}

impl Catalog {
    /// A later layer replaces an id. A bad file is left out, so whatever it would have replaced stays.
    pub fn load(store: &Store, behaviours: &BehaviourNames) -> Self {
        let mut loader = Loader { store, behaviours, catalog: Self::default(), base_navi: None };
        for layer in 0..=store.layers.len() {
            let mut found = find(store, layer, &mut loader.catalog.problems, &mut loader.catalog.lints);
            loader.forget_built_in_copies(&found);
            make_way(store, &mut found);
            loader.catalog.found.extend(found.iter().cloned());
            for of_a_kind in found.chunk_by(|a, b| a.kind == b.kind) {
                loader.add_all(of_a_kind);
            }
            loader.base_navi = loader.base_navi.or(loader.catalog.navis.get(BASE_NAVI).cloned());
        }
        loader.drop_crowded_encounters();
        loader.catalog.problems.sort_by(|a, b| a.file.cmp(&b.file));
        loader.catalog
    }
}

impl Loader<'_> {
    /// A later layer may have put wide viruses in the place of an encounter's own.
    fn drop_crowded_encounters(&mut self) {
        for (id, encounter) in self.catalog.encounters.clone() {
            if let Err(message) = encounter.count_enemies(&self.catalog) {
                self.catalog.problems.push(encounter.source.problem_at("enemies", message));
                self.catalog.encounters.remove(&id);
            }
        }
    }

    /// A checkout's file speaks for the copy of it that was built in.
    fn forget_built_in_copies(&mut self, found: &[Found]) {
        let copies: BTreeSet<_> = found.iter().map(|it| StorePath { layer: 0, ..it.file.clone() }).collect();
        let names: BTreeSet<_> = copies.iter().map(|copy| self.store.name(copy)).collect();
        self.catalog.found.retain(|found| !copies.contains(&found.file));
        self.catalog.problems.retain(|problem| !names.contains(&problem.file));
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
                Some(cycle) => {
                    Err(endless(source, &cycle.iter().map(|&it| &files[it].0.id[..]).collect::<Vec<_>>()))
                }
                None => self.add(found, source),
            };
            match added {
                Ok(()) => self.lint(found, source),
                Err(problem) => self.catalog.problems.push(with_kind_named(problem, found, source)),
            }
        }
    }

    fn lint(&mut self, found: &Found, source: &Source) {
        let virus = self.catalog.viruses.get(&found.id).filter(|_| found.kind == Kind::Virus);
        let idle = virus.and_then(|virus| idle_virus(virus, source, self.behaviours));
        self.catalog.lints.extend(source.repeated_keys().into_iter().chain(idle));
    }

    fn add(&mut self, found: &Found, source: &Arc<Source>) -> Result<(), Problem> {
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
            // Navis and viruses share one set of ids.
            Kind::Navi => self
                .shelve(found, source, |it| &mut it.navis)
                .map(|()| _ = self.catalog.viruses.remove(&found.id)),
            Kind::Virus => match self.catalog.navis.get(&found.id) {
                Some(navi) if navi.file().layer == found.file.layer => {
                    Err(clash(self.store, found, navi.file()))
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
    ) -> Result<(), Problem> {
        let file = source.parse()?;
        let parent = source.strings_after(EXTENDS).pop().map(|id| {
            let parent = shelf(&mut self.catalog).get(&id_of(&id)).cloned();
            parent.ok_or_else(|| source.problem_at("extends", self.catalog.lacks(&[found.kind], &id).into()))
        });
        let base_navi = self.base_navi.as_deref().map(|base| &base.value);
        let context = Context {
            source,
            kind: found.kind,
            catalog: &self.catalog,
            behaviours: self.behaviours,
            base_navi,
        };
        let value = T::build(file, parent.transpose()?.as_deref().map(|it| &it.value), &context)?;
        for (_, art) in value.art() {
            art.belong_to(source);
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
