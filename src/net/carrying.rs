//! Carries a line over one QUIC connection after another. What a dead one had not delivered goes again on the next.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::Duration;

use iroh::endpoint::{Connection, ConnectionError, RecvStream, SendStream};
use tokio::io::AsyncReadExt;
use tokio::sync::{Notify, mpsc};
use tokio::time::{Instant, sleep, timeout};

use crate::allowance::Allowance;

/// The limit on a goodbye, and on any message until a higher one is allowed.
pub const SMALL_BYTES: usize = 4 << 10;
pub const MAX_DATAGRAM_BYTES: usize = 1000;
const BYTES_A_SECOND: u32 = 256 << 10;
const BYTES_AT_ONCE: u32 = 10 << 20;
/// What the shortest message counts as.
const LEAST_BYTES: u32 = 256;
const DATAGRAMS_A_SECOND: u32 = 1000;
/// For the last messages to arrive.
pub(crate) const LINGER: Duration = Duration::from_secs(3);
const LISTEN_EVERY: Duration = Duration::from_millis(500);
/// The top bits of what is otherwise a message's length. A receipt has how many messages have come.
const GOODBYE: u32 = 1 << 31;
const RECEIPT: u32 = 1 << 30;
/// A connection that is closed with any other code is only being replaced.
pub(crate) const FOR_GOOD: u32 = 1;

#[derive(Clone, Debug, PartialEq)]
pub enum End {
    /// Empty if it gave no reason.
    Goodbye(Vec<u8>),
    Lost,
    /// It sent a message over the limit.
    TooLong,
}

pub(crate) struct Leg {
    pub connection: Connection,
    pub sending: SendStream,
    pub receiving: RecvStream,
}

/// Between a line and its task.
pub(crate) struct Shared {
    pub connection: Mutex<Connection>,
    pub limit: AtomicUsize,
    pub backlog: AtomicUsize,
    pub end: OnceLock<End>,
    pub our_goodbye: OnceLock<Vec<u8>>,
}

pub(crate) struct Channels {
    pub inbox: mpsc::Sender<Vec<u8>>,
    pub datagrams: mpsc::Sender<Vec<u8>>,
    pub outbox: mpsc::UnboundedReceiver<Vec<u8>>,
    pub new_legs: mpsc::Receiver<Leg>,
}

/// What outlasts a connection.
#[derive(Default)]
struct Ledger {
    unreceipted: RefCell<VecDeque<Vec<u8>>>,
    receipted: Cell<u32>,
    received: Cell<u32>,
    /// Either of those has changed.
    news: Notify,
}

