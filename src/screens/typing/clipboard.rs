//! The system's clipboard.

use bevy::prelude::*;
use tidewire_words::t;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Clipboard>();
    #[cfg(target_os = "linux")]
    app.add_systems(Update, use_wayland);
}

/// Kept open, since under X11 and Wayland what was copied lasts only as long as its owner.
#[derive(Resource, Default)]
pub(crate) struct Clipboard {
    usual: Option<arboard::Clipboard>,
    /// Wayland gives the clipboard only to the window that has the focus. The handle keeps its connection open.
    #[cfg(target_os = "linux")]
    wayland: Option<(std::sync::Mutex<smithay_clipboard::Clipboard>, bevy::window::RawHandleWrapper)>,
}

#[cfg(target_os = "linux")]
fn use_wayland(
    windows: Query<&bevy::window::RawHandleWrapper, Added<bevy::window::RawHandleWrapper>>,
    mut closed: RemovedComponents<bevy::window::RawHandleWrapper>,
    mut clipboard: ResMut<Clipboard>,
) {
    if closed.read().count() > 0 {
        clipboard.wayland = None;
    }
    for window in &windows {
        if let raw_window_handle::RawDisplayHandle::Wayland(it) = window.get_display_handle() {
            // SAFETY: the display lives as long as the window, whose handle is dropped after the clipboard.
            let own = unsafe { smithay_clipboard::Clipboard::new(it.display.as_ptr()) };
            clipboard.wayland = Some((own.into(), window.clone()));
        }
    }
}

impl Clipboard {
    fn open(&mut self) -> Result<&mut arboard::Clipboard, arboard::Error> {
        let clipboard = self.usual.take().map_or_else(arboard::Clipboard::new, Ok)?;
        Ok(self.usual.insert(clipboard))
    }

    pub fn copy(&mut self, text: &str) -> Result<(), String> {
        #[cfg(target_os = "linux")]
        if let Some(Ok(wayland)) = self.wayland.as_mut().map(|it| it.0.get_mut()) {
            wayland.store(text);
            return Ok(());
        }
        self.open()
            .and_then(|it| it.set_text(text))
            .map_err(|it| t!("clipboard-failed", error = it.to_string()))
    }

    pub fn paste(&mut self) -> Option<String> {
        #[cfg(target_os = "linux")]
        if let Some(Ok(wayland)) = self.wayland.as_mut().map(|it| it.0.get_mut()) {
            return wayland.load().ok();
        }
        self.open().and_then(|it| it.get_text()).ok()
    }
}
