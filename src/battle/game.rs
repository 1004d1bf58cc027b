//! Rules together with the content that was checked against them.

use std::sync::Arc;

use bevy_ecs::prelude::Resource;
use tidewire_content::{Catalog, Store};

use super::Rules;

/// All that any battle is made from. It is cheap to clone.
#[derive(Resource, Clone)]
pub struct Game {
    /// The shared layer and every marker.
    pub rules: Rules,
    /// Where the files are.
    pub store: Arc<Store>,
    /// What loaded from them, and what was wrong with the rest.
    pub catalog: Arc<Catalog>,
}

impl Game {
    /// Reads every content file. A bad one is left out, and listed in the catalog's `problems`.
    pub fn load(rules: Rules, store: Store) -> Self {
        let catalog = Arc::new(Catalog::load(&store, &rules.behaviour_names()));
        Self { rules, store: Arc::new(store), catalog }
    }
}
