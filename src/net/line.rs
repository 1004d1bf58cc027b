//! The connection to one other game: messages that arrive once and in order, and datagrams that may be lost.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use iroh::endpoint::{Connection, RecvStream, SendStream};
use tokio::io::AsyncReadExt;
use tokio::sync::{OwnedSemaphorePermit, mpsc};
use tokio::time::timeout;

use crate::allowance::Allowance;
use crate::words::check_words;

/// The limit on a goodbye, and on any message until a higher one is allowed.
pub const SMALL_BYTES: usize = 4 << 10;
pub const MAX_DATAGRAM_BYTES: usize = 1000;
const BYTES_A_SECOND: u32 = 256 << 10;
const BYTES_AT_ONCE: u32 = 10 << 20;
/// What the shortest message counts as.
const LEAST_BYTES: u32 = 256;
const DATAGRAMS_A_SECOND: u32 = 1000;
/// Of each kind. More messages wait at their sender, and more datagrams are lost.
const MAX_WAITING: usize = 64;
/// A peer that leaves this much unread is given up.
const MAX_BACKLOG_BYTES: usize = 16 << 20;
/// For the last messages to arrive.
pub(crate) const LINGER: Duration = Duration::from_secs(3);
/// In a message's length.
const IS_GOODBYE: u32 = 1 << 31;
/// Of IPv4 and UDP.
const HEADER_BYTES: u64 = 28;

/// What a caller showed of the invite's secret.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pass {
    None,
    Right,
    Wrong,
}

#[derive(Clone, Debug, PartialEq)]
pub enum End {
    /// Empty if it gave no reason.
    Goodbye(Vec<u8>),
    Lost,
    /// It sent a message over the limit.
    TooLong,
}

#[derive(Default)]
struct Shared {
    limit: AtomicUsize,
    backlog: AtomicUsize,
    /// Theirs, and our goodbye.
    end: OnceLock<End>,
    goodbye: OnceLock<Vec<u8>>,
}

/// Dropping it hangs up, once what was sent has arrived.
pub struct Line {
    pub words: String,
    pub pass: Pass,
    /// The caller is on this machine.
    pub is_local: bool,
    connection: Connection,
    messages: mpsc::Receiver<Vec<u8>>,
    datagrams: mpsc::Receiver<Vec<u8>>,
    leaving: mpsc::UnboundedSender<Vec<u8>>,
    shared: Arc<Shared>,
}

impl Line {
    /// `place` is held until it has closed.
    pub(crate) fn serve(
        connection: Connection,
        (sending, receiving): (SendStream, RecvStream),
        (pass, is_local): (Pass, bool),
        place: OwnedSemaphorePermit,
    ) -> Option<Self> {
        let (words, shared) =
            (check_words(&connection)?, Arc::new(Shared { limit: SMALL_BYTES.into(), ..Shared::default() }));
        let ((inbox, messages), (tray, datagrams)) = (mpsc::channel(MAX_WAITING), mpsc::channel(MAX_WAITING));
        let ((leaving, outbox), own, state) = (mpsc::unbounded_channel(), connection.clone(), shared.clone());
        tokio::spawn(async move {
            let hear = async {
                let end = read(receiving, &inbox, &state.limit).await;
                state.end.get_or_init(|| end.unwrap_or(End::Lost));
            };
            let say = async {
                tokio::select! {
                    _ = write(sending, outbox, &state) => {}
                    () = async { inbox.closed().await; tokio::time::sleep(LINGER).await } => {}
                    () = take_datagrams(&own, &tray) => {}
                }
                own.close(0u32.into(), b"");
            };
            tokio::join!(hear, say);
            drop(place);
        });
        Some(Self { words, pass, is_local, connection, messages, datagrams, leaving, shared })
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
        _ = self.connection.send_datagram(datagram.into());
    }

    pub fn receive_datagram(&mut self) -> Option<Vec<u8>> {
        self.datagrams.try_recv().ok()
    }

    pub fn hang_up(self, goodbye: Vec<u8>) {
        self.shared.goodbye.get_or_init(|| goodbye);
    }

    /// Messages from before the end may still be waiting.
    pub fn end(&self) -> Option<&End> {
        self.shared.end.get()
    }

    pub fn has_waiting(&self) -> bool {
        !self.messages.is_empty()
    }

    /// Bytes that QUIC has not yet taken.
    pub fn backlog(&self) -> usize {
        self.shared.backlog.load(Relaxed)
    }

    /// The round trip of the path in use, and whether that goes through a relay.
    pub fn path(&self) -> Option<(Duration, bool)> {
        let paths = self.connection.paths();
        let path = paths.iter().find(|it| it.is_selected()).or(paths.iter().next());
        path.map(|it| (it.rtt(), it.is_relay()))
    }

    /// With every header.
    pub fn bytes_sent(&self) -> u64 {
        let sent = self.connection.stats().udp_tx;
        sent.bytes + HEADER_BYTES * sent.datagrams
    }
}

async fn read(mut stream: RecvStream, inbox: &mpsc::Sender<Vec<u8>>, limit: &AtomicUsize) -> Option<End> {
    let mut allowance = Allowance::new(BYTES_A_SECOND, BYTES_AT_ONCE);
    loop {
        let head = stream.read_u32().await.ok()?;
        let (length, is_goodbye) = (head & !IS_GOODBYE, head & IS_GOODBYE != 0);
        if length as usize > if is_goodbye { SMALL_BYTES } else { limit.load(Relaxed) } {
            return Some(End::TooLong);
        }
        allowance.take(length.max(LEAST_BYTES)).await;
        let mut message = vec![0; length as usize];
        stream.read_exact(&mut message).await.ok()?;
        if is_goodbye {
            return Some(End::Goodbye(message));
        }
        inbox.send(message).await.ok()?;
    }
}

async fn write(
    mut stream: SendStream,
    mut outbox: mpsc::UnboundedReceiver<Vec<u8>>,
    shared: &Shared,
) -> Option<()> {
    let framed = |bytes: &[u8], flag: u32| [&(bytes.len() as u32 | flag).to_be_bytes(), bytes].concat();
    while let Some(message) = outbox.recv().await {
        // A peer that has stopped reading may have a goodbye on its way.
        _ = stream.write_all(&framed(&message, 0)).await;
        shared.backlog.fetch_sub(message.len(), Relaxed);
    }
    stream.write_all(&framed(shared.goodbye.get().map_or(&[], Vec::as_slice), IS_GOODBYE)).await.ok()?;
    stream.finish().ok()?;
    timeout(LINGER, stream.stopped()).await.ok().map(drop)
}

/// Ends with the connection.
async fn take_datagrams(connection: &Connection, tray: &mpsc::Sender<Vec<u8>>) {
    let mut allowance = Allowance::new(DATAGRAMS_A_SECOND, DATAGRAMS_A_SECOND);
    while let Ok(datagram) = connection.read_datagram().await {
        if datagram.len() <= MAX_DATAGRAM_BYTES && allowance.take_one() {
            _ = tray.try_send(datagram.into());
        }
    }
}
