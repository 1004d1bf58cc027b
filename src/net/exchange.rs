//! One game's end of the network, and the thread that serves it.

use std::io::ErrorKind;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, UdpSocket};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::thread::JoinHandle;
use std::time::Duration;

use iroh::Endpoint;
use tidewire_words::english;
use tokio::sync::{Semaphore, oneshot};
use tokio::time::timeout;

use crate::carrying::LINGER;
use crate::{Destination, Invite, Line, Reach, calling, hosting, setup};

/// Handshakes count too.
pub(crate) const MAX_LINES: u32 = 32;
const CLOSING_TIME: Duration = Duration::from_millis(500);

/// The threads of exchanges that have been dropped.
static CLOSING: Mutex<Vec<JoinHandle<()>>> = Mutex::new(Vec::new());

pub enum Event {
    Invite(Box<Invite>),
    Connected(Line),
    /// In words for the player.
    Failed(String),
}

/// What a host's or a caller's work is done with.
pub(crate) struct Desk {
    pub events: mpsc::Sender<Event>,
    pub places: Arc<Semaphore>,
    /// To be closed at the end.
    pub endpoint: Option<Endpoint>,
}

/// Dropping it closes its socket, once its lines have been dropped and have said goodbye.
pub struct Exchange {
    /// A host's.
    pub address: Option<SocketAddr>,
    events: Mutex<mpsc::Receiver<Event>>,
    thread: Option<JoinHandle<()>>,
    _stop: oneshot::Sender<()>,
}

/// Waits for the exchanges that have been dropped, which takes a few seconds at most.
pub fn finish_goodbyes() {
    // The lock is held, so that a second caller waits too.
    for thread in CLOSING.lock().unwrap_or_else(PoisonError::into_inner).drain(..) {
        _ = thread.join();
    }
}

impl Exchange {
    pub fn listen(wanted: SocketAddr, reach: Reach) -> Result<Self, String> {
        let trial = UdpSocket::bind(wanted).or_else(|_| {
            finish_goodbyes();
            UdpSocket::bind(wanted)
        });
        let cannot = move |cause: String| english!("network-game-cannot-host", wanted, cause);
        let free = trial.and_then(|it| it.local_addr()).map_err(|error| match error.kind() {
            ErrorKind::AddrInUse => {
                english!("network-port-use-close", port = wanted.port())
            }
            _ => cannot(error.to_string()),
        })?;
        let sockets = match (wanted, &reach) {
            _ if !wanted.ip().is_unspecified() => vec![wanted],
            (SocketAddr::V6(_), _) => vec![free, (Ipv4Addr::UNSPECIFIED, free.port()).into()],
            (_, Reach::Internet(_)) => vec![wanted, (Ipv6Addr::UNSPECIFIED, 0).into()],
            _ => vec![wanted],
        };
        let (tell, bound) = mpsc::channel();
        let mut exchange = Self::start(async move |desk| {
            let endpoint =
                setup::bind(&sockets, &reach, true).await.inspect_err(|it| _ = tell.send(Err(it.clone())))?;
            let address = endpoint
                .bound_sockets()
                .into_iter()
                .find(|it| it.is_ipv4() == wanted.is_ipv4())
                .unwrap_or(wanted);
            _ = tell.send(Ok(address));
            hosting::host(desk.endpoint.insert(endpoint).clone(), address, &reach, desk).await
        });
        exchange.address = Some(bound.recv().map_err(|it| it.to_string()).flatten().map_err(cannot)?);
        Ok(exchange)
    }

    pub fn call(destination: Destination) -> Self {
        Self::start(async move |desk| calling::call(&destination, desk).await)
    }

    fn start(work: impl AsyncFnOnce(&mut Desk) -> Result<(), String> + Send + 'static) -> Self {
        let ((sender, events), (_stop, stopped)) = (mpsc::channel(), oneshot::channel());
        let thread = std::thread::spawn(move || {
            let runtime = match tokio::runtime::Builder::new_current_thread().enable_all().build() {
                Ok(runtime) => runtime,
                Err(error) => {
                    return drop(sender.send(Event::Failed(english!("network-unusable", error))));
                }
            };
            let places = Arc::new(Semaphore::new(MAX_LINES as usize));
            let desk = Desk { events: sender, places, endpoint: None };
            tokio::task::LocalSet::new().block_on(&runtime, serve(work, desk, stopped));
            // A socket is closed by a blocking task, which has to finish. One that asks a name server need not.
            runtime.shutdown_timeout(CLOSING_TIME);
        });
        Self { address: None, events: Mutex::new(events), thread: Some(thread), _stop }
    }

    pub fn next_event(&mut self) -> Option<Event> {
        self.events.get_mut().ok()?.try_recv().ok()
    }
}

async fn serve(
    work: impl AsyncFnOnce(&mut Desk) -> Result<(), String>,
    mut desk: Desk,
    stopped: oneshot::Receiver<()>,
) {
    let working = async {
        if let Err(cause) = work(&mut desk).await {
            _ = desk.events.send(Event::Failed(cause));
        }
        std::future::pending().await
    };
    tokio::select! {
        () = working => {}
        _ = stopped => {}
    }
    _ = timeout(LINGER, desk.places.acquire_many(MAX_LINES)).await;
    if let Some(endpoint) = desk.endpoint {
        _ = timeout(CLOSING_TIME, endpoint.close()).await;
    }
}

impl Drop for Exchange {
    fn drop(&mut self) {
        let mut closing = CLOSING.lock().unwrap_or_else(PoisonError::into_inner);
        closing.retain(|it| !it.is_finished());
        closing.extend(self.thread.take());
    }
}
