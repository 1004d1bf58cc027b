//! The quay: beginning or resuming a voyage, and playing one of its places by itself.

use bevy::prelude::*;
use tidewire_battle::Game;
use tidewire_content::{Catalog, LEGS, Level};
use tidewire_places::PlaceKind;
use tidewire_places::duel::Captain;
use tidewire_play::run::{Run, TOUGHER_BY_PERCENT};
use tidewire_play::save::Progress;
use tidewire_play::voyage::{Expedition, Outing, short_seed};
use tidewire_view::audio::{PlaceSounds, Speaker};

use super::embark;
use crate::backdrop::Backdrop;
use crate::confirm::ask;
use crate::menu::{About, Menu, Style};
use crate::notices::Notice;
use crate::pages::{choose_navi, clock};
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

fn set_sail(world: &mut World) {
    let (catalog, quay, progress) =
        (&world.resource::<Game>().catalog, world.resource::<Quay>(), world.resource::<Progress>());
    let run = progress.navi(catalog).and_then(|navi| Run::new(catalog, &navi, quay.seed(), quay.hardship));
    world.resource_mut::<Route>().open(Page::Quay);
    world.resource_mut::<Route>().point(Page::Quay, 0);
    match run {
        Ok(run) => embark(Expedition::set_sail(run, &mut world.resource_mut())).apply(world),
        Err(cause) => world.resource_mut::<Notice>().say(format!("This voyage cannot begin: {cause}")),
    }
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
        && menu
            .add("Go on")
            .value(format!("Sea {} of {LEGS}", run.leg))
            .tell(|| tell_of_run(run, catalog))
            .picked()
    {
        commands.queue(embark(Expedition::resume(run.clone())));
    }
    let about = About::text(
        "Cross three seas with half a deck, and grow it from what you win. A defeat ends the voyage. \
         The chips, tempers, rigs and bonds that it earned stay yours.",
    );
    let tally = format!("{} sailed · {} won", log.sailed, log.won);
    if menu.add("Set sail").tell(|| about.noting(tally)).picked() {
        if progress.voyage.is_some() {
            let words = "A new voyage ends the one under way. What that has unlocked stays yours.";
            commands.queue(ask("Give up?", words, ["Keep my voyage", "Give it up, and set sail"], set_sail));
        } else {
            speaker.start(sounds.sail.clone());
            commands.queue(set_sail);
        }
    }
    let Some(navi) = choose_navi(&mut menu, &mut progress, catalog) else { return };
    let about = format!(
        "Each step gives enemies {TOUGHER_BY_PERCENT}% more HP, and rivals more skill. A win opens the next."
    );
    let steps =
        (0..=log.hardship).map(|it| (it, if it == 0 { "Fair seas".into() } else { format!("Step {it}") }));
    menu.add("Hardship").about(&about).dial(&mut quay.hardship, steps);
    let seed = quay.seed.map(|it| it.to_string());
    let about = "A seed names a voyage or a place: the same seed gives the same chart, islands and holds.";
    if menu.add("Seed").value(seed.as_deref().unwrap_or("By chance")).about(about).picked() {
        typing.ask(Purpose::Seed, &seed.unwrap_or_default(), &mut route);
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
    let mut seas: Vec<_> = catalog.seas.values().collect();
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
