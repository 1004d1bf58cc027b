//! Story files: a few lines that are told once, at some moment of a voyage.

use serde::{Deserialize, Serialize};

use super::definition::{Context, Definition, definition};
use super::{Art, Catalog, Fact, Medium};

const MAX_LINES: usize = 6;
/// Speakers who are no fighters: the voice on the wireless, and whichever navi is sailing.
pub const FORECAST: &str = "forecast";
pub const YOU: &str = "you";

definition! {
    /// A story, as its file gives it. `docs/events.md` describes the fields.
    StoryDef from StoryFile as "Story";
    required {
        name: String,
        /// Each speaker's id, and the words.
        lines: Vec<(String, String)>,
    }
    defaulted {
        at: Moment,
        /// Of those that could be told at one moment, the lowest is.
        order: i32,
        when: Vec<Fact>,
    }
    optional {}
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub enum Moment {
    Departure,
    Boss,
    Victory,
    Ending,
    #[default]
    Cabin,
}

impl Definition for StoryDef {
    type File = StoryFile;

    fn build(file: StoryFile, parent: Option<&Self>, context: &Context) -> Self {
        let mut it = file.over(parent, context);
        context.link_facts(&mut it.when);
        context.require_lines(it.lines.iter().map(|it| &it.1));
        let rule = format!("a story has 1 to {MAX_LINES} `lines`");
        context.require((1..=MAX_LINES).contains(&it.lines.len()), "lines", rule);
        for (speaker, _) in it.lines.iter().filter(|it| ![FORECAST, YOU].contains(&&it.0[..])) {
            context.look_up(speaker, Catalog::speaker);
        }
        it
    }

    fn art(&self) -> Vec<(Medium, &Art)> {
        Vec::new()
    }
}
