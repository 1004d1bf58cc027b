//! Loads the catalog again, on a thread of its own, whenever a file in a content folder changes.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use notify::{RecommendedWatcher, RecursiveMode, Watcher};

use super::art::{OTHER_ART_ENDINGS, PICTURE_ENDINGS};
use super::{BehaviourNames, CACHE_ENDING, Catalog, Layer, Problem, Store, missing_art};

/// Editors and copiers write in several steps, so loading waits for this much quiet, up to the longest wait.
const QUIET: Duration = Duration::from_millis(60);
const LONGEST_WAIT: Duration = Duration::from_millis(300);
/// With those of art, the endings of the files that content is made of. A folder has none.
const ENDINGS: [&str; 4] = ["ftl", "ron", "txt", "zip"];

pub struct Reload {
    pub catalog: Catalog,
    pub missing_art: Vec<Problem>,
}

/// Watches until it is dropped.
pub struct Watch {
    _watcher: Arc<Mutex<RecommendedWatcher>>,
    latest: Arc<Mutex<Option<Reload>>>,
    sender: Sender<()>,
}

impl Watch {
    pub fn start(store: Arc<Store>, behaviours: BehaviourNames) -> notify::Result<Self> {
        let (sender, changes) = mpsc::channel();
        let own_sender = sender.clone();
        let on_event = move |event: notify::Result<notify::Event>| {
            // Loading opens files, which must not count as changing them.
            if event.is_ok_and(|it| {
                !it.kind.is_access() && (it.need_rescan() || it.paths.iter().any(|it| matters(it)))
            }) {
                _ = sender.send(());
            }
        };
        let mut watcher =
            RecommendedWatcher::new(on_event, notify::Config::default().with_follow_symlinks(false))?;
        let starts: Vec<PathBuf> = store.layers.iter().flat_map(Layer::starts).collect();
        starts.iter().try_for_each(|start| watcher.watch(start, RecursiveMode::Recursive))?;
        let (watcher, latest) = (Arc::new(Mutex::new(watcher)), Arc::new(Mutex::new(None)));
        let (own_watcher, outbox) = (Arc::downgrade(&watcher), latest.clone());
        std::thread::spawn(move || {
            let mut watched = starts.len();
            // A folder that is gone sends no events, so it is looked for until it is back.
            while let Some(has_changed) = next_change(&changes, watched < starts.len()) {
                let now_watched = own_watcher.upgrade().map_or(0, |watcher| watch_afresh(&watcher, &starts));
                if std::mem::replace(&mut watched, now_watched) == now_watched && !has_changed {
                    continue;
                }
                let catalog = Catalog::load(&store, &behaviours);
                let reload = Reload { missing_art: missing_art(&store, &catalog), catalog };
                if let Ok(mut outbox) = outbox.lock() {
                    *outbox = Some(reload);
                }
            }
        });
        Ok(Self { _watcher: watcher, latest, sender: own_sender })
    }

    /// Loads again, for a change that no file of content shows.
    pub fn ask(&self) {
        _ = self.sender.send(());
    }

    /// What has been loaded since the last call.
    pub fn take(&self) -> Option<Reload> {
        self.latest.lock().ok()?.take()
    }
}

/// What is gone may have been a folder, whatever its name.
fn matters(path: &Path) -> bool {
    let is_content = path.extension().is_some_and(|its| {
        ENDINGS
            .iter()
            .chain(&OTHER_ART_ENDINGS)
            .chain(&PICTURE_ENDINGS)
            .any(|it| its.eq_ignore_ascii_case(it))
    });
    let name = path.file_name().unwrap_or_default().as_encoded_bytes();
    // Linux reports a file that is written before it has a name, as a save is, as `#` and a number.
    let is_unnamed = name.strip_prefix(b"#").is_some_and(|rest| rest.iter().all(u8::is_ascii_digit));
    let is_on_the_shelf = path.ancestors().take(3).any(|it| it.ends_with("replays")) && !is_content;
    let is_save = name.ends_with(b".save") || name.ends_with(b".replay") || is_on_the_shelf;
    let is_cached = path.extension().is_some_and(|it| it == CACHE_ENDING);
    !is_cached && !name.starts_with(b".") && !is_unnamed && !is_save && (is_content || !path.is_file())
}

/// Waits for a change, and then for quiet. With `polls` it soon gives up, with false. None once nothing watches.
fn next_change(changes: &Receiver<()>, polls: bool) -> Option<bool> {
    match changes.recv_timeout(if polls { LONGEST_WAIT } else { Duration::MAX }) {
        Ok(()) => {
            let start = Instant::now();
            while changes.recv_timeout(QUIET).is_ok() && start.elapsed() < LONGEST_WAIT {}
            while changes.try_recv().is_ok() {}
            Some(true)
        }
        Err(RecvTimeoutError::Timeout) => Some(false),
        Err(RecvTimeoutError::Disconnected) => None,
    }
}

/// Another folder may have taken the place of one. Gives how many are watched.
fn watch_afresh(watcher: &Mutex<RecommendedWatcher>, starts: &[PathBuf]) -> usize {
    let Ok(mut watcher) = watcher.lock() else { return 0 };
    for start in starts {
        _ = watcher.unwatch(start);
    }
    starts.iter().filter(|start| watcher.watch(start, RecursiveMode::Recursive).is_ok()).count()
}
