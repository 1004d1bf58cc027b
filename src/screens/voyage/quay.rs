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
            Err(cause) => world.resource_mut::<Notice>().say(format!("This voyage cannot begin: {cause}")),
        }
    }
}

fn tell_of_hardship(&step: &u8) -> About {
    let rules = Hardship::ALL.into_iter().take(step.into()).map(Hardship::in_words);
    let text = format!(
        "Each step adds a rule, and gives enemies {TOUGHER_BY_PERCENT}% more HP. A win opens the next."
    );
    About { list: rules.map(|(name, rule)| (name.into(), rule)).collect(), ..About::text(text) }
}

fn tell_of_the_day(seed: u64, progress: &Progress) -> About {
    let tries: Vec<_> = progress.history.iter().filter(|it| it.seed == seed).collect();
    let best = tries.iter().max_by_key(|it| (it.is_won, it.stops.len(), std::cmp::Reverse(it.ticks)));
    let about = About::text(
        "The date is its seed, so everybody who sails today has the same seas and charts. It has no hardship.",
    );
    about.noting(
        best.map(|it| format!("Your best today: {} It took {}.", it.ending, clock(it.ticks)))
            .unwrap_or_default(),
    )
}

fn tell_of_run(run: &Run, catalog: &Catalog) -> About {
    let navi = catalog.navi(&run.navi).map_or(run.navi.clone(), |it| it.name.clone());
    let sea = catalog.sea(&run.sea).map_or(run.sea.clone(), |it| it.name.clone());
    let text = format!("{} of {} HP, and {} pearls.", run.hp(catalog), run.max_hp(catalog), run.pearls);
    let chips = run.deck.cards().map(|it| it.0.into()).collect();
    About { chips, ..About::titled(&format!("{navi} · {sea}"), text) }.noting(format!(
        "Seed {} · {} sailed",
        run.seed,
        clock(run.ticks)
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
    menu.begin("The voyage", Style::List);
    if let Some(run) = &progress.voyage
        && menu.add("Go on").value(run.leg_in_words()).tell(|| tell_of_run(run, catalog)).picked()
    {
        commands.queue(embark(Expedition::resume(run.clone())));
    }
    let about = About::text(
        "Cross three seas with half a deck, and grow it from what you win. A defeat ends the voyage. \
         The chips, tempers, rigs and bonds that it earned stay yours.",
    );
    let tally = format!("{} sailed · {} won", log.sailed, log.won);
    let (today, mut chosen) = (seed_of_the_day(), None);
    if menu.add("Set sail").tell(|| about.noting(tally)).picked() {
        chosen = Some(set_sail(None, quay.seed(), quay.hardship));
    }
    if menu
        .add("Seed of the day")
        .value(today.to_string())
        .tell(|| tell_of_the_day(today, &progress))
        .picked()
    {
        chosen = Some(set_sail(None, today, 0));
    }
    if let Some(sail) = chosen {
        let words = "A new voyage ends the one under way. What that has unlocked stays yours.";
        let (loss, answers) =
            (progress.voyage.as_ref().map(|_| words.into()), ["Keep my voyage", "Give it up, and set sail"]);
        if loss.is_none() {
            speaker.start(sounds.sail.clone());
        }
        commands.queue(ask_if(loss, "Give up?", answers, |world| sail.apply(world)));
    }
    let Some(navi) = choose_navi(&mut menu, &mut progress, catalog) else { return };
    let steps: Vec<_> = (0..=log.hardship)
        .map(|it| (it, if it == 0 { "Fair seas".into() } else { format!("Step {it}") }))
        .collect();
    menu.add("Hardship").telling_dial(&mut quay.hardship, &steps, tell_of_hardship);
    let seed = quay.seed.map(|it| it.to_string());
    let about = "A seed names a voyage or a place: the same seed gives the same chart, islands and holds.";
    if menu.add("Seed").value(seed.as_deref().unwrap_or("By chance")).about(about).picked() {
        typing.ask(Purpose::Seed, &seed.unwrap_or_default(), &mut route);
    }

    let feats = format!(
        "{} of {}",
        catalog.feats.keys().filter(|&id| progress.feats.contains(id)).count(),
        catalog.feats.len()
    );
    if menu
        .add("Feats")
        .value(feats)
        .about("Things to do on a voyage, which unlock navis, chips and fittings.")
        .picked()
    {
        commands.queue(open_feats);
    }
    let about = "Each one's build, route and last battle.";
    if menu.add("Past voyages").value(progress.history.len().to_string()).about(about).picked() {
        route.open(Page::History);
    }
    let Ok(sea) = catalog.sea(&quay.sea).or_else(|_| catalog.first_sea()) else { return };
    let best =
        if log.best_haul > 0 { format!("By itself · best {}", log.best_haul) } else { "By itself".into() };
    for (kind, label, value) in [
        (PlaceKind::Islands, "Explore islands", "By itself"),
        (PlaceKind::Hold, "Ride a hold", &best),
        (PlaceKind::Duel, "Fight a gun duel", "By itself"),
    ] {
        let about = || {
            About::text(super::stops::tell_of_place(kind))
                .noting("Played by itself, with your navi's own deck and no fittings. It leaves your voyage as it is.")
        };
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
    let seas = seas.into_iter().map(|it| (it.id.clone(), it.name.clone()));
    menu.add("Their sea").about("Where a place that is played by itself lies.").dial(&mut quay.sea, seas);
    let levels = [Level::Easy, Level::Normal, Level::Hard].map(|it| (Some(it), format!("{it:?} CPU")));
    let rival = menu
        .add("Duel against")
        .about("Two players take turns on any keys or pads. To duel online, go to Online.");
    rival.dial(&mut quay.rival, levels.into_iter().chain([(None, "Player 2".into())]));
}
