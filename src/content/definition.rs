//! What every kind of definition shares: a file that may leave fields to the definition that it extends.

use std::cell::RefCell;
use std::num::NonZeroU32;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};

use super::{
    Art, Attack, BehaviourNames, Catalog, Choice, DeckList, Element, FormKind, Kind, Medium, NaviDef,
    Problem, Rework, Role, Source, Timeline, UnknownId,
};

/// What a file is checked against.
pub(super) struct Context<'a> {
    pub source: &'a Arc<Source>,
    pub kind: Kind,
    pub catalog: &'a Catalog,
    pub behaviours: &'a BehaviourNames,
    /// Lends its numbers, charge shot and deck to navis that give none.
    pub base_navi: Option<&'a NaviDef>,
    /// All that has been found wrong with it.
    problems: RefCell<Vec<Problem>>,
}

/// Stands for a field that a file lacks, so that the rest of it can still be checked.
const MISSING: &str = "\0missing";

pub(super) trait Missing {
    fn missing() -> Self;
}

macro_rules! missing {
    ($($kind:ty = $value:expr;)*) => {$(
        impl Missing for $kind {
            fn missing() -> Self {
                $value
            }
        }
    )*};
}

missing! {
    String = MISSING.into();
    Vec<String> = vec![MISSING.into()];
    Vec<(String, String)> = vec![(MISSING.into(), String::new())];
    Vec<Choice> = Vec::new();
    Art = MISSING.into();
    NonZeroU32 = NonZeroU32::MIN;
    DeckList = DeckList::default();
    Rework = Rework::default();
    FormKind = FormKind::Rig { weakness: Element::Brine };
}

/// A definition as far as it could be made, and its problems. It is usable only if it has none.
pub(super) fn build<T: Definition>(file: T::File, parent: Option<&T>, context: Context) -> (T, Vec<Problem>) {
    let value = T::build(file, parent, &context);
    let mut problems = context.problems.into_inner();
    problems.retain(|it| !it.message.contains(MISSING));
    (value, problems)
}

impl Art {
    pub(super) fn is_given(&self) -> bool {
        self.written != MISSING
    }
}

impl<'a> Context<'a> {
    pub fn new(
        source: &'a Arc<Source>,
        kind: Kind,
        catalog: &'a Catalog,
        behaviours: &'a BehaviourNames,
    ) -> Self {
        Self { source, kind, catalog, behaviours, base_navi: None, problems: RefCell::default() }
    }

    pub fn report(&self, problem: Problem) {
        self.problems.borrow_mut().push(problem);
    }

    /// Reports the problem, if it is one.
    pub fn note<T>(&self, result: Result<T, Problem>) -> Option<T> {
        result.map_err(|it| self.report(it)).ok()
    }

    /// A problem at a field's name, unless `is_sound`.
    pub fn require(&self, is_sound: bool, field: &str, message: impl Into<String>) {
        if !is_sound {
            self.report(self.source.problem_at(field, message.into()));
        }
    }

    /// What an id in this file names.
    pub fn look_up<T>(&self, id: &str, find: impl Fn(&Catalog, &str) -> Result<T, UnknownId>) -> Option<T> {
        self.note(self.source.look_up(id, |id| find(self.catalog, id)))
    }

    pub fn require_chips<'b>(&self, ids: impl IntoIterator<Item = &'b String>) {
        ids.into_iter().for_each(|id| _ = self.note(self.catalog.require_chip(id, self.source)));
    }

    /// For an id that may load later than this file, or lead back to it.
    pub fn require_file(&self, kind: Kind, id: &str) {
        if self.catalog.file_of(kind, id).is_none() {
            self.report(self.source.problem_at_string(id, self.catalog.lacks(&[kind], id).into()));
        }
    }

    pub fn require_behaviours<'b>(&self, role: Role, names: impl IntoIterator<Item = &'b String>) {
        names.into_iter().for_each(|name| _ = self.note(self.behaviours.require(role, name, self.source)));
    }

    /// Puts the parts of each chip that these attacks name in the place of its name.
    pub fn link<'b>(&self, attacks: impl IntoIterator<Item = &'b mut Attack>) {
        self.link_parts(attacks.into_iter().flat_map(Attack::all_parts_mut));
    }

    /// The same for bare parts.
    pub fn link_parts<'b>(&self, all: impl IntoIterator<Item = &'b mut Timeline>) {
        let report = |id: &str, message| self.report(self.source.problem_at_string(id, message));
        for parts in all {
            let linked = parts.link(&|id| self.parts_of(id).map_err(|message| report(id, message)).ok());
            linked.unwrap_or_else(|(id, message)| report(&id, message));
        }
    }

    fn parts_of(&self, id: &str) -> Result<Timeline, String> {
        match &self.catalog.chip(id)?.attack {
            Some(attack) => Ok(attack.parts.clone()),
            None => Err(format!("`{id}` is a booster, which has no parts to run")),
        }
    }

    /// Checks a choice between a registered charge shot and one that is data.
    pub fn charge(&self, shot: &Option<String>, attack: &mut Option<Attack>) {
        if let (Some(name), Some(_)) = (shot, &attack) {
            let message = "give a `charge_shot` or a `charge_attack`, not both".into();
            self.report(self.source.problem_at_string(name, message));
        }
        self.require_behaviours(Role::ChargeShot, shot);
        self.link(attack);
    }
}

