//! What Windows needs of a program that is both a game and a set of commands.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::mpsc;
use std::thread;

/// Windows gives its first thread 1 MiB of stack, and the limits on nesting in files are set for the 8 of others.
pub(super) fn on_a_deep_stack<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    // Only Windows lets another thread open a window.
    if !cfg!(windows) {
        return work();
    }
    let (sender, outcome) = mpsc::channel();
    let thread = move || {
        _ = sender.send(catch_unwind(AssertUnwindSafe(work)));
        // If it ended, what the engine keeps for the thread would be dropped after its window, and abort.
        loop {
            thread::park();
        }
    };
    thread::Builder::new().stack_size(8 << 20).spawn(thread).expect("a new process can start a thread");
    outcome.recv().expect("the thread does not end").unwrap_or_else(|it| resume_unwind(it))
}

/// Closes a console that was opened only for this program. A shell's is kept, so that commands print and are waited for.
#[cfg(feature = "window")]
pub(super) fn close_own_console() {
    #[cfg(windows)]
    {
        #[link(name = "kernel32")]
        unsafe extern "system" {
            fn GetConsoleProcessList(ids: *mut u32, room: u32) -> u32;
            safe fn FreeConsole() -> i32;
        }
        let mut ids = [0; 2];
        // SAFETY: there is room for as many as it is told.
        if unsafe { GetConsoleProcessList(ids.as_mut_ptr(), 2) } == 1 {
            FreeConsole();
        }
    }
}
