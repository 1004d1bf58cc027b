//! Hosting and joining: the terms, and the score between battles.

use std::net::SocketAddr;

use bevy::prelude::*;
use tidewire_battle::{Dice, Game, Outcome};
use tidewire_content::Side;
use tidewire_play::modes::{Company, Match, Mode};
use tidewire_play::net::{Destination, Hosting, Link, LinkState, Reach, Relay, Role, Station};
use tidewire_play::replay::Challenge;
use tidewire_play::rollback::MAX_DELAY;
use tidewire_play::save::{Progress, Settings};
use tidewire_play::session::{Session, fresh_seed};
use tidewire_play::voyage::short_seed;
use tidewire_words::{retold, t};

use super::free::{loadout, opposition};
use super::lobby::{add_caller_row, relay_in_words};
use super::{result, variants};
use crate::Launch;
use crate::backdrop::Backdrop;
use crate::menu::{Menu, Style};
use crate::notices::Notice;
use crate::route::{Page, Pages, Route};
use crate::typing::{Purpose, Typing};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Terms(Match::new(Company::Versus), 3));
    app.page(Page::Online, online).page(Page::Score, score);
}

/// With the most battles that a versus match has.
#[derive(Resource)]
struct Terms(Match, u8);

fn online(
    (game, progress): (Res<Game>, Res<Progress>),
    (mut terms, mut settings, mut typing): (ResMut<Terms>, ResMut<Settings>, ResMut<Typing>),
    mut menu: ResMut<Menu>,
    mut route: ResMut<Route>,
    mut backdrop: ResMut<Backdrop>,
    mut commands: Commands,
) {
    let Terms(terms, best_of) = &mut *terms;
    menu.begin(t!("online"), Style::List);
    if menu.add(t!("online-host-a-match")).about(t!("online-waits-guest-terms")).picked() {
        commands.queue(|world: &mut World| host(false, world));
    }
    let about = t!("online-same-gun-duel");
    if menu.add(t!("online-host-gun-duel")).about(about).picked() {
        commands.queue(|world: &mut World| host(true, world));
    }
    let own = settings.relay.parse::<Relay>().ok();
    let (relay, mut internet) = (relay_in_words(own.as_ref().map(Relay::name)), settings.internet);
    let about = t!("online-network-contacts-nobody", relay);
    if menu.add(t!("online-host-on")).about(&about).switch(
        &mut internet,
        t!("online-this-network"),
        t!("online-internet"),
    ) {
        settings.internet = internet;
    }
    let ways = [
        (t!("online-join-a-match"), t!("online-asks-invite-code-or"), true),
        (t!("online-watch-a-match"), t!("online-asks-invite-code"), false),
    ];
    for (label, about, to_play) in ways {
        if menu.add(label).about(about).picked() {
            typing.ask(Purpose::Address { to_play }, &settings.address, &mut route);
        }
    }
    loadout("", &mut terms.players[0], &mut menu, &progress, &game.catalog);
    let (mut delay, about) = (settings.delay, t!("online-ticks-from-press"));
    if menu
        .add(t!("online-input-delay"))
        .about(about)
        .dial(&mut delay, (0..=MAX_DELAY).map(|it| (it, it.to_string())))
    {
        settings.delay = delay;
    }
    let sides = menu.add(t!("online-play")).about(t!("online-host-chooses-all"));
    sides.dial(&mut terms.company, variants("company", [Company::Versus, Company::Together]));
    if terms.company == Company::Versus {
        menu.add(t!("online-best-of"))
            .about(t!("online-drawn-battle-fought"))
            .dial(best_of, [1, 3, 5].map(|it| (it, it.to_string())));
    }
    opposition(terms, &mut menu, &game.catalog);
    if menu.add(t!("online-port")).value(settings.port.to_string()).about(t!("online-udp-port-host")).picked()
    {
        typing.ask(Purpose::Port, &settings.port.to_string(), &mut route);
    }
    let row = menu.add(t!("online-relay")).value(own.as_ref().map_or(t!("online-public"), Relay::name));
    if row.about(t!("online-relay-own-hosting")).picked() {
        typing.ask(Purpose::Relay, &settings.relay, &mut route);
    }
    let row = menu.add(t!("online-your-name")).value(if settings.name.is_empty() {
        t!("online-your-navis")
    } else {
        &settings.name
    });
    if row.about(t!("online-what-host-told")).picked() {
        typing.ask(Purpose::OwnName, &settings.name, &mut route);
    }
    backdrop.wanted = Some(Mode::Match(terms.clone()));
}

