//! The packs: what each holds, its problems, whether it is on, and its place in the order.

use bevy::prelude::*;
use tidewire_battle::Game;
use tidewire_content::{Kind, Pack, PackList, PackState, Problem, title_of};
use tidewire_play::modding::{Listed, contents_of};
use tidewire_play::workshop::Subject;
use tidewire_view::{ContentChanged, Library};

use crate::menu::{About, Menu, Style};
use crate::notices::{Notice, briefly};
use crate::reload::Watching;
use crate::route::{Page, Pages, Route};
use crate::workshop::open_workshop;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Opened>().page(Page::Mods, mods).page(Page::Pack, pack);
    app.add_observer(|_: On<ContentChanged>, mut opened: ResMut<Opened>| opened.contents = None);
}

const OWN_FILES: &str = "Your own files";
const HOW: &str = "Drop a pack or a model on this window, or put it in the content folder.";

#[derive(Resource, Default)]
struct Opened {
    /// None for the loose files.
    id: Option<String>,
    contents: Option<Vec<Listed>>,
}

pub(crate) fn open_pack(id: Option<String>) -> impl Command<Out = ()> {
    |world: &mut World| {
        world.insert_resource(Opened { id, contents: None });
        world.resource_mut::<Route>().open(Page::Mods);
        world.resource_mut::<Route>().open(Page::Pack);
    }
}

fn problems_of(pack: Option<&Pack>, game: &Game, library: &Library) -> Vec<Problem> {
    let catalog = &game.catalog;
    let all = catalog.problems.iter().cloned().chain(library.problems()).chain(catalog.lints.iter().cloned());
    all.filter(|it| {
        catalog.packs.iter().find(|pack| pack.holds(&it.file)).map(|it| &it.id) == pack.map(|it| &it.id)
    })
    .collect()
}

fn counted(count: usize, kind: &str) -> String {
    format!(
        "{count} {kind}{}",
        if count == 1 {
            ""
        } else if kind == "virus" {
            "es"
        } else {
            "s"
        }
    )
}

fn tell_of(pack: &Pack) -> About {
    let it = &pack.manifest;
    let count = |kind| pack.contents.iter().filter(|it| it.0 == kind).count();
    let kinds = Kind::ALL.into_iter().filter(|&it| count(it) > 0).map(|it| counted(count(it), &it.name()));
    let state = if let PackState::Unusable(cause) = &pack.state { cause } else { "" };
    let lines = [
        ("", kinds.collect::<Vec<_>>().join(", ")),
        ("By ", it.author.clone()),
        ("Licence: ", it.licence.clone()),
        ("Needs ", it.needs.join(", ")),
        ("It is not loaded: ", state.into()),
    ];
    let lines: Vec<_> =
        lines.iter().filter(|it| !it.1.is_empty()).map(|(lead, it)| format!("{lead}{it}")).collect();
    About::titled(&format!("{} {}", it.name, it.version), lines.join("\n"))
        .noting(pack.path.display().to_string())
}

fn mods(game: Res<Game>, library: Res<Library>, mut menu: ResMut<Menu>, mut commands: Commands) {
    menu.begin("Mods", Style::List);
    for pack in game.catalog.packs.iter().map(Some).chain([None]) {
        let problems = problems_of(pack, &game, &library).len();
        let (state, is_alarming) = match pack.map(|it| &it.state) {
            Some(PackState::Off) => ("Off".into(), false),
            Some(PackState::Unusable(_)) => ("Not loaded".into(), true),
            _ if problems > 0 => (counted(problems, "problem"), true),
            Some(PackState::On) => ("On".into(), false),
            None => (String::new(), false),
        };
        let loose = || {
            About::titled(OWN_FILES, "Whatever is in no pack. Each row here overrides those above it.")
                .noting(HOW)
        };
        let row = menu.add(pack.map_or(OWN_FILES, |it| &it.manifest.name)).value(state).alarm_if(is_alarming);
        if row.tell(|| pack.map_or_else(loose, tell_of)).picked() {
            commands.queue(open_pack(pack.map(|it| it.id.clone())));
        }
    }
}

