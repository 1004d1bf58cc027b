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
}

impl Relay {
    /// For one caller.
    pub fn to(host: SocketAddr) -> Self {
        let (socket, is_closed) = (UdpSocket::bind((Ipv4Addr::LOCALHOST, 0)).unwrap(), Arc::default());
        socket.set_nonblocking(true).unwrap();
        let (address, closed) = (socket.local_addr().unwrap(), Arc::clone(&is_closed));
        Self { address, is_closed, worker: std::thread::spawn(move || carry(&socket, host, &closed)) }
    }

    pub fn close(self) -> Traffic {
        self.is_closed.store(true, Ordering::Relaxed);
        self.worker.join().unwrap()
    }
}

fn carry(socket: &UdpSocket, host: SocketAddr, is_closed: &AtomicBool) -> Traffic {
    let (mut chance, mut traffic) = (rand_chacha::ChaCha8Rng::seed_from_u64(1), Traffic::default());
    let (mut caller, mut under_way, mut newest, mut bytes) = (None, BTreeMap::new(), [0; 2], [0; 2048]);
    while !is_closed.load(Ordering::Relaxed) {
        while let Ok((length, from)) = socket.recv_from(&mut bytes) {
            caller = caller.or(Some(from));
            let to = if from == host { caller } else { Some(host) };
            traffic.packets += 1;
            let due = Instant::now() + Duration::from_millis(chance.random_range(50..=100));
            match to.filter(|_| !chance.random_ratio(5, 100)) {
                Some(to) => _ = under_way.insert((due, traffic.packets), (to, bytes[..length].to_vec())),
                None => traffic.lost += 1,
            }
        }
        while let Some(next) = under_way.first_entry().filter(|it| it.key().0 <= Instant::now()) {
            let ((_, number), (to, bytes)) = next.remove_entry();
            let newest = &mut newest[usize::from(to == host)];
            traffic.overtaken += u32::from(number < *newest);
            *newest = number.max(*newest);
            _ = socket.send_to(&bytes, to);
        }
        std::thread::sleep(Duration::from_millis(1));
    }
    traffic
}
