//! Real processes that host and join on loopback.

use std::io::{BufRead, BufReader, Read};
use std::net::SocketAddr;
use std::process::{Child, Stdio};

use libtest_mimic::Trial;
use serde_json::Value;
use tempfile::TempDir;

use crate::commands::{Ran, folder, run};
use crate::relay::Relay;
use crate::tidewire_with;

pub fn trials() -> Vec<Trial> {
    let long = crate::trials![whole_matches_at_full_hp_over_a_bad_connection];
    let mut trials = crate::trials![
        two_processes_and_a_spectator_agree_over_a_bad_connection,
        a_script_must_accept_a_stranger_and_a_port_in_use_is_explained,
        a_guest_whose_host_is_killed_says_so,
        a_pasted_code_joins_and_a_mistyped_one_is_refused,
        two_processes_fight_gun_duels_over_a_bad_connection,
    ];
    trials.extend(long.into_iter().map(|trial| trial.with_ignored_flag(true)));
    trials
}

const FRAIL: (&str, &str) = ("frail.navi.ron", r#"(extends: "wick", name: "Frail", hp: 60)"#);

/// With a data folder of its own. It does not outlive its test.
struct Player(Child, TempDir);

impl Player {
    fn start(files: &[(&str, &str)], line: &str) -> Self {
        let data = folder(files);
        let mut command = tidewire_with(data.path());
        command.args(line.split_whitespace()).args(["--headless", "--json"]);
        Self(command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap(), data)
    }

    /// On IPv6, so that a guest who calls a `Relay` on IPv4 can find no way round it.
    fn host(files: &[(&str, &str)], flags: &str) -> (Self, SocketAddr) {
        let mut host = Self::start(files, &format!("host --bind ::1 --port 0 --cpu {flags}"));
        let address = host.line_after("Hosting at ").parse().unwrap();
        (host, address)
    }

    /// Reads no further.
    fn line_after(&mut self, start: &str) -> String {
        let mut lines = BufReader::with_capacity(1, self.0.stderr.as_mut().unwrap()).lines();
        lines.find_map(|line| Some(line.unwrap().strip_prefix(start)?.into())).expect(start)
    }

    fn finish(&mut self) -> Ran {
        let (mut out, mut err) = Default::default();
        self.0.stdout.take().unwrap().read_to_string(&mut out).unwrap();
        self.0.stderr.take().unwrap().read_to_string(&mut err).unwrap();
        Ran { code: self.0.wait().unwrap().code().unwrap(), out, err }
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

fn agree_over_a_bad_connection(hosts_flags: &str, guests_flags: &str) {
    let (host, address) = Player::host(&[FRAIL], hosts_flags);
    let relays = [Relay::to(address), Relay::to(address)];
    let spectator = Player::start(&[], &format!("join {} --spectate", relays[1].address));
    let guest =
        Player::start(&[FRAIL], &format!("join {} --cpu --name Marigold {guests_flags}", relays[0].address));
    let mut players = [guest, host, spectator];
    let summaries = players.each_mut().map(|player| {
        let ran = player.finish();
        assert_eq!(ran.code, 0, "{}", ran.err);
        ran.json()
    });
    let each = |summary: &Value, field: &str| {
        summary["battles"].as_array().unwrap().iter().map(|battle| battle[field].clone()).collect::<Vec<_>>()
    };
    for (summary, player) in summaries.iter().zip(&players) {
        assert_eq!(each(summary, "checksum"), each(&summaries[0], "checksum"));
        for (replay, checksum) in each(summary, "replay").iter().zip(each(summary, "checksum")) {
            let file = std::path::Path::new(replay.as_str().unwrap()).file_name().unwrap();
            let verdict = run(&player.1, &format!("replay replays/{} --verify --json", file.display()));
            assert_eq!((verdict.code, &verdict.json()["checksum"]), (0, &checksum));
        }
    }
    let [traffic, _] = relays.map(Relay::close);
    let seen = String::from_utf8_lossy(&traffic.bytes).to_lowercase();
    println!(
        "{} packets, {} lost\nguest {}\nhost {}",
        traffic.packets, traffic.lost, summaries[0], summaries[1]
    );
    assert!(seen.len() > 10_000 && !["marigold", "frail", "cutlass"].iter().any(|it| seen.contains(it)));
    assert!(traffic.lost > 0 && traffic.overtaken > 0);
    assert!(summaries[..2].iter().flat_map(|it| each(it, "rollbacks")).any(|it| it.as_u64() > Some(0)));
    assert!(each(&summaries[0], "ping").iter().all(|ping| ping.as_u64() >= Some(100)));
}

fn two_processes_and_a_spectator_agree_over_a_bad_connection() {
    agree_over_a_bad_connection("--navi frail --delay 0 --seed 1 --level hard", "--navi frail --delay 3");
}

fn whole_matches_at_full_hp_over_a_bad_connection() {
    std::thread::scope(|scope| {
        for (host, guest) in [
            ("--delay 1 --seed 1 --matches 2", "--navi egret --delay 4 --matches 2"),
            ("--delay 8 --seed 20 --stage squall --deck lucky", "--deck lucky --temper fiery --delay 0"),
            ("--delay 2 --seed 40 --coop --encounter duel", "--navi egret --delay 5"),
        ] {
            scope.spawn(move || agree_over_a_bad_connection(host, guest));
        }
    });
}

fn a_script_must_accept_a_stranger_and_a_port_in_use_is_explained() {
    let (mut host, address) = Player::host(&[], "");
    let second = Player::start(&[], &format!("host --cpu --bind ::1 --port {}", address.port())).finish();
    assert!(second.code == 1 && second.err.contains("is in use"), "{}", second.err);
    let guest = Player::start(&[FRAIL], &format!("join {address} --cpu --navi frail")).finish();
    assert_eq!((guest.code, &guest.json()["error"]), (1, &"The host did not accept Frail.".into()));
    let host = host.finish();
    assert!(host.code == 1 && host.err.contains("60 HP") && host.err.contains("--accept"), "{}", host.err);
}

fn a_guest_whose_host_is_killed_says_so() {
    let (mut host, address) = Player::host(&[], "--accept");
    let mut guest = Player::start(&[FRAIL], &format!("join {address} --cpu --navi frail"));
    // The host has heard from the guest, and so has answered it, once it tells of the stranger.
    host.line_after("The other player brings");
    drop(host);
    let guest = guest.finish();
    assert!(guest.code == 1 && guest.err.contains("The host no longer answers"), "{}", guest.err);
}

fn two_processes_fight_gun_duels_over_a_bad_connection() {
    let (host, address) = Player::host(&[], "--duel --seed 3 --level hard --matches 2");
    // Long enough for the guest to call again, with turns under way.
    let relay = Relay::with_gap(address, std::time::Duration::from_secs(5));
    let mut player = Player::start(&[], &format!("join {} --cpu --navi morse --matches 2", relay.address));
    let (guest, host) = (player.finish(), { host }.finish());
    assert_eq!((guest.code, host.code, &guest.out), (0, 0, &host.out), "{}{}", guest.err, host.err);
    assert!(host.json()["duels"][1]["turns"].as_u64() > Some(3) && relay.close().lost > 0);
    let verdict = run(&player.1, "replay replays/000002-Gun-duel-Wick-vs-Morse.replay --verify --json");
    assert_eq!((verdict.code, &verdict.json()["checksum"]), (0, &host.json()["duels"][1]["checksum"]));
}

fn a_pasted_code_joins_and_a_mistyped_one_is_refused() {
    let (mut host, _) = Player::host(&[FRAIL], "--navi frail --best-of 1 --level hard");
    let code = host.line_after("Invite: ");
    let cut = Player::start(&[], &format!("join {} --cpu", &code[..70])).finish();
    assert!(cut.code == 2 && cut.err.contains("cut short or mistyped"), "{}", cut.err);
    let guest =
        Player::start(&[FRAIL], &format!("join {} {} --cpu --navi frail", &code[..50], &code[50..])).finish();
    let checksums =
        [guest, host.finish()].map(|it| it.json()["battles"][0]["checksum"].as_str().unwrap().to_owned());
    assert_eq!(checksums[0], checksums[1]);
}
