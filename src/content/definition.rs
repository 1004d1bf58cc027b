//! What every kind of definition shares: a file that may leave fields to the definition that it extends.

use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer};

use super::{Art, Attack, BehaviourNames, Catalog, Kind, Medium, NaviDef, Problem, Role, Source, Timeline};

/// What a file is checked against.
pub(super) struct Context<'a> {
    pub source: &'a Arc<Source>,
    pub kind: Kind,
    pub catalog: &'a Catalog,
    pub behaviours: &'a BehaviourNames,
    /// Lends its numbers, charge shot and deck to navis that give none.
    pub base_navi: Option<&'a NaviDef>,
}

impl Context<'_> {
    /// Puts the parts of each chip that these attacks name in the place of its name.
    pub fn link<'a>(&self, attacks: impl IntoIterator<Item = &'a mut Attack>) -> Result<(), Problem> {
        let linked = attacks.into_iter().try_for_each(|attack| attack.link(&|id| self.parts_of(id)));
        linked.map_err(|(id, message)| self.source.problem_at_string(&id, message))
    }

    /// The same for bare parts.
    pub fn link_parts<'a>(&self, all: impl IntoIterator<Item = &'a mut Timeline>) -> Result<(), Problem> {
        let linked = all.into_iter().try_for_each(|parts| parts.link(&|id| self.parts_of(id)));
        linked.map_err(|(id, message)| self.source.problem_at_string(&id, message))
    }

    fn parts_of(&self, id: &str) -> Result<Timeline, String> {
        match &self.catalog.chip(id)?.attack {
            Some(attack) => Ok(attack.parts.clone()),
            None => Err(format!("`{id}` is a booster, which has no parts to run")),
        }
    }

    /// Checks a choice between a registered charge shot and one that is data.
    pub fn charge(&self, shot: &Option<String>, attack: &mut Option<Attack>) -> Result<(), Problem> {
        if let (Some(name), Some(_)) = (shot, &attack) {
            let message = "give a `charge_shot` or a `charge_attack`, not both".into();
            return Err(self.source.problem_at_string(name, message));
        }
        self.behaviours.require_all(Role::ChargeShot, shot, self.source)?;
        self.link(attack)
    }
}

pub(super) trait Definition: Sized {
    type File: DeserializeOwned;

    /// Lays a file over the definition that it extends, and checks the result.
    fn build(file: Self::File, parent: Option<&Self>, context: &Context) -> Result<Self, Problem>;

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
            fn over(self, parent: Option<&$name>, source: &super::Source) -> Result<$name, super::Problem> {
                let missing = |field| {
                    source.problem(format!("the field `{field}` is missing: add it, or an `extends` that has it"))
                };
                Ok($name {
                    $($required: (self.$required.or_else(|| parent.map(|it| Clone::clone(&it.$required))))
                        .ok_or_else(|| missing(stringify!($required)))?,)*
                    $($defaulted: (self.$defaulted.or_else(|| parent.map(|it| Clone::clone(&it.$defaulted))))
                        $(.or(Some($value)))?.unwrap_or_default(),)*
                    $($optional: self.$optional.unwrap_or_else(|| Clone::clone(&parent?.$optional)),)*
                    $($($derived: Default::default(),)*)?
                })
            }
        }
    };
}
pub(super) use definition;
