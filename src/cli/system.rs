//! What Windows needs of a program that is both a game and a set of commands.

/// Windows gives its first thread 1 MiB of stack, and the limits on nesting in files are set for the 8 of others.
pub(super) fn on_a_deep_stack<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    // Only Windows lets another thread open a window.
    if !cfg!(windows) {
        return work();
    }
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(8 << 20).spawn_scoped(scope, work);
        thread
            .expect("a new process can start a thread")
            .join()
            .unwrap_or_else(|it| std::panic::resume_unwind(it))
    })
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