fn station(world: &World) -> Station {
    let (game, settings) = (world.resource::<Game>().clone(), world.resource::<Settings>());
    let navis = game.catalog.navi(&world.resource::<Terms>().0.players[0].navi).map(|it| it.name.clone());
    let name = Some(settings.name.clone()).filter(|it| !it.is_empty()).or(navis.ok()).unwrap_or_default();
    Station { game, name, delay: settings.delay, cpu: None }
}

fn host(is_duel: bool, world: &mut World) {
    let (Terms(terms, best_of), station) = (world.resource(), station(world));
    let address = SocketAddr::new(world.resource::<Launch>().hosts_at, world.resource::<Settings>().port);
    let hosting = Hosting::new(terms, *best_of, &station.game.catalog, world.resource(), fresh_seed());
    let seas: Vec<_> = station.game.catalog.seas.values().filter(|_| is_duel).collect();
    let sea = Dice::new(fresh_seed(), 0).pick(&seas);
    let duel = sea.map(|sea| Challenge::new(sea, &terms.players[0].navi, short_seed()));
    let settings = world.resource::<Settings>();
    let reach = if settings.internet { settings.far_reach() } else { Ok(Reach::ThisNetwork) };
    enter(
        hosting.and_then(|hosting| Link::host(station, address, Hosting { duel, reach: reach?, ..hosting })),
        world,
    );
}

pub(crate) fn join(destination: Destination, to_play: bool) -> impl Command<Out = ()> {
    move |world: &mut World| {
        let (Terms(terms, _), station) = (world.resource(), station(world));
        let entrant =
            to_play.then(|| terms.players[0].entrant(&station.game.catalog, world.resource(), fresh_seed()));
        enter(entrant.transpose().map(|entrant| Link::join(station, destination, entrant)), world);
    }
}

fn enter(link: Result<Link, String>, world: &mut World) {
    match link {
        Ok(link) => {
            world.insert_resource(link);
            world.resource_mut::<Route>().open(Page::Lobby);
        }
        Err(cause) => world.resource_mut::<Notice>().say(cause),
    }
}

fn score(
    mut link: If<ResMut<Link>>,
    session: Res<Session>,
    mut menu: ResMut<Menu>,
    mut route: ResMut<Route>,
) {
    let (series, outcome) = (link.series, session.battle().outcome().filter(|_| link.desync.is_none()));
    let is_spectator = matches!(link.role, Role::Spectator);
    let is_won = outcome.is_some_and(|it| session.is_won_by_a_person(it));
    let of_the = |battle, whole| t!(if series.is_over() { whole } else { battle });
    let title: String = match outcome {
        None => t!("online-match-stopped").into(),
        Some(Outcome::Draw) => t!("a-draw").into(),
        Some(Outcome::Red) if series.best_of.is_none() => t!("lane-cleared").into(),
        Some(_) if series.best_of.is_none() => t!("sunk").into(),
        Some(Outcome::Red) if is_spectator => of_the("score-red-battle", "score-red-match").into(),
        Some(_) if is_spectator => of_the("score-blue-battle", "score-blue-match").into(),
        Some(_) if is_won => of_the("score-won-battle", "score-won-match").into(),
        Some(_) => of_the("score-lost-battle", "score-lost-match").into(),
    };
    let winner = Side::BOTH.into_iter().find(|&side| outcome == Some(side.into()));
    menu.begin(
        title,
        Style::Result { is_won, shift: winner.map_or(0.0, |side| result::SHIFT * side.ahead() as f32) },
    );
    let [red, blue] = series.wins;
    let standing = series
        .best_of
        .map_or_else(|| result::summary(&session), |it| t!("score-standing", red, blue, most = it));
    let standing = t!("sentence", words = standing);
    menu.preface(match (&link.state, link.ready) {
        (LinkState::Ended(cause), _) if outcome.is_none() => retold(cause),
        (LinkState::Ended(cause), _) => standing + " " + &retold(cause),
        _ if is_spectator => standing + " " + t!("score-awaits-players"),
        (_, [true, _]) => standing + " " + t!("score-awaits-other"),
        (_, [_, true]) => standing + " " + t!("score-other-ready"),
        _ => standing,
    });
    let is_open = link.state == LinkState::Between && !link.ready[0];
    let next = if series.is_over() { t!("rematch") } else { t!("online-next-battle") };
    if !is_spectator && !link.has_ended() && menu.add(next).dim_if(!is_open).picked() {
        link.be_ready();
    }
    add_caller_row(Some(&link), &mut menu, &mut route);
    if menu.add(t!("leave-the-match")).picked() {
        route.close(Page::Lobby);
    }
}