impl Shared {
    pub fn connection(&self) -> Connection {
        self.connection.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

/// Ends once the line has not been answered for this long.
pub(crate) async fn silence(shared: &Shared, length: Duration) {
    let answers = |it: Connection| (it.stable_id(), it.stats().frame_rx.acks + it.stats().frame_rx.path_acks);
    let count = || answers(shared.connection());
    let (mut last, mut heard) = (count(), Instant::now());
    while heard.elapsed() < length {
        sleep(LISTEN_EVERY).await;
        if std::mem::replace(&mut last, count()) != last {
            heard = Instant::now();
        }
    }
}

pub(crate) async fn carry(mut leg: Leg, channels: Channels, shared: &Shared, patience: Duration) {
    let (Channels { inbox, datagrams, mut outbox, mut new_legs }, ledger) = (channels, Ledger::default());
    let mut allowances = [(BYTES_A_SECOND, BYTES_AT_ONCE), (DATAGRAMS_A_SECOND, DATAGRAMS_A_SECOND)]
        .map(|it| Allowance::new(it.0, it.1));
    let legs = async {
        for is_first in std::iter::once(true).chain(std::iter::repeat(false)) {
            let (Leg { connection, sending, receiving }, [bytes, count]) = (&mut leg, &mut allowances);
            let hear = async {
                let end = read(receiving, &inbox, bytes, (&ledger, shared)).await;
                let is_for_good = matches!(connection.close_reason(), Some(ConnectionError::ApplicationClosed(it)) if it.error_code == FOR_GOOD.into());
                match end.or(is_for_good.then_some(End::Lost)) {
                    Some(end) => _ = shared.end.set(end),
                    None => std::future::pending().await,
                }
                // Our own goodbye may still be owed, unless it has said its own.
                if shared.end.get() == Some(&End::TooLong) {
                    std::future::pending().await
                }
            };
            leg = tokio::select! {
                () = hear => return,
                Some(()) = write(sending, &mut outbox, is_first, (&ledger, shared)) => return,
                Some(()) = take_datagrams(connection, &datagrams, count) => return,
                Some(next) = new_legs.recv() => next,
            };
            *shared.connection.lock().unwrap_or_else(PoisonError::into_inner) = leg.connection.clone();
        }
    };
    tokio::select! {
        () = legs => {}
        () = silence(shared, patience) => {}
        () = async { inbox.closed().await; sleep(LINGER).await } => {}
    }
    _ = shared.end.set(End::Lost);
    shared.connection().close(FOR_GOOD.into(), b"");
}

/// None if the connection has failed.
async fn read(
    stream: &mut RecvStream,
    inbox: &mpsc::Sender<Vec<u8>>,
    allowance: &mut Allowance,
    (ledger, shared): (&Ledger, &Shared),
) -> Option<End> {
    loop {
        let head = stream.read_u32().await.ok()?;
        let number = head & !(GOODBYE | RECEIPT);
        if head & RECEIPT != 0 {
            allowance.take(LEAST_BYTES / 4).await;
            let mut waiting = ledger.unreceipted.borrow_mut();
            let count = (number.saturating_sub(ledger.receipted.get()) as usize).min(waiting.len());
            shared.backlog.fetch_sub(waiting.drain(..count).map(|it| it.len()).sum(), Relaxed);
            ledger.receipted.update(|it| it + count as u32);
        } else if number as usize > if head & GOODBYE != 0 { SMALL_BYTES } else { shared.limit.load(Relaxed) }
        {
            return Some(End::TooLong);
        } else {
            allowance.take(number.max(LEAST_BYTES)).await;
            let mut message = vec![0; number as usize];
            stream.read_exact(&mut message).await.ok()?;
            if head & GOODBYE != 0 {
                return Some(End::Goodbye(message));
            }
            inbox.send(message).await.ok()?;
            ledger.received.update(|it| it.saturating_add(1));
        }
        ledger.news.notify_one();
    }
}

/// Ends well once our goodbye has arrived.
async fn write(
    stream: &mut SendStream,
    outbox: &mut mpsc::UnboundedReceiver<Vec<u8>>,
    is_first: bool,
    (ledger, shared): (&Ledger, &Shared),
) -> Option<()> {
    let framed = |bytes: &[u8], flag: u32| [&(bytes.len() as u32 | flag).to_be_bytes(), bytes].concat();
    let mut told = ledger.received.get();
    if !is_first {
        // Each end first says what it has, and hears the same.
        _ = timeout(Duration::ZERO, ledger.news.notified()).await;
        stream.write_all(&(told | RECEIPT).to_be_bytes()).await.ok()?;
        ledger.news.notified().await;
        let missed: Vec<_> = ledger.unreceipted.borrow().iter().flat_map(|it| framed(it, 0)).collect();
        stream.write_all(&missed).await.ok()?;
    }
    loop {
        let bytes = tokio::select! {
            message = outbox.recv() => {
                let Some(message) = message else { break };
                let bytes = framed(&message, 0);
                ledger.unreceipted.borrow_mut().push_back(message);
                bytes
            }
            () = ledger.news.notified(), if told == ledger.received.get() => continue,
            () = async {}, if told != ledger.received.get() => {
                told = ledger.received.get();
                (told | RECEIPT).to_be_bytes().into()
            }
        };
        stream.write_all(&bytes).await.ok()?;
    }
    stream.write_all(&framed(shared.our_goodbye.get().map_or(&[], Vec::as_slice), GOODBYE)).await.ok()?;
    stream.finish().ok()?;
    stream.stopped().await.ok().map(drop)
}

/// Fails with the connection, and never ends well.
async fn take_datagrams(
    connection: &Connection,
    tray: &mpsc::Sender<Vec<u8>>,
    allowance: &mut Allowance,
) -> Option<()> {
    loop {
        let datagram = connection.read_datagram().await.ok()?;
        if datagram.len() <= MAX_DATAGRAM_BYTES && allowance.take_one() {
            _ = tray.try_send(datagram.into());
        }
    }
}
