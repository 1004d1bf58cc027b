//! Navi files, and what they inherit.

use std::num::NonZeroU32;
use std::sync::Arc;

use super::art::all;
use super::cue::art_of;
use super::definition::{Context, Definition, definition, displace};
use super::{Art, Attack, CueTable, DeckList, Def, Element, Fit, Medium, Role, Stats, Store, Trigger};

definition! {
    /// A navi, as its file gives it. `docs/fields.md` describes the fields.
    NaviDef from NaviFile as "Navi";
    required {
        name: String,
        model: Art,
        hp: NonZeroU32,
        deck: DeckList,
    }
    defaulted {
        text: String,
        fit: Fit,
        passives: Vec<String>,
        #[serde(skip_serializing_if = "Stats::is_empty")]
        stats: Stats,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        triggers: Vec<Arc<Trigger>>,
        /// How its markers' cues look and sound.
        #[serde(skip_serializing_if = "CueTable::is_empty")]
        cues: CueTable,
    }
    optional {
        logo: Art,
        /// A model of what its markers put down.
        prop: Art,
        element: Element,
        charge_shot: String,
        /// A charge shot as data, in place of a registered one.
        charge_attack: Attack,
        /// What a tap of Shoot does in place of the plain shot.
        tap_attack: Attack,
        arms: String,
    }
}

impl Definition for NaviDef {
    type File = NaviFile;

    fn build(mut file: NaviFile, parent: Option<&Self>, context: &Context) -> Self {
        let &Context { source, catalog, behaviours, base_navi, .. } = context;
        file.deck.iter().filter(|_| !catalog.is_excerpt).for_each(|deck| deck.verify(context));
        if let (None, Some(base)) = (parent, base_navi) {
            file.hp.get_or_insert(base.hp);
            file.deck.get_or_insert_with(|| base.deck.clone());
        }
        displace(&file.model, &mut file.fit);
        displace(&file.charge_attack, &mut file.charge_shot);
        displace(&file.charge_shot, &mut file.charge_attack);
        let mut navi = file.over(parent, context);
        if navi.charge_attack.is_none() {
            navi.charge_shot = navi.charge_shot.or_else(|| base_navi?.charge_shot.clone());
        }
        context.charge(&navi.charge_shot, &mut navi.charge_attack);
        context.link(&mut navi.tap_attack);
        context.link_own_passives(&navi.stats, &mut navi.triggers);
        context.require_behaviours(Role::Passive, &navi.passives);
        match navi.arms.as_ref().and_then(|name| context.note(behaviours.require(Role::ARMS, name, source))) {
            Some(Role::Arms(modes)) => navi.fit.verify(modes, context),
            _ => navi.fit.verify(&[], context),
        }
        navi
    }

    fn art(&self) -> Vec<(Medium, &Art)> {
        [
            all(Medium::Figure, [&self.model]),
            all(Medium::Picture, &self.logo),
            all(Medium::Model, &self.prop),
            art_of(&self.cues),
        ]
        .concat()
    }
}

/// The picture that a navi's file gives, or else the one beside the file that is named after its id.
pub fn find_logo(store: &Store, navi: &Def<NaviDef>) -> Option<Art> {
    navi.logo.clone().or_else(|| {
        let logo = Art::from(format!("{}.logo.png", navi.id));
        logo.belong_to(&navi.source);
        store.find(&logo.file()).is_ok().then_some(logo)
    })
}
