//! The draw's diagram of where a chip will hit.

use tidewire_battle::Battle;
use tidewire_content::PanelSet;
use tidewire_play::cards::ChipFacts;
use tidewire_play::session::Session;
use tidewire_screens::Diagram;
use tidewire_testkit::*;

#[test]
fn a_chips_diagram_follows_its_data_its_user_and_the_wind() {
    let diagram = |chip: &str, bout: Bout| {
        Diagram::of(&ChipFacts::plain(&CATALOG.chips[chip]), &bout.after(1), Session::FIRST)
    };
    let numbers = |panels: PanelSet| spaced(panels.iter());
    assert_eq!(numbers(diagram("sweep", practice(13, 16)).hits), "4 14 24");
    assert_eq!(numbers(diagram("sweep", practice(1, 16)).hits), "2 12");
    let keg = |wind| numbers(diagram("keg", practice(12, 16).wind(wind)).hits);
    assert_eq!((&keg(0)[..], &keg(-1)[..]), ("5 14 15 16 25", "4 13 14 15 24"));
}

#[test]
fn a_diagram_marks_a_panel_for_every_chip_that_hurts_or_heals() {
    let battle: Battle = practice(13, 15).after(1);
    let chips = BUILT_IN.chips.values().chain(BUILT_IN.signals.values());
    let is_blank = |it: Diagram| [it.hits, it.may_hit, it.works] == [PanelSet::default(); 3];
    let blank = chips.filter(|chip| {
        (chip.hurts() || chip.heals())
            && is_blank(Diagram::of(&ChipFacts::plain(chip), &battle, Session::FIRST))
    });
    assert_eq!(spaced(blank.map(|chip| &chip.id)), "");
}
