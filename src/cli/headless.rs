//! An online match with no window, played by a pilot or watched.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::Args;
use serde::Serialize;
use tidewire_battle::Outcome;
use tidewire_content::{Catalog, Side, complain, printable};
use tidewire_places::Place;
use tidewire_places::duel::Phase;
use tidewire_play::net::{Link, LinkState, Role};
use tidewire_play::replay::ReplayFolder;
use tidewire_play::session::{Latches, Session};
use tidewire_play::voyage::Expedition;

use super::{Failure, say, say_json};

const NAP: Duration = Duration::from_millis(2);
const DUEL_TICKS_A_NAP: u32 = 8;

#[derive(Args)]
pub struct Headless {
    /// Accepts whatever the other player brings that this game has no files for
    #[arg(long, requires = "headless")]
    accept: bool,
    /// How many matches to play, rematches included [default: 1, or for a spectator all]
    #[arg(long, value_name = "N", requires = "headless", value_parser = clap::value_parser!(u32).range(1..))]
    matches: Option<u32>,
    /// Prints one JSON value
    #[arg(long, requires = "headless")]
    json: bool,
}

#[derive(Default, Serialize)]
struct Summary {
    battles: Vec<Fought>,
    /// Red's and blue's wins in each match that was finished.
    matches: Vec<[u8; 2]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    duels: Vec<Duelled>,
    error: Option<String>,
}

#[derive(Serialize)]
struct Duelled {
    seed: u64,
    turns: u16,
    outcome: Outcome,
    /// What red's crew and blue's have left.
    hp: [u16; 2],
    checksum: String,
}

#[derive(Serialize)]
struct Fought {
    seed: u64,
    ticks: u32,
    outcome: Option<Outcome>,
    checksum: String,
    rollbacks: u32,
    deepest_rollback: u32,
    ping: Option<u32>,
    relayed: Option<bool>,
    replay: Option<PathBuf>,
}

impl Headless {
    pub(super) fn play(
        &self,
        mut link: Link,
        catalog: &Catalog,
        shelf: Option<ReplayFolder>,
    ) -> Result<(), Failure> {
        let mut summary = Summary::default();
        let mut session = None;
        summary.error = self.play_unseen(&mut link, &mut session, (shelf.as_ref(), catalog), &mut summary)?;
        link.leave();
        if self.json {
            say_json(&summary)?;
        }
        summary.error.map_or(Ok(()), |error| Err(Failure::Failed(error)))
    }

    /// Gives what cut the match short.
    fn play_unseen(
        &self,
        link: &mut Link,
        session: &mut Option<Session>,
        (shelf, catalog): (Option<&ReplayFolder>, &Catalog),
        summary: &mut Summary,
    ) -> Result<Option<String>, Failure> {
        let is_spectator = matches!(link.role, Role::Spectator);
        let wanted = self.matches.unwrap_or(if is_spectator { u32::MAX } else { 1 }) as usize;
        let (mut last, mut latches) = (Instant::now(), Latches::default());
        let (mut duel, mut told) = (None, None);
        loop {
            let now = Instant::now();
            if let Some(session) = session {
                session.advance(now - last, &mut latches);
                session.skip_to(session.tape.last_tick());
                if let Some(error) = shelf.and_then(|it| session.record(it).err()) {
                    warn(error);
                }
            }
            last = now;
            let was_settled = link.is_settled();
            let begun = link.poll(session.as_mut());
            let news = match (&link.role, &link.invite, &link.state) {
                (Role::Host(_), Some(invite), LinkState::Waiting) => Some(format!("Invite: {invite}")),
                (_, _, LinkState::Knocking(Some(words))) => Some(format!("Check words: {words}")),
                _ => None,
            };
            if let Some(news) = news.filter(|_| told.is_none()) {
                complain(told.insert(news));
            }
            if let Some(session) = session.as_mut().filter(|_| link.is_settled() && !was_settled) {
                self.report(link, session, shelf, summary)?;
            }
            if begun.is_some() {
                *session = begun;
            }
            duel = link.take_duel().or(duel);
            if let Some(duel) = duel.as_mut().filter(|_| link.state == LinkState::Fighting) {
                self.play_duel(link, duel, summary)?;
                if let Some(error) = shelf.and_then(|it| duel.record(it, catalog).err()) {
                    warn(error);
                }
            }
            let last_duel = duel.as_ref().map(|it| it.run.seed).filter(|_| link.desync.is_none());
            let is_after_a_duel = summary.duels.last().is_some_and(|it| Some(it.seed) == last_duel);
            match &link.state {
                _ if summary.matches.len() == wanted => return Ok(None),
                LinkState::Waiting if link.turned_away.is_some() => return Ok(link.turned_away.take()),
                LinkState::Asking(foreign) => {
                    for content in foreign {
                        let line = format!(
                            "The other player brings the {} {}: {}",
                            content.kind.name(),
                            content.name,
                            content.numbers
                        );
                        complain(printable(&line));
                    }
                    if self.accept {
                        link.accept();
                    } else {
                        complain("Give --accept to play with that.");
                        link.decline();
                    }
                }
                LinkState::Between => link.be_ready(),
                LinkState::Ended(_)
                    if self.matches.is_none()
                        && (link.is_settled() && link.series.is_over() || is_after_a_duel) =>
                {
                    return Ok(None);
                }
                LinkState::Ended(cause) => {
                    let evidence = link.desync.and(session.as_mut()).zip(shelf);
                    let kept = evidence.map(|(session, shelf)| session.keep_as_evidence(cause, shelf));
                    return Ok(Some(kept.unwrap_or(cause.clone())));
                }
                _ => {}
            }
            std::thread::sleep(NAP);
        }
    }