pub(super) trait Definition: Sized + Serialize {
    type File: DeserializeOwned;

    /// Lays a file over the definition that it extends, and notes what is wrong with the result.
    fn build(file: Self::File, parent: Option<&Self>, context: &Context) -> Self;

    fn art(&self) -> Vec<(Medium, &Art)>;
}

/// Tells a field that is given as `None` from one that is left out.
pub(super) fn given<'de, D: Deserializer<'de>, T: Deserialize<'de>>(field: D) -> Result<Option<T>, D::Error> {
    T::deserialize(field).map(Some)
}

/// Of two fields that exclude each other, the one that a file gives drops the other from its inheritance.
pub(super) fn displace<A, B: Default>(given: &Option<A>, other: &mut Option<B>) {
    if given.is_some() {
        other.get_or_insert_default();
    }
}

/// Declares a definition, and the form of its file, in which any field may be left to `extends`.
macro_rules! definition {
    (
        $(#[$doc:meta])*
        $name:ident from $file:ident as $label:literal;
        required { $($(#[$required_doc:meta])* $required:ident: $required_type:ty,)* }
        defaulted { $($(#[$default_doc:meta])* $defaulted:ident: $default_type:ty $(= $value:expr)?,)* }
        optional { $($(#[$optional_doc:meta])* $optional:ident: $optional_type:ty,)* }
        $(worked_out { $($(#[$derived_doc:meta])* $derived:ident: $derived_type:ty,)* })?
    ) => {
        $(#[$doc])*
        #[derive(Clone, Debug, serde::Serialize)]
        pub struct $name {
            $($(#[$required_doc])* pub $required: $required_type,)*
            $($(#[$default_doc])* pub $defaulted: $default_type,)*
            $($(#[$optional_doc])* #[serde(skip_serializing_if = "Option::is_none")]
            pub $optional: Option<$optional_type>,)*
            $($($(#[$derived_doc])* #[serde(skip)] pub $derived: $derived_type,)*)?
        }

        #[derive(serde::Deserialize)]
        #[serde(deny_unknown_fields, rename = $label)]
        pub(super) struct $file {
            // The loader has read it already, to put the files in order.
            #[serde(default, rename = "extends")]
            _extends: String,
            $($required: Option<$required_type>,)*
            $($defaulted: Option<$default_type>,)*
            $(#[serde(default, deserialize_with = "super::definition::given")]
            $optional: Option<Option<$optional_type>>,)*
        }

        impl $file {
            fn over(self, parent: Option<&$name>, context: &super::definition::Context) -> $name {
                // Replays from before this rule still open.
                let is_blank = self.name.as_ref().is_some_and(|it| it.trim().is_empty()) && !context.catalog.is_excerpt;
                context.require(!is_blank, "name", "`name` is empty: give one for the game to show");
                let report = |field| {
                    let message = format!("the field `{field}` is missing: add it, or an `extends` that has it");
                    context.report(context.source.problem(message));
                };
                $name {
                    $($required: (self.$required.or_else(|| parent.map(|it| Clone::clone(&it.$required))))
                        .unwrap_or_else(|| {
                            report(stringify!($required));
                            super::definition::Missing::missing()
                        }),)*
                    $($defaulted: (self.$defaulted.or_else(|| parent.map(|it| Clone::clone(&it.$defaulted))))
                        $(.or(Some($value)))?.unwrap_or_default(),)*
                    $($optional: self.$optional.unwrap_or_else(|| Clone::clone(&parent?.$optional)),)*
                    $($($derived: Default::default(),)*)?
                }
            }
        }
    };
}
pub(super) use definition;
