//! Keeps the game in the language that is wanted.

use bevy::prelude::*;

use tidewire_battle::Game;
use tidewire_play::languages::Languages;
use tidewire_play::save::Settings;
use tidewire_view::Library;
use tidewire_words::speak;

use super::Launch;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Languages>().init_resource::<Spoken>();
    app.add_systems(First, choose_language);
}

/// Changes whenever the words do.
#[derive(Resource, Default)]
pub(super) struct Spoken {
    /// What the settings asked for.
    setting: Option<String>,
    /// The command line's holds until another is chosen.
    pub is_overruled: bool,
    /// The command line's, while it holds.
    pub given: Option<String>,
    /// Each language's tag and name.
    pub choices: Vec<(String, String)>,
}

/// A thread has its own language, so `pace` keeps all of the game's systems on this one.
fn choose_language(
    (game, launch, settings, library): (Res<Game>, Res<Launch>, Res<Settings>, Res<Library>),
    mut languages: ResMut<Languages>,
    mut spoken: ResMut<Spoken>,
) {
    if game.is_changed() {
        *languages = Languages::find(&game);
        languages.problems.iter().for_each(|it| library.report(it.clone()));
        spoken.choices = languages.choices();
    } else if spoken.setting == settings.language && !(spoken.is_overruled && spoken.given.is_some()) {
        return;
    }
    spoken.is_overruled |= !game.is_added() && spoken.setting != settings.language;
    spoken.setting.clone_from(&settings.language);
    let found = |asked: &Option<String>| languages.require(asked.as_ref()?).ok();
    spoken.given = found(&launch.language).filter(|_| !spoken.is_overruled);
    let tag = spoken
        .given
        .clone()
        .or_else(|| found(&settings.language))
        .or_else(|| languages.best(sys_locale::get_locales()));
    speak(languages.open(tag.as_deref().unwrap_or("en"), &game));
}
