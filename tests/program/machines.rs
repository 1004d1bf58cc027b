//! The real window on machines that differ: in language, fonts and keyboard, and with a graphics device that fails.

use std::path::Path;
use std::process::Command;

use image::RgbImage;
use libtest_mimic::Trial;

use crate::display::Display;
use crate::stderr;

pub fn trials() -> Vec<Trial> {
    crate::trials![
        a_lost_graphics_device_is_replaced_with_every_picture_whole,
        japanese_is_drawn_the_same_with_no_fonts_installed
    ]
}

fn picture(
    display: &Display,
    folder: &Path,
    more: impl FnOnce(&mut Command) -> &mut Command,
) -> (RgbImage, String) {
    let line = "battle --encounter low_tide --seed 1 --at 30 --size 640x360 --screenshot shot.png";
    let output = more(display.game(folder).current_dir(folder).args(line.split(' '))).output().unwrap();
    assert!(output.status.success(), "{}", stderr(&output));
    (image::open(folder.join("shot.png")).unwrap().to_rgb8(), stderr(&output))
}

fn a_lost_graphics_device_is_replaced_with_every_picture_whole() {
    let (display, folder) = (Display::start(), tempfile::tempdir().unwrap());
    let (usual, _) = picture(&display, folder.path(), |it| it);
    let (recovered, log) = picture(&display, folder.path(), |it| it.arg("--loses-device"));
    assert!(log.contains("DeviceLost"), "{log}");
    // A notice lies below that.
    let above_the_notice = usual.enumerate_pixels().filter(|it| it.1 < 300);
    assert_eq!(above_the_notice.filter(|&(x, y, it)| recovered.get_pixel(x, y) != it).count(), 0);
}

fn japanese_is_drawn_the_same_with_no_fonts_installed() {
    let (display, folder) = (Display::start(), tempfile::tempdir().unwrap());
    let no_fonts = folder.path().join("fonts.conf");
    std::fs::write(&no_fonts, "<fontconfig/>").unwrap();
    let (english, _) = picture(&display, folder.path(), |it| it.env("LANG", "ja_JP.UTF-8"));
    let (usual, _) = picture(&display, folder.path(), |it| it.args(["--language", "ja"]));
    let (bare, log) = picture(&display, folder.path(), |it| {
        it.args(["--language", "ja"]).env("FONTCONFIG_FILE", &no_fonts)
    });
    assert!(bare == usual && bare != english && !log.contains("ICU"), "{log}");
}