/// Adds the rows that turn a pack on and move it. Gives the change that they ask for.
fn arrange(place: usize, packs: &[Pack], menu: &mut Menu) -> Option<Box<dyn FnOnce(&mut PackList)>> {
    let (pack, mut change) = (&packs[place], None::<Box<dyn FnOnce(&mut PackList)>>);
    let (id, mut is_on) = (pack.id.clone(), pack.state != PackState::Off);
    let about =
        || tell_of(pack).noting("Turning it off loses nothing: what you own of it waits in your save.");
    if menu.add("Turned").tell(about).switch(&mut is_on, "Off", "On") {
        change =
            Some(Box::new(move |list| _ = if is_on { list.off.remove(&id) } else { list.off.insert(id) }));
    }
    let needs = |a: &Pack, b: &Pack| a.manifest.needs.iter().any(|it| Pack::id_for(it) == b.id);
    for (label, other) in [("Move up", place.checked_sub(1)), ("Move down", Some(place + 1))] {
        let other = other.filter(|&it| it < packs.len());
        let pair = other.map(|it| (&packs[it.min(place)], &packs[it.max(place)]));
        let is_free = pair.is_some_and(|(first, second)| !needs(second, first));
        let about = match pair {
            Some((first, second)) if is_free => {
                format!(
                    "{} will override {}, where both have an id.",
                    first.manifest.name, second.manifest.name
                )
            }
            Some((first, second)) => {
                format!("{} needs {}, so it stays below it.", second.manifest.name, first.manifest.name)
            }
            None => "It is at that end of the list.".into(),
        };
        let row = menu.add(label).value(format!("{} of {}", place + 1, packs.len())).about(&about);
        if let (true, Some(other)) = (row.dim_if(!is_free).picked(), other) {
            let mut order: Vec<_> = packs.iter().map(|it| it.id.clone()).collect();
            order.swap(place, other);
            change = Some(Box::new(|list| list.put_in_order(order)));
        }
    }
    change
}

fn pack(
    (game, library, watching): (Res<Game>, Res<Library>, Option<Res<Watching>>),
    mut opened: ResMut<Opened>,
    mut menu: ResMut<Menu>,
    mut route: ResMut<Route>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    let packs = &game.catalog.packs;
    let place = packs.iter().position(|it| Some(&it.id) == opened.id.as_ref());
    if opened.id.is_some() && place.is_none() {
        return route.back();
    }
    let pack = place.map(|it| &packs[it]);
    menu.begin(pack.map_or(OWN_FILES, |it| &it.manifest.name), Style::List);
    if let Some(change) = place.and_then(|it| arrange(it, packs, &mut menu)) {
        match (game.store.pack_list.as_deref().map(|it| PackList::change(it, change)), &watching) {
            (Some(Ok(())), Some(watching)) => watching.0.ask(),
            (Some(Ok(())), None) => notice.say("That will show at the next start."),
            (Some(Err(problem)), _) => notice.say(problem.to_string()),
            (None, _) => notice.say("There is no data folder to keep that in."),
        }
    }
    for problem in problems_of(pack, &game, &library) {
        let name = std::path::Path::new(&problem.file).file_name().unwrap_or_default().to_string_lossy();
        menu.add(name).value("Problem").alarm_if(true).about(&briefly(&problem, &game));
    }
    let contents = opened.contents.get_or_insert_with(|| contents_of(pack, &game.store, &game.catalog));
    if contents.is_empty() {
        menu.add("Nothing here").about(HOW).dim_if(true);
    }
    // A file that has failed has its problem's row.
    let is_on = pack.is_none_or(|it| it.state == PackState::On);
    for it in contents.iter().filter(|it| it.is_loaded || !is_on) {
        let subject = Subject { kind: it.kind, id: it.id.clone() };
        let can_show = it.is_loaded && it.overridden_by.is_none() && Subject::can_be(it.kind);
        let (value, news) = match (&it.overridden_by, &it.overrides) {
            _ if !it.is_loaded => (title_of(&it.kind.name()), "It is not loaded.".into()),
            (Some(other), _) => ("Overridden".into(), format!("The one in {other} is used in its place.")),
            (None, Some(other)) => {
                ("Overrides".into(), format!("It is used in place of the one in {other}."))
            }
            (None, None) => (title_of(&it.kind.name()), "Nothing else has this id.".into()),
        };
        let about = About::titled(&format!("The {} {}", it.kind.name(), it.id), news);
        let about = about.noting(if can_show { "Confirm to see it in the workshop." } else { "" });
        if menu.add(&it.id).value(value).tell(|| about).dim_if(!it.is_loaded).picked() && can_show {
            commands.queue(open_workshop(subject));
        }
    }
}
