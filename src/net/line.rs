//! The connection to one other game: messages that arrive once and in order, and datagrams that may be lost.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, mpsc};

use crate::carrying::{Channels, End, Leg, SMALL_BYTES, Shared, carry};
use crate::words::check_words;

/// Of each kind. More messages wait at their sender, and more datagrams are lost.
const MAX_WAITING: usize = 64;
/// A peer that leaves this much unread is given up.
const MAX_BACKLOG_BYTES: usize = 16 << 20;
/// Of IPv4 and UDP.
const HEADER_BYTES: u64 = 28;

/// What a caller showed of the invite's secret.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pass {
    None,
    Right,
    Wrong,
}

/// Dropping it hangs up, once what was sent has arrived.
pub struct Line {
    pub words: String,
    pub pass: Pass,
    /// The caller is on this machine.
    pub is_local: bool,
    messages: mpsc::Receiver<Vec<u8>>,
    datagrams: mpsc::Receiver<Vec<u8>>,
    leaving: mpsc::UnboundedSender<Vec<u8>>,
    pub(crate) shared: Arc<Shared>,
}

impl Line {
    /// `place` is held until it has closed. It is lost after `patience` with no answer. Gives the way to hand it a new connection.
    pub(crate) fn serve(
        leg: Leg,
        (pass, is_local): (Pass, bool),
        place: OwnedSemaphorePermit,
        patience: Duration,
    ) -> Option<(Self, mpsc::Sender<Leg>)> {
        let (words, (backlog, end, our_goodbye)) = (check_words(&leg.connection)?, Default::default());
        let (connection, limit) = (leg.connection.clone().into(), SMALL_BYTES.into());
        let shared = Arc::new(Shared { connection, limit, backlog, end, our_goodbye });
        let ((inbox, messages), (tray, datagrams)) = (mpsc::channel(MAX_WAITING), mpsc::channel(MAX_WAITING));
        let ((leaving, outbox), (renewal, new_legs), own) =
            (mpsc::unbounded_channel(), mpsc::channel(1), shared.clone());
        tokio::task::spawn_local(async move {
            carry(leg, Channels { inbox, datagrams: tray, outbox, new_legs }, &own, patience).await;
            drop(place);
        });
        Some((Self { words, pass, is_local, messages, datagrams, leaving, shared }, renewal))
    }

    /// Sets the limit on the messages that are still to come.
    pub fn allow(&self, bytes: usize) {
        self.shared.limit.store(bytes, Relaxed);
    }

    pub fn send(&self, message: Vec<u8>) {
        if self.shared.backlog.fetch_add(message.len(), Relaxed) > MAX_BACKLOG_BYTES {
            self.shared.end.get_or_init(|| End::Lost);
        } else {
            _ = self.leaving.send(message);
        }
    }

    pub fn receive(&mut self) -> Option<Vec<u8>> {
        self.messages.try_recv().ok()
    }

    /// One that cannot be sent is as good as lost.
    pub fn send_datagram(&self, datagram: Vec<u8>) {
        _ = self.shared.connection().send_datagram(datagram.into());
    }

    pub fn receive_datagram(&mut self) -> Option<Vec<u8>> {
        self.datagrams.try_recv().ok()
    }

    pub fn hang_up(self, goodbye: Vec<u8>) {
        self.shared.our_goodbye.get_or_init(|| goodbye);
    }

    /// Messages from before the end may still be waiting.
    pub fn end(&self) -> Option<&End> {
        self.shared.end.get()
    }

    pub fn has_waiting(&self) -> bool {
        !self.messages.is_empty()
    }

    /// Bytes that are not known to have arrived.
    pub fn backlog(&self) -> usize {
        self.shared.backlog.load(Relaxed)
    }

    /// The round trip of the path in use, and whether that goes through a relay.
    pub fn path(&self) -> Option<(Duration, bool)> {
        let connection = self.shared.connection();
        let paths = connection.paths();
        let path = paths.iter().find(|it| it.is_selected()).or(paths.iter().next());
        path.map(|it| (it.rtt(), it.is_relay()))
    }

    /// On its present connection, with every header.
    pub fn bytes_sent(&self) -> u64 {
        let sent = self.shared.connection().stats().udp_tx;
        sent.bytes + HEADER_BYTES * sent.datagrams
    }
}
