//! A bad connection on loopback: 150 ms there and back, give or take 50, and 5% of packets lost.

use std::collections::BTreeMap;
use std::net::{Ipv4Addr, SocketAddr, UdpSocket};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use rand::{RngExt, SeedableRng};

pub struct Relay {
    pub address: SocketAddr,
    is_closed: Arc<AtomicBool>,
    worker: JoinHandle<Traffic>,
}

#[derive(Debug, Default)]
pub struct Traffic {
    pub packets: u32,
    pub lost: u32,
    pub overtaken: u32,
    /// All that passed.
    pub bytes: Vec<u8>,
}

impl Relay {
    pub fn to(host: SocketAddr) -> Self {
        Self::with_gap(host, Duration::ZERO)
    }

    /// Soon after the games have met, nothing passes for this long.
    pub fn with_gap(host: SocketAddr, gap: Duration) -> Self {
        let (socket, is_closed) = (UdpSocket::bind((Ipv4Addr::LOCALHOST, 0)).unwrap(), Arc::default());
        socket.set_nonblocking(true).unwrap();
        let (address, closed) = (socket.local_addr().unwrap(), Arc::clone(&is_closed));
        Self { address, is_closed, worker: std::thread::spawn(move || carry(&socket, host, gap, &closed)) }
    }

    pub fn close(self) -> Traffic {
        self.is_closed.store(true, Ordering::Relaxed);
        self.worker.join().unwrap()
    }
}

/// Each of the caller's sockets gets one of its own toward the host, as behind a router.
fn carry(front: &UdpSocket, host: SocketAddr, gap: Duration, is_closed: &AtomicBool) -> Traffic {
    let (mut chance, mut traffic) = (rand_chacha::ChaCha8Rng::seed_from_u64(1), Traffic::default());
    let (mut backs, mut under_way) = (BTreeMap::<SocketAddr, UdpSocket>::new(), BTreeMap::new());
    let (mut newest, mut bytes, mut gap_began) = ([0; 2], [0; 2048], None);
    while !is_closed.load(Ordering::Relaxed) {
        let mut heard = Vec::new();
        while let Ok((length, caller)) = front.recv_from(&mut bytes) {
            let back = backs.entry(caller).or_insert_with(|| UdpSocket::bind((host.ip(), 0)).unwrap());
            back.set_nonblocking(true).unwrap();
            heard.push((caller, true, bytes[..length].to_vec()));
        }
        for (&caller, back) in &backs {
            while let Ok(length) = back.recv(&mut bytes) {
                heard.push((caller, false, bytes[..length].to_vec()));
            }
        }
        for packet in heard {
            traffic.packets += 1;
            traffic.bytes.extend(&packet.2);
            let due = Instant::now() + Duration::from_millis(chance.random_range(50..=100));
            let is_in_gap =
                traffic.packets > 100 && gap_began.get_or_insert_with(Instant::now).elapsed() < gap;
            if chance.random_ratio(5, 100) || is_in_gap {
                traffic.lost += 1;
            } else {
                under_way.insert((due, traffic.packets), packet);
            }
        }
        while let Some(next) = under_way.first_entry().filter(|it| it.key().0 <= Instant::now()) {
            let ((_, number), (caller, is_to_host, bytes)) = next.remove_entry();
            let newest = &mut newest[usize::from(is_to_host)];
            traffic.overtaken += u32::from(number < *newest);
            *newest = number.max(*newest);
            _ = if is_to_host { backs[&caller].send_to(&bytes, host) } else { front.send_to(&bytes, caller) };
        }
        std::thread::sleep(Duration::from_millis(1));
    }
    traffic
}
