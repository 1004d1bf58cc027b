//! Asks the system what letters its keyboard layout has. The window library cannot.

/// X11 answers, and so does Xwayland for its compositor.
#[cfg(target_os = "linux")]
pub(super) fn letters_at(scan_codes: &[u8]) -> Option<Vec<Option<char>>> {
    use x11rb::protocol::xproto::ConnectionExt;

    /// X11 numbers keys this much higher than the kernel does.
    const OFFSET: u8 = 8;
    let (display, _) = x11rb::connect(None).ok()?;
    let map = display.get_keyboard_mapping(OFFSET, scan_codes.iter().max()? + 1).ok()?.reply().ok()?;
    let plain = |&code: &u8| map.keysyms.get(usize::from(code) * usize::from(map.keysyms_per_keycode));
    Some(scan_codes.iter().map(|it| xkeysym::Keysym::new(*plain(it)?).key_char()).collect())
}

#[cfg(windows)]
pub(super) fn letters_at(scan_codes: &[u8]) -> Option<Vec<Option<char>>> {
    #[link(name = "user32")]
    unsafe extern "system" {
        safe fn MapVirtualKeyW(code: u32, kind: u32) -> u32;
    }
    const SCAN_CODE_TO_KEY: u32 = 1;
    const KEY_TO_LETTER: u32 = 2;
    // The top bit marks a dead key.
    let letter =
        |&code: &u8| MapVirtualKeyW(MapVirtualKeyW(code.into(), SCAN_CODE_TO_KEY), KEY_TO_LETTER) & 0xFFFF;
    Some(scan_codes.iter().map(|it| char::from_u32(letter(it)).filter(|it| !it.is_control())).collect())
}

#[cfg(not(any(target_os = "linux", windows)))]
pub(super) fn letters_at(_: &[u8]) -> Option<Vec<Option<char>>> {
    None
}
