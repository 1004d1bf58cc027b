//! Online play through the whole game, against a game with no screens.

use bevy::prelude::*;
use tidewire_battle::{BattleId, Phase};
use tidewire_play::modes::Company;
use tidewire_play::net::{Link, LinkState};
use tidewire_play::save::Settings;
use tidewire_testkit::*;
use tidewire_view::{Puppet, Rig};

use super::player::Hand::Keys;
use super::unseen::Unseen;
use crate::support::ends::*;

impl Unseen {
    fn link(&self) -> Option<&Link> {
        self.app.world().get_resource()
    }

    /// From the page Online, on any free port.
    pub fn host(&mut self) -> std::net::SocketAddr {
        self.app.world_mut().resource_mut::<Settings>().port = 0;
        self.choose(Keys, &["Host a match"]);
        self.wait_to_read("Copy the invite code");
        self.link().unwrap().address().unwrap()
    }

    pub fn play_with(&mut self, other: &mut End, what: &str, is_met: impl Fn(&mut Self) -> bool) {
        for _ in 0..20_000 {
            if is_met(self) {
                return;
            }
            self.ticks(1);
            other.turn();
        }
        panic!("never saw {what}: {:?}, {}", other.link.state, self.words());
    }
}

#[test]
fn a_host_listens_only_while_it_hosts_and_plays_a_match_with_the_guests_hoist_hidden() {
    let folder = folder_of(&[(FRAIL_WICK.0, FRAIL_WICK.1.as_bytes())]);
    let game = &mut Unseen::in_cabin(&folder);
    game.choose(Keys, &["Online"]);
    assert!(game.link().is_none());
    let address = game.host();
    assert!(game.words().contains(&format!("a guest can call {address}")));

    let guest = &mut End::join(station(&[FRAIL_WICK, KNIGHT, LANCE]), address, Some("knight"));
    game.play_with(guest, "the caller", |it| it.page() == "Caller");
    let LinkState::Knocking(Some(words)) = &guest.link.state else { panic!("{:?}", guest.link.state) };
    assert!(game.words().contains("«Tester» asks to play") && game.words().contains(&words.to_uppercase()));
    game.choose(Keys, &["Let them in"]);
    game.play_with(guest, "the numbers", |it| it.words().contains("640 HP"));
    game.choose(Keys, &["Accept"]);
    for score in ["Red 0, blue 1", "Red 0, blue 2"] {
        let has_hoisted = |it: &mut Unseen| it.session().battle().hoisted(BattleId(1)).next().is_some();
        game.play_with(guest, "the draw", |it| it.page() == "Battle" && it.session().battle().tick() > 60);
        assert_eq!(game.all::<(&Puppet, &Rig)>().len(), 2, "the missing model has a stand-in");
        game.press(KeyCode::Space);
        game.play_with(guest, "a hoist", |it| {
            has_hoisted(it) && it.session().battle().round().phase == Phase::Fight
        });
        let words = game.words();
        let own: Vec<_> = game.session().battle().hoisted(BattleId(0)).collect();
        assert!(
            own.is_empty()
                && !BUILT_IN.chips.values().any(|chip| words.contains(&chip.name))
                && !words.contains("Lance"),
            "{words}"
        );
        assert!(["Ping", "Rollbacks", "Delay 2"].iter().all(|it| words.contains(it)), "{words}");
        game.play_with(guest, score, |it| it.page() == "Score" && it.words().contains(score));
        run_until(std::slice::from_mut(guest), all_at(LinkState::Between));
        if !guest.link.series.is_over() {
            guest.link.be_ready();
            game.choose(Keys, &["Next battle"]);
        }
    }
    assert!(game.words().contains("You lose the match") && game.words().contains("Rematch"));
    game.choose(Keys, &["Leave the match"]);
    assert!(game.page() == "Online" && game.link().is_none());
    run_until(std::slice::from_mut(guest), |ends| ends[0].cause() == Some("The host has left."));
    assert_eq!(tidewire_play::replay::ReplayFolder::in_data(folder.path()).reels().len(), 2);
}

#[test]
fn a_guest_types_a_code_plays_blue_and_is_told_when_the_host_leaves() {
    let folder = folder_of(&[]);
    let (game, mut host) = (&mut Unseen::in_cabin(&folder), End::host(station(&[]), Company::Versus));
    game.choose(Keys, &["Online", "Join a match"]);
    game.type_in("1.2.3\n");
    assert!(game.page() == "Typing" && game.words().contains("An address looks like"));
    game.back(Keys);
    game.choose(Keys, &["Join a match"]);
    run_until(std::slice::from_mut(&mut host), |ends| ends[0].link.invite.is_some());
    game.type_in(&format!("{}\n", host.link.invite.as_ref().unwrap()));
    assert_eq!(game.app.world().resource::<Settings>().address, "");
    game.play_with(&mut host, "the draw", |it| it.page() == "Battle" && it.session().battle().tick() > 60);
    game.press(KeyCode::Space);
    game.play_with(&mut host, "the fight", |it| it.session().battle().round().phase == Phase::Fight);
    game.press(KeyCode::ArrowUp);
    game.play_with(&mut host, "blue step", |it| it.session().battle().at(1) == 5);
    game.press(KeyCode::Escape);
    let paused_at = game.session().battle().tick();
    game.play_with(&mut host, "it go on", |it| it.session().battle().tick() > paused_at + 30);
    drop(host);
    game.wait_for("the end", |it| it.page() == "Score" && it.words().contains("The host has left."));
}

#[test]
fn a_duels_replay_is_listed_paused_and_sought_by_turns() {
    let golden = std::fs::read(format!("{ROOT}/tests/replays/3/shallows.replay")).unwrap();
    let folder = folder_of(&[("replays/duel.replay", &golden)]);
    let game = &mut Unseen::in_cabin(&folder);
    game.choose(Keys, &["Replays"]);
    game.wait_for("its verdict", |it| it.value("duel").ends_with("won"));
    game.choose(Keys, &["duel", "Watch"]);
    let reached = |it: &Unseen| match &it.app.world().resource::<tidewire_play::voyage::Expedition>().place {
        Some(tidewire_places::Place::Duel(duel)) => (duel.scene.turn, duel.ticks.len()),
        _ => panic!("no duel"),
    };
    game.ticks(30);
    game.press(KeyCode::KeyZ);
    let paused = reached(game);
    game.ticks(30);
    assert!(paused.1 > 0 && reached(game) == paused);
    for (key, turn) in [(KeyCode::ArrowRight, 1), (KeyCode::ArrowRight, 2), (KeyCode::ArrowLeft, 1)] {
        game.press(key);
        assert_eq!(reached(game).0, turn);
    }
    game.press(KeyCode::KeyZ);
    while game.page() == "Place" {
        game.press(KeyCode::ArrowRight);
    }
    assert!(game.words().contains(" wins") && game.words().contains("Watch again"), "{}", game.words());
}
