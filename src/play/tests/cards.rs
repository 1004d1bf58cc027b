use tidewire_play::cards::*;
use tidewire_testkit::*;
#[test]
fn dump() {
    let game = game_with(|_| {}, std::path::Path::new("/tmp/nodata"));
    let j = |l: Vec<Line>| {
        l.iter()
            .map(|it| format!("{}{}", if it.is_drawback { "!" } else { "" }, it.words))
            .collect::<Vec<_>>()
            .join(" ")
    };
    for c in BUILT_IN.chips.values().chain(BUILT_IN.signals.values()) {
        let f = ChipFacts::plain(c);
        println!(
            "{}|{}|{}|{}|{}",
            c.id,
            f.kind(),
            f.damage_in_words(),
            f.element.map(|it| format!("{it:?}")).unwrap_or_default(),
            f.effects
        );
    }
    for c in BUILT_IN.forms.values() {
        println!("{}|{}", c.id, j(form_lines(c, &game)));
    }
    for c in BUILT_IN.fittings.values().chain(BUILT_IN.traits.values()) {
        println!("{}|{}", c.id, j(fitting_lines(c)));
    }
    for c in BUILT_IN.viruses.values().filter(|it| it.rank_number() == 1) {
        println!("{}|{} {:?}", c.id, habits_of(c), moves_of(c, &Bonuses::default()));
    }
}
