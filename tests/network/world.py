"""A small internet in network namespaces, with no way out: a relay, and two homes behind routers."""

import contextlib
import os
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path

RELAY = "198.51.100.1"
HOMES = {"a": 1, "b": 2}
RELAY_CONFIG = """
enable_quic_addr_discovery = true
enable_metrics = false
http_bind_addr = "0.0.0.0:80"
[tls]
cert_mode = "Manual"
manual_cert_path = "relay.pem"
manual_key_path = "relay.key"
"""


class World:
    def __init__(self, name: str, folder: Path) -> None:
        self.prefix, self.folder = f"tidewire-{os.getpid()}-{name}", folder
        self.spaces: list[str] = []
        self.running: list[subprocess.Popen[str]] = []

    def run(self, host: str, line: str) -> None:
        subprocess.run(["ip", "netns", "exec", f"{self.prefix}-{host}", "sh", "-ec", line], check=True)

    def start(self, host: str, *command: str | Path) -> subprocess.Popen[str]:
        process = subprocess.Popen(
            ["ip", "netns", "exec", f"{self.prefix}-{host}", *command],
            cwd=self.folder,
            env=os.environ | {"SSL_CERT_FILE": str(self.folder / "authority.pem")},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        self.running.append(process)
        return process

    def add(self, host: str) -> None:
        subprocess.run(["ip", "netns", "add", f"{self.prefix}-{host}"], check=True)
        self.spaces.append(f"{self.prefix}-{host}")
        self.run(host, "ip link set dev lo up; sysctl -qw net.ipv6.conf.default.disable_ipv6=1")

    def wire(self, host: str, port: str, other: str, others_port: str) -> None:
        self.run(
            host, f"ip link add name {port} type veth peer name {others_port} netns {self.prefix}-{other}"
        )
        self.run(host, f"ip link set dev {port} up")
        self.run(other, f"ip link set dev {others_port} up")

    def add_home(self, home: str, defeats_punching: bool) -> None:
        """Its router lets in only answers. One that defeats punching gives each flow a port by chance."""
        number, router = HOMES[home], f"router-{home}"
        self.add(home)
        self.add(router)
        self.wire(router, "wan", "relay", f"to-{home}")
        self.wire(router, "lan", home, "eth0")
        self.run("relay", f"ip link set dev to-{home} master internet")
        self.run(home, f"ip addr add 10.0.{number}.2/24 dev eth0; ip route add default via 10.0.{number}.1")
        masquerade = "masquerade fully-random" if defeats_punching else "masquerade"
        self.run(
            router,
            f"""ip addr add 10.0.{number}.1/24 dev lan; ip addr add 198.51.100.1{number}/24 dev wan
            sysctl -qw net.ipv4.ip_forward=1
            nft 'table ip home {{
                chain out {{ type nat hook postrouting priority 100; oifname "wan" {masquerade}; }}
                chain own {{ type filter hook input priority 0; iifname "wan" drop; }}
                chain through {{ type filter hook forward priority 0; iifname "wan" ct state new drop; }}
            }}'""",
        )

    def start_relay(self, program: Path) -> None:
        key = "-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2"
        self.run(
            "relay",
            f"""cd {self.folder}; exec 2>/dev/null
            openssl req -x509 {key} -subj /CN=authority -keyout authority.key -out authority.pem
            openssl req -x509 {key} -subj /CN=relay -keyout relay.key -out relay.pem \\
                -CA authority.pem -CAkey authority.key \\
                -addext subjectAltName=IP:{RELAY} -addext basicConstraints=CA:FALSE""",
        )
        (self.folder / "relay.toml").write_text(RELAY_CONFIG)
        self.start("relay", "sh", "-c", f"exec {program} --config-path relay.toml >relay.log 2>&1")
        time.sleep(0.5)


@contextlib.contextmanager
def world(name: str, folder: Path, relay: Path, defeats_punching: bool) -> Iterator[World]:
    it = World(name, folder)
    try:
        it.add("relay")
        it.run("relay", "ip link add name internet type bridge; ip link set dev internet up")
        it.run("relay", f"ip addr add {RELAY}/24 dev internet")
        for home in HOMES:
            it.add_home(home, defeats_punching)
        it.start_relay(relay)
        yield it
    finally:
        for process in it.running:
            process.kill()
        for space in it.spaces:
            subprocess.run(["ip", "netns", "delete", space], check=False)
