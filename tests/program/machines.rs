//! The real window on machines that differ: with no fonts, and with a graphics device that fails.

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
    let line = "battle --encounter low_tide --seed 1 --size 640x360 --screenshot shot.png";
    let output = more(display.game(folder).current_dir(folder).args(line.split(' '))).output().unwrap();
    assert!(output.status.success(), "{}", stderr(&output));
    (image::open(folder.join("shot.png")).unwrap().to_rgb8(), stderr(&output))
}

fn a_lost_graphics_device_is_replaced_with_every_picture_whole() {
    let (display, folder) = (Display::start(), tempfile::tempdir().unwrap());
    let (recovered, log) =
        picture(&display, folder.path(), |it| it.args(["--cpu", "--at", "500", "--loses-device"]));
    let usual = image::open(folder.path().join("shot.before.png")).unwrap().to_rgb8();
    assert!(log.contains("DeviceLost"), "{log}");
    // A notice lies below that.
    let above_the_notice = usual.enumerate_pixels().filter(|it| it.1 < 300);
    let changed = above_the_notice.filter(|&(x, y, it)| recovered.get_pixel(x, y) != it).count();
    // The portrait is taken again, and its edges round differently. A blank one would change 1,000.
    assert!(changed < 300, "{changed} pixels differ");
}

fn japanese_is_drawn_the_same_with_no_fonts_installed() {
    let (display, folder) = (Display::start(), tempfile::tempdir().unwrap());
    let no_fonts = folder.path().join("fonts.conf");
    std::fs::write(&no_fonts, "<fontconfig/>").unwrap();
    // The draw's card, since the sea moves for as long as the art takes to load.
    let card = |language: &str, fonts: Option<&Path>| {
        let (whole, _) = picture(&display, folder.path(), |it| {
            it.args(["--at", "30", "--language", language]).envs(fonts.map(|it| ("FONTCONFIG_FILE", it)))
        });
        image::imageops::crop_imm(&whole, 20, 10, 600, 85).to_image()
    };
    let bare = card("ja", Some(&no_fonts));
    assert!(bare == card("ja", None) && bare != card("en", None));
}
