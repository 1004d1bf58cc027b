//! The packs: what each holds, its problems, whether it is on, and its place in the order.

use bevy::prelude::*;
use tidewire_battle::Game;
use tidewire_content::{Kind, Pack, PackList, PackState, Problem};
use tidewire_play::modding::{Listed, contents_of};
use tidewire_play::workshop::Subject;
use tidewire_view::{ContentChanged, Library};
use tidewire_words::{called, capital, commas, key_of, t};

use crate::menu::{About, Menu, Style};
use crate::notices::{Notice, briefly};
use crate::reload::Watching;
use crate::route::{Page, Pages, Route};
use crate::workshop::open_workshop;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Opened>().page(Page::Mods, mods).page(Page::Pack, pack);
    app.add_observer(|_: On<ContentChanged>, mut opened: ResMut<Opened>| opened.contents = None);
}

const OWN_FILES: &str = "mods-your-own-files";
const HOW: &str = "mods-drop-pack-or";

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

fn tell_of(pack: &Pack) -> About {
    let it = &pack.manifest;
    let count = |kind| pack.contents.iter().filter(|it| it.0 == kind).count();
    let kinds = Kind::ALL
        .into_iter()
        .filter(|&it| count(it) > 0)
        .map(|it| t!(&(key_of("content", it) + ".count"), count = count(it)));
    let state = if let PackState::Unusable(cause) = &pack.state { cause } else { "" };
    let lines = [
        ("mods-author", it.author.clone()),
        ("mods-licence", it.licence.clone()),
        ("mods-needs", commas(&it.needs)),
        ("mods-unusable", state.into()),
    ];
    let lines = lines.iter().filter(|it| !it.1.is_empty()).map(|(key, text)| t!(key, text));
    let lines: Vec<_> = [commas(kinds)].into_iter().chain(lines).collect();
    About::titled(&format!("{} {}", it.name, it.version), lines.join("\n"))
        .noting(pack.path.display().to_string())
}

fn mods(game: Res<Game>, library: Res<Library>, mut menu: ResMut<Menu>, mut commands: Commands) {
    menu.begin(t!("mods"), Style::List);
    for pack in game.catalog.packs.iter().map(Some).chain([None]) {
        let problems = problems_of(pack, &game, &library).len();
        let (state, is_alarming) = match pack.map(|it| &it.state) {
            Some(PackState::Off) => (t!("off").into(), false),
            Some(PackState::Unusable(_)) => (t!("mods-not-loaded-2").into(), true),
            _ if problems > 0 => (t!("mods-problems", count = problems), true),
            Some(PackState::On) => (t!("on").into(), false),
            None => (String::new(), false),
        };
        let loose = || About::titled(t!(OWN_FILES), t!("mods-whatever-no-pack")).noting(t!(HOW));
        let row =
            menu.add(pack.map_or(t!(OWN_FILES), |it| &it.manifest.name)).value(state).alarm_if(is_alarming);
        if row.tell(|| pack.map_or_else(loose, tell_of)).picked() {
            commands.queue(open_pack(pack.map(|it| it.id.clone())));
        }
    }
}

/// Adds the rows that turn a pack on and move it. Gives the change that they ask for.
fn arrange(place: usize, packs: &[Pack], menu: &mut Menu) -> Option<Box<dyn FnOnce(&mut PackList)>> {
    let (pack, mut change) = (&packs[place], None::<Box<dyn FnOnce(&mut PackList)>>);
    let (id, mut is_on) = (pack.id.clone(), pack.state != PackState::Off);
    let about = || tell_of(pack).noting(t!("mods-turning-off-loses"));
    if menu.add(t!("mods-turned")).tell(about).switch(&mut is_on, t!("off"), t!("on")) {
        change =
            Some(Box::new(move |list| _ = if is_on { list.off.remove(&id) } else { list.off.insert(id) }));
    }
    let needs = |a: &Pack, b: &Pack| a.manifest.needs.iter().any(|it| Pack::id_for(it) == b.id);
    for (label, other) in
        [(t!("mods-move-up"), place.checked_sub(1)), (t!("mods-move-down"), Some(place + 1))]
    {
        let other = other.filter(|&it| it < packs.len());
        let pair = other.map(|it| (&packs[it.min(place)], &packs[it.max(place)]));
        let is_free = pair.is_some_and(|(first, second)| !needs(second, first));
        let about = match pair {
            Some((first, second)) if is_free => {
                t!("mods-will-override", first = first.manifest.name, second = second.manifest.name)
            }
            Some((first, second)) => {
                t!("mods-stays-below", second = second.manifest.name, first = first.manifest.name)
            }
            None => t!("mods-at-end-list").into(),
        };
        let row = menu.add(label).value(t!("count-of", count = place + 1, all = packs.len())).about(&about);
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
    menu.begin(pack.map_or(t!(OWN_FILES), |it| &it.manifest.name), Style::List);
    if let Some(change) = place.and_then(|it| arrange(it, packs, &mut menu)) {
        match (game.store.pack_list.as_deref().map(|it| PackList::change(it, change)), &watching) {
            (Some(Ok(())), Some(watching)) => watching.0.ask(),
            (Some(Ok(())), None) => notice.say(t!("mods-will-show-at")),
            (Some(Err(problem)), _) => notice.say(problem.to_string()),
            (None, _) => notice.say(t!("mods-there-no-data")),
        }
    }
    for problem in problems_of(pack, &game, &library) {
        let name = std::path::Path::new(&problem.file).file_name().unwrap_or_default().to_string_lossy();
        menu.add(name).value(t!("mods-problem")).alarm_if(true).about(&briefly(&problem, &game));
    }
    let contents = opened.contents.get_or_insert_with(|| contents_of(pack, &game.store, &game.catalog));
    if contents.is_empty() {
        menu.add(t!("mods-nothing-here")).about(t!(HOW)).dim_if(true);
    }
    // A file that has failed has its problem's row.
    let is_on = pack.is_none_or(|it| it.state == PackState::On);
    for it in contents.iter().filter(|it| it.is_loaded || !is_on) {
        let subject = Subject { kind: it.kind, id: it.id.clone() };
        let can_show = it.is_loaded && it.overridden_by.is_none() && Subject::can_be(it.kind);
        let (value, news) = match (&it.overridden_by, &it.overrides) {
            _ if !it.is_loaded => (capital(called("content", it.kind)), t!("mods-not-loaded").into()),
            (Some(other), _) => (t!("mods-overridden").into(), t!("mods-one-used-place", other)),
            (None, Some(other)) => (t!("mods-overrides").into(), t!("mods-used-place-one", other)),
            (None, None) => (capital(called("content", it.kind)), t!("mods-nothing-else-has").into()),
        };
        let about = About::titled(&t!("mods-file", kind = called("content", it.kind), id = it.id), news);
        let about = about.noting(if can_show { t!("mods-confirm-see-workshop") } else { "" });
        if menu.add(&it.id).value(value).tell(|| about).dim_if(!it.is_loaded).picked() && can_show {
            commands.queue(open_workshop(subject));
        }
    }
}
