//! The settings.

use bevy::prelude::*;
use tidewire_battle::Game;
use tidewire_play::cards::{fitting_lines, in_full};
use tidewire_play::save::{GENTLE_TRAIT, Progress, Settings};
use tidewire_words::t;

use super::or_none;
use crate::language::Spoken;
use crate::menu::{Menu, Style};
use crate::route::{Page, Pages, Route};

pub(super) fn plugin(app: &mut App) {
    app.page(Page::Settings, settings);
}

fn settings(
    mut settings: ResMut<Settings>,
    mut progress: ResMut<Progress>,
    (game, mut spoken): (Res<Game>, ResMut<Spoken>),
    mut menu: ResMut<Menu>,
    mut route: ResMut<Route>,
) {
    let mut it = settings.clone();
    menu.begin(t!("settings"), Style::List);
    if menu.add(t!("keys-and-buttons")).about(t!("settings-change-what-any")).picked() {
        route.open(Page::Keys);
    }
    let languages = or_none(t!("settings-language-system"), spoken.choices.iter().cloned());
    let mut language = spoken.given.clone().or_else(|| it.language.clone());
    if menu.add(t!("settings-language")).about(t!("settings-language-about")).dial(&mut language, languages) {
        (it.language, spoken.is_overruled) = (language, true);
    }
    let charge = t!("settings-hold-shoot-let");
    menu.add(t!("settings-charge")).about(charge).switch(
        &mut it.toggle_charge,
        t!("settings-hold"),
        t!("settings-toggle"),
    );
    let about = t!("settings-how-long-held");
    let mut waits: Vec<_> = Settings::REPEAT_WAITS
        .step_by(50)
        .filter(|&it| it == 0 || it >= 150)
        .chain([it.repeat_wait])
        .collect();
    waits.sort_unstable();
    waits.dedup();
    let waits = waits
        .into_iter()
        .map(|wait| (wait, if wait == 0 { t!("settings-no-wait").into() } else { t!("settings-ms", wait) }));
    menu.add(t!("settings-held-step")).about(about).dial(&mut it.repeat_wait, waits);
    let about = t!("settings-shows-next-chip");
    menu.add(t!("settings-chip-guide")).about(about).switch(&mut it.chip_guide, t!("off"), t!("on"));
    let mut is_gentle = progress.is_gentle;
    let gentle =
        game.catalog.worn_trait(GENTLE_TRAIT).map(|it| in_full(&fitting_lines(&it))).unwrap_or_default();
    let about = t!("settings-gentler-game-when", gentle);
    if menu.add(t!("settings-fair-weather")).about(&about).switch(&mut is_gentle, t!("off"), t!("on")) {
        progress.is_gentle = is_gentle;
    }
    let speed = t!("settings-slows-battles-play");
    menu.add(t!("settings-game-speed")).about(speed).percentage(&mut it.speed, Settings::SPEEDS);
    menu.add(t!("settings-volume")).percentage(&mut it.volume, Settings::VOLUMES);
    menu.add(t!("settings-music")).percentage(&mut it.music, Settings::VOLUMES);
    menu.add(t!("settings-effects")).percentage(&mut it.effects, Settings::VOLUMES);
    menu.add(t!("settings-window")).switch(
        &mut it.full_screen,
        t!("settings-windowed"),
        t!("settings-full-screen"),
    );
    let vsync = t!("settings-keeps-picture-from");
    menu.add(t!("settings-vsync")).about(vsync).switch(&mut it.vsync, t!("off"), t!("on"));
    let detail = t!("settings-low-draws-plainer");
    let was_low = it.low_detail;
    menu.add(t!("settings-detail")).about(detail).switch(
        &mut it.low_detail,
        t!("settings-full"),
        t!("settings-low"),
    );
    it.is_detail_chosen |= it.low_detail != was_low;
    let interface = t!("settings-size-cards-words");
    menu.add(t!("settings-interface")).about(interface).percentage(&mut it.interface, Settings::INTERFACES);
    menu.add(t!("settings-shake")).about(t!("settings-cameras-kick-heavy")).switch(
        &mut it.shake,
        t!("off"),
        t!("on"),
    );
    let flash = t!("settings-flash-hit-or");
    menu.add(t!("settings-flash")).about(flash).switch(&mut it.flash, t!("off"), t!("on"));
    let sides = t!("settings-paints-two-sides");
    menu.add(t!("settings-sides")).about(sides).switch(
        &mut it.colour_blind,
        t!("settings-red-and-blue"),
        t!("settings-colour-blind"),
    );
    settings.set_if_neq(it);
}
