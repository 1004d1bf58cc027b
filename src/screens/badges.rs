//! Small pictures over a body's HP: its traits, its element, its shield, and each status that lasts.

use bevy::prelude::*;
use tidewire_battle::Body;
use tidewire_content::Shield;
use tidewire_play::session::Session;
use tidewire_view::{Frame, Library, Puppet, Sprites, Trim, shows_a_battle};

use super::theme::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, update_badges.run_if(shows_a_battle).in_set(Frame::Overlay));
}

const SIZE: f32 = 22.0;
const MAX_TRAITS: usize = 4;

#[derive(Component)]
pub(super) struct Badges {
    puppet: Entity,
    shown: Vec<Handle<Image>>,
}

impl Badges {
    /// A child of the HP's own node.
    pub fn of(puppet: Entity) -> impl Bundle {
        // Up the gap between two columns, where nobody stands.
        let over = Node { bottom: percent(100), left: px(0), right: px(0), ..centred(floating(default())) };
        (Self { puppet, shown: Vec::new() }, Node { flex_direction: FlexDirection::ColumnReverse, ..over })
    }
}

fn pictures(body: &Body, sprites: &Sprites, theme: Theme) -> Vec<Handle<Image>> {
    let has = body.statuses;
    let statuses = [
        (has.root, &sprites.root),
        (has.venom, &sprites.venom),
        (has.slow, &sprites.slow),
        (has.jam, &sprites.jam),
        (has.floating, &sprites.float),
        (has.steadfast, &sprites.steadfast),
        (has.mending, &sprites.heal),
    ];
    let shield = body.shielding.as_ref().and_then(|worn| match worn.shield {
        Shield::Barrier(_) => None,
        Shield::Plating(_) => Some(&sprites.shield),
        Shield::Reflector => Some(&sprites.mirror),
        Shield::Trap { .. } => Some(&sprites.trap),
    });
    let lasting = statuses.into_iter().filter(|&(left, _)| left > 0).map(|(_, picture)| picture);
    body.element
        .map(|element| theme.element(element))
        .into_iter()
        .chain(lasting.chain(shield).cloned())
        .collect()
}

/// On a disc, since the rims behind it are striped and dotted.
fn badge(picture: &Handle<Image>) -> impl Bundle {
    let disc = Node { padding: UiRect::all(px(1)), ..default() };
    (plate(disc, CREAM, 2.0, SIZE), children![icon(picture, SIZE)])
}

fn update_badges(
    mut rows: Query<(Entity, &mut Badges)>,
    puppets: Query<&Puppet>,
    session: Res<Session>,
    sprites: Res<Sprites>,
    trim: Res<Trim>,
    library: Res<Library>,
    mut commands: Commands,
) {
    for (entity, mut badges) in &mut rows {
        let Some(body) = puppets.get(badges.puppet).ok().and_then(|it| session.battle().get::<Body>(it.id))
        else {
            continue;
        };
        let entrant =
            session.plan.setup.entrants.get(body.id.0 as usize).filter(|_| body.id != session.hero());
        let traits = entrant
            .into_iter()
            .flat_map(|it| &it.traits)
            .take(MAX_TRAITS)
            .filter_map(|it| library.picture(it.picture.as_ref()?));
        let wanted: Vec<_> = traits.chain(pictures(body, &sprites, Theme(&trim))).collect();
        if wanted != badges.shown && !session.hides_forms_of(body.id) {
            let mut row = commands.entity(entity);
            row.despawn_children().with_children(|row| {
                for it in &wanted {
                    row.spawn(badge(it));
                }
            });
            badges.shown = wanted;
        }
    }
}