    /// A few ticks, since nobody here watches them.
    fn play_duel(
        &self,
        link: &mut Link,
        trip: &mut Expedition,
        summary: &mut Summary,
    ) -> Result<(), Failure> {
        let Some(Place::Duel(duel)) = &mut trip.place else { return Ok(()) };
        for _ in 0..DUEL_TICKS_A_NAP {
            duel.step(Default::default());
        }
        link.carry(duel);
        let (Phase::Over(winner), LinkState::Between) = (duel.phase, &link.state) else { return Ok(()) };
        let (outcome, turns) = (winner.map_or(Outcome::Draw, Outcome::from), duel.scene.turn);
        summary.matches.push(Side::BOTH.map(|side| u8::from(winner == Some(side))));
        summary.duels.push(Duelled {
            seed: duel.seed,
            turns,
            outcome,
            hp: Side::BOTH.map(|side| duel.scene.hp(side)),
            checksum: format!("{:08x}", duel.digest()),
        });
        if self.json {
            return Ok(());
        }
        say(format_args!("duel: {} after {turns} turns", super::result_in_words(Some(outcome))))
    }

    fn report(
        &self,
        link: &Link,
        session: &mut Session,
        shelf: Option<&ReplayFolder>,
        summary: &mut Summary,
    ) -> Result<(), Failure> {
        let replay = shelf.and_then(|shelf| session.end_recording(shelf).ok());
        let (battle, rollback, series) = (session.battle(), session.rollback.as_ref(), link.series);
        let fought = Fought {
            seed: session.plan.setup.seed,
            ticks: battle.tick(),
            outcome: battle.outcome(),
            checksum: format!("{:016x}", battle.checksum()),
            rollbacks: rollback.map_or(0, |it| it.rollbacks),
            deepest_rollback: rollback.map_or(0, |it| it.deepest),
            ping: rollback.and(link.path).map(|it| it.0),
            relayed: link.path.map(|it| it.1),
            replay,
        };
        if !self.json {
            let Fought { ticks, checksum, rollbacks, outcome, .. } = &fought;
            let (result, [red, blue]) = (super::result_in_words(*outcome), series.wins);
            say(format_args!(
                "battle {}: {result} after {ticks} ticks, {rollbacks} rollbacks, checksum {checksum}",
                series.fought
            ))?;
            series.is_over().then(|| say(format_args!("match over: red {red}, blue {blue}"))).transpose()?;
        }
        summary.matches.extend(series.is_over().then_some(series.wins));
        summary.battles.push(fought);
        Ok(())
    }
}

fn warn(warning: String) {
    complain(format_args!("warning: {}", printable(&warning)));
}
