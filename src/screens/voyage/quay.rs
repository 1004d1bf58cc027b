//! The quay: beginning or resuming a voyage, and playing one of its places by itself.

use bevy::prelude::*;
use tidewire_battle::Game;
use tidewire_content::{Catalog, Level};
use tidewire_places::PlaceKind;
use tidewire_places::duel::Captain;
use tidewire_play::run::{Hardship, Run, TOUGHER_BY_PERCENT};
use tidewire_play::save::Progress;
use tidewire_play::voyage::{Expedition, Outing, seed_of_the_day, short_seed};
use tidewire_view::audio::{PlaceSounds, Speaker};
use tidewire_words::{called, local, retold, t};

use super::embark;
use crate::backdrop::Backdrop;
use crate::confirm::ask_if;
use crate::menu::{About, Menu, Style};
use crate::notices::Notice;
use crate::pages::{choose_navi, clock, open_feats};
use crate::route::{Page, Pages, Route};
use crate::typing::{Purpose, Typing};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Quay { seed: None, hardship: 0, sea: String::new(), rival: Some(Level::Normal) });
    app.page(Page::Quay, quay);
}

#[derive(Resource)]
pub(crate) struct Quay {
    pub seed: Option<u64>,
    hardship: u8,
    sea: String,
    /// With none, a second player.
    rival: Option<Level>,
}

impl Quay {
    fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(short_seed)
    }
}

/// With no navi, the one in the cabin.
pub(super) fn set_sail(navi: Option<String>, seed: u64, hardship: u8) -> impl Command<Out = ()> {
    move |world: &mut World| {
        let (catalog, progress) = (world.resource::<Game>().catalog.clone(), world.resource::<Progress>());
        let navi = navi.map_or_else(|| progress.navi(&catalog), |id| catalog.navi(&id));
        world.resource_mut::<Route>().open(Page::Quay);
        world.resource_mut::<Route>().point(Page::Quay, 0);
        match navi.and_then(|navi| Run::new(&catalog, &navi, seed, hardship)) {
            Ok(run) => embark(Expedition::set_sail(run, &catalog, &mut world.resource_mut())).apply(world),
            Err(cause) => world
                .resource_mut::<Notice>()
                .say(t!("quay-voyage-cannot-begin", cause = retold(&cause.to_string()))),
        }
    }
}

fn tell_of_hardship(&step: &u8) -> About {
    let rules = Hardship::ALL.into_iter().take(step.into()).map(Hardship::in_words);
    let text = t!("quay-each-step-adds", tougher_by_percent = TOUGHER_BY_PERCENT);
    About { list: rules.map(|(name, rule)| (name.into(), rule)).collect(), ..About::text(text) }
}

fn tell_of_the_day(seed: u64, progress: &Progress) -> About {
    let tries: Vec<_> = progress.history.iter().filter(|it| it.seed == seed).collect();
    let best = tries.iter().max_by_key(|it| (it.is_won, it.stops.len(), std::cmp::Reverse(it.ticks)));
    let about = About::text(t!("quay-date-seed-so"));
    about.noting(
        best.map(|it| t!("quay-best-today", ending = retold(&it.ending), time = clock(it.ticks)))
            .unwrap_or_default(),
    )
}

fn tell_of_run(run: &Run, catalog: &Catalog) -> About {
    let navi = catalog.navi(&run.navi).map_or(run.navi.clone(), |it| local(&it.name).to_owned());
    let sea = catalog.sea(&run.sea).map_or(run.sea.clone(), |it| local(&it.name).to_owned());
    let text = t!("quay-purse", hp = run.hp(catalog), most = run.max_hp(catalog), count = run.pearls);
    let chips = run.deck.cards().map(|it| it.0.into()).collect();
    About { chips, ..About::titled(&format!("{navi} · {sea}"), text) }.noting(t!(
        "quay-sailed",
        seed = run.seed,
        time = clock(run.ticks)
    ))
}

