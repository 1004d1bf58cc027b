"""Online matches between test hosts: `scripts/test-network [TRIAL...]`."""

import json
import subprocess
import sys
import tempfile
import time
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from .world import RELAY, World, world

GAME, RELAY_PROGRAM = (Path(it).resolve() for it in sys.argv[1:3])
NAME = "Captain Marigold"
Player = subprocess.Popen[str]


def play(net: World, home: str, *words: str) -> Player:
    data = tempfile.mkdtemp(dir=net.folder)
    return net.start(home, GAME, "--data", data, *words, "--headless", "--cpu", "--json", "--name", NAME)


def host(net: World, home: str, *flags: str) -> tuple[Player, str]:
    player = play(net, home, "host", "--best-of", "1", "--seed", "1", *flags)
    assert player.stderr
    lines = [player.stderr.readline() for _ in range(2)]
    assert lines[1].startswith("Invite: "), lines
    return player, lines[1].split()[1]


def meet(net: World) -> list[Player]:
    first, code = host(net, "a", "--relay", f"https://{RELAY}")
    return [first, play(net, "b", "join", code, "--navi", "egret")]


def agreed(players: list[Player]) -> dict[str, Any]:
    outputs = [it.communicate(timeout=300) for it in players]
    assert all(it.returncode == 0 for it in players), outputs
    battles: list[dict[str, Any]] = [json.loads(out)["battles"][0] for out, _ in outputs]
    assert battles[0]["checksum"] == battles[1]["checksum"], battles
    return {key: battles[1][key] for key in ("ticks", "ping", "rollbacks", "relayed")}


def captured(net: World) -> dict[str, Any]:
    """A match, with all that the guest's router carries searched for names and decks."""
    capture = net.start("router-b", "tcpdump", "-i", "wan", "-U", "-Z", "root", "-w", "wan.pcap")
    time.sleep(0.5)
    battle = agreed(meet(net))
    capture.terminate()
    capture.wait()
    traffic = (net.folder / "wan.pcap").read_bytes().lower()
    assert len(traffic) > 100_000
    assert not [it for it in (NAME.lower(), "egret", "cutlass", "harpoon") if it.encode() in traffic]
    return battle


def direct(net: World) -> dict[str, Any]:
    battle = captured(net)
    assert battle["relayed"] is False, battle
    return battle


def relayed(net: World) -> dict[str, Any]:
    battle = captured(net)
    assert battle["relayed"] is True, battle
    return battle


def in_mid_match(players: list[Player], mishap: Callable[[], None]) -> dict[str, Any]:
    time.sleep(8)
    assert all(it.poll() is None for it in players)
    mishap()
    start = time.monotonic()
    battle = agreed(players)
    return battle | {"seconds_lost": round(time.monotonic() - start + 8 - battle["ticks"] / 60)}


def move(net: World, home: str, number: int) -> None:
    """Both its own address and its router's."""
    net.run(f"router-{home}", f"ip addr flush dev wan; ip addr add 198.51.100.2{number}/24 dev wan")
    net.run(home, f"ip addr flush dev eth0; ip addr add 10.0.{number}.77/24 dev eth0")
    net.run(home, f"ip route add default via 10.0.{number}.1")


def guest_moves(net: World) -> dict[str, Any]:
    return in_mid_match(meet(net), lambda: move(net, "b", 2))


def host_moves(net: World) -> dict[str, Any]:
    return in_mid_match(meet(net), lambda: move(net, "a", 1))


def drop(net: World) -> None:
    net.run("relay", "ip link set dev to-b nomaster")
    time.sleep(30)
    net.run("relay", "ip link set dev to-b master internet")


def drops_for_30_seconds(net: World) -> dict[str, Any]:
    return in_mid_match(meet(net), lambda: drop(net))


def meet_with_no_relay(net: World) -> list[Player]:
    first, code = host(net, "relay")
    return [first, play(net, "b", "join", code, "--navi", "egret")]


def drops_with_no_relay(net: World) -> dict[str, Any]:
    return in_mid_match(meet_with_no_relay(net), lambda: drop(net))


def moves_with_no_relay(net: World) -> dict[str, Any]:
    return in_mid_match(meet_with_no_relay(net), lambda: move(net, "b", 2))


def strangers(net: World) -> dict[str, Any]:
    """A headless host is called from another machine, by its address."""

    def call(home: str) -> str:
        return play(net, home, "join", RELAY).communicate(timeout=60)[1]

    first, _ = host(net, "relay")
    assert "only those who have its invite code" in call("a")
    assert first.poll() is None
    first.kill()
    first.wait()
    return agreed([host(net, "relay", "--open")[0], play(net, "b", "join", RELAY)])


def stale_code(net: World) -> dict[str, Any]:
    first, code = host(net, "a", "--relay", f"https://{RELAY}")
    first.kill()
    refusal = play(net, "b", "join", code).communicate(timeout=60)[1]
    assert "only while the lobby that made it is open" in refusal, refusal
    return {"refusal": refusal.strip()}


def this_network_calls_nobody(net: World) -> dict[str, Any]:
    capture = net.start("router-a", "tcpdump", "-i", "lan", "-U", "-Z", "root", "-w", "lan.pcap", "ip")
    time.sleep(0.5)
    host(net, "a")
    time.sleep(5)
    capture.terminate()
    assert "\n0 packets captured" in capture.communicate()[1]
    return {}


TRIALS = [
    *(direct, relayed, guest_moves, host_moves, drops_for_30_seconds),
    *(drops_with_no_relay, moves_with_no_relay, strangers, stale_code, this_network_calls_nobody),
]


def passes(trial: Callable[[World], dict[str, Any]]) -> bool:
    try:
        with (
            tempfile.TemporaryDirectory() as folder,
            world(trial.__name__, Path(folder), RELAY_PROGRAM, trial is relayed) as net,
        ):
            print(f"ok     {trial.__name__} {trial(net)}", flush=True)
    except (AssertionError, subprocess.SubprocessError):
        print(f"FAILED {trial.__name__}\n{traceback.format_exc()}", flush=True)
        return False
    return True


names = {it.__name__: it for it in TRIALS}
chosen = [names[it] for it in sys.argv[3:]] or TRIALS
with ThreadPoolExecutor(len(chosen)) as pool:
    sys.exit(not all(list(pool.map(passes, chosen))))
