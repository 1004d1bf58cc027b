//! The settings.

use bevy::prelude::*;
use tidewire_battle::Game;
use tidewire_play::cards::{fitting_lines, in_full};
use tidewire_play::save::{GENTLE_TRAIT, Progress, Settings};

use crate::menu::{Menu, Style};
use crate::route::{Page, Pages, Route};

pub(super) fn plugin(app: &mut App) {
    app.page(Page::Settings, settings);
}

fn settings(
    mut settings: ResMut<Settings>,
    mut progress: ResMut<Progress>,
    game: Res<Game>,
    mut menu: ResMut<Menu>,
    mut route: ResMut<Route>,
) {
    let mut it = settings.clone();
    menu.begin("Settings", Style::List);
    if menu.add("Keys and buttons").about("Change what any key or pad button does.").picked() {
        route.open(Page::Keys);
    }
    let charge = "Hold Shoot and let go, or press it once to begin a charge and again to fire.";
    menu.add("Charge").about(charge).switch(&mut it.toggle_charge, "Hold", "Toggle");
    let about = "How long a held direction waits before it steps again. Shorter crosses the raft sooner, and longer never steps twice by mistake.";
    let mut waits: Vec<_> = Settings::REPEAT_WAITS
        .step_by(50)
        .filter(|&it| it == 0 || it >= 150)
        .chain([it.repeat_wait])
        .collect();
    waits.sort_unstable();
    waits.dedup();
    let waits =
        waits.into_iter().map(|wait| (wait, if wait == 0 { "No wait".into() } else { format!("{wait} ms") }));
    menu.add("Held step").about(about).dial(&mut it.repeat_wait, waits);
    let about = "Shows your next chip beside your navi, and hatches the panels that it would hit.";
    menu.add("Chip guide").about(about).switch(&mut it.chip_guide, "Off", "On");
    let mut is_gentle = progress.is_gentle;
    let gentle =
        game.catalog.worn_trait(GENTLE_TRAIT).map(|it| in_full(&fitting_lines(&it))).unwrap_or_default();
    let about = format!(
        "A gentler game when you play alone. {gentle} Every reward and rating is still yours to win."
    );
    if menu.add("Fair weather").about(&about).switch(&mut is_gentle, "Off", "On") {
        progress.is_gentle = is_gentle;
    }
    let speed = "Slows the battles that you play alone. Ratings go by the battle's own clock.";
    menu.add("Game speed").about(speed).percentage(&mut it.speed, Settings::SPEEDS);
    menu.add("Volume").percentage(&mut it.volume, Settings::VOLUMES);
    menu.add("Music").percentage(&mut it.music, Settings::VOLUMES);
    menu.add("Effects").percentage(&mut it.effects, Settings::VOLUMES);
    menu.add("Window").switch(&mut it.full_screen, "Windowed", "Full screen");
    let vsync = "On keeps the picture from tearing. Off may answer your keys a little sooner.";
    menu.add("Vsync").about(vsync).switch(&mut it.vsync, "Off", "On");
    let detail = "Low draws a plainer picture, much faster. It is for a machine with no graphics card.";
    menu.add("Detail").about(detail).switch(&mut it.low_detail, "Full", "Low");
    let interface = "The size of cards and words. Each screen grows only as far as it fits the window.";
    menu.add("Interface").about(interface).percentage(&mut it.interface, Settings::INTERFACES);
    menu.add("Shake").about("The camera's kick on heavy hits, and its moves for big moments.").switch(
        &mut it.shake,
        "Off",
        "On",
    );
    let flash = "The flash of a hit or a big moment, the flicker of a shimmer, and lightning.";
    menu.add("Flash").about(flash).switch(&mut it.flash, "Off", "On");
    let sides = "Paints the two sides light and dark. Stripes and dots tell them apart either way.";
    menu.add("Sides").about(sides).switch(&mut it.colour_blind, "Red and blue", "Colour-blind");
    settings.set_if_neq(it);
}