fn quay(
    (game, sounds): (Res<Game>, Res<PlaceSounds>),
    (mut quay, mut progress, mut typing): (ResMut<Quay>, ResMut<Progress>, ResMut<Typing>),
    (mut menu, mut route, mut notice): (ResMut<Menu>, ResMut<Route>, ResMut<Notice>),
    mut backdrop: ResMut<Backdrop>,
    mut speaker: Speaker,
    mut commands: Commands,
) {
    let (catalog, log) = (&*game.catalog, progress.voyages);
    backdrop.wanted = None;
    menu.begin(t!("the-voyage"), Style::List);
    if let Some(run) = &progress.voyage
        && menu.add(t!("go-on")).value(run.leg_in_words()).tell(|| tell_of_run(run, catalog)).picked()
    {
        commands.queue(embark(Expedition::resume(run.clone())));
    }
    let about = About::text(t!("quay-cross-three-seas"));
    let tally = t!("quay-sailed-won", sailed = log.sailed, won = log.won);
    let (today, mut chosen) = (seed_of_the_day(), None);
    if menu.add(t!("quay-set-sail")).tell(|| about.noting(tally)).picked() {
        chosen = Some(set_sail(None, quay.seed(), quay.hardship));
    }
    if menu
        .add(t!("quay-seed-day"))
        .value(today.to_string())
        .tell(|| tell_of_the_day(today, &progress))
        .picked()
    {
        chosen = Some(set_sail(None, today, 0));
    }
    if let Some(sail) = chosen {
        let words = t!("quay-new-voyage-ends");
        let (loss, answers) = (
            progress.voyage.as_ref().map(|_| words.into()),
            [t!("quay-keep-my-voyage"), t!("quay-give-up-set")],
        );
        if loss.is_none() {
            speaker.start(sounds.sail.clone());
        }
        commands.queue(ask_if(loss, t!("quay-give-up"), answers, |world| sail.apply(world)));
    }
    let Some(navi) = choose_navi(&mut menu, &mut progress, catalog) else { return };
    let steps: Vec<_> = (0..=log.hardship)
        .map(|it| (it, if it == 0 { t!("quay-fair-seas").into() } else { t!("quay-step", step = it) }))
        .collect();
    menu.add(t!("quay-hardship")).telling_dial(&mut quay.hardship, &steps, tell_of_hardship);
    let seed = quay.seed.map(|it| it.to_string());
    let about = t!("quay-seed-names-voyage");
    if menu.add(t!("quay-seed")).value(seed.as_deref().unwrap_or(t!("quay-by-chance"))).about(about).picked()
    {
        typing.ask(Purpose::Seed, &seed.unwrap_or_default(), &mut route);
    }

    let feats = t!(
        "count-of",
        count = catalog.feats.keys().filter(|&id| progress.feats.contains(id)).count(),
        all = catalog.feats.len()
    );
    if menu.add(t!("quay-feats")).value(feats).about(t!("quay-things-do-voyage")).picked() {
        commands.queue(open_feats);
    }
    let about = t!("quay-each-ones-build");
    if menu.add(t!("quay-past-voyages")).value(progress.history.len().to_string()).about(about).picked() {
        route.open(Page::History);
    }
    let Ok(sea) = catalog.sea(&quay.sea).or_else(|_| catalog.first_sea()) else { return };
    let best = if log.best_haul > 0 {
        t!("quay-by-itself-best", best_haul = log.best_haul)
    } else {
        t!("quay-by-itself").into()
    };
    for (kind, label, value) in [
        (PlaceKind::Islands, t!("quay-explore-islands"), t!("quay-by-itself")),
        (PlaceKind::Hold, t!("quay-ride-a-hold"), &best),
        (PlaceKind::Duel, t!("quay-fight-gun-duel"), t!("quay-by-itself")),
    ] {
        let about = || About::text(super::stops::tell_of_place(kind)).noting(t!("quay-played-by-itself"));
        if menu.add(label).value(value).tell(about).picked() {
            let captains = [Captain::Person, quay.rival.map_or(Captain::Person, Captain::cpu)];
            let outing = Outing { kind, navi: navi.clone(), sea: sea.clone(), seed: quay.seed(), captains };
            Expedition::outing(outing, catalog)
                .map_or_else(|cause| notice.say(cause), |it| commands.queue(embark(it)));
        }
    }
    // A sea that the story has yet to open is not given away.
    let mut seas: Vec<_> =
        catalog.seas.values().filter(|it| it.when.is_empty() || progress.beaten.contains(&it.boss)).collect();
    seas.sort_by_key(|it| it.leg);
    quay.sea.clone_from(&sea.id);
    let seas = seas.into_iter().map(|it| (it.id.clone(), local(&it.name).to_owned()));
    menu.add(t!("quay-their-sea")).about(t!("quay-where-place-played")).dial(&mut quay.sea, seas);
    let levels = [Level::Easy, Level::Normal, Level::Hard]
        .map(|it| (Some(it), t!("quay-cpu", level = called("level", it))));
    let rival = menu.add(t!("quay-duel-against")).about(t!("quay-two-players-take"));
    rival.dial(&mut quay.rival, levels.into_iter().chain([(None, t!("player-2").into())]));
}
