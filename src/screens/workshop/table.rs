//! Keeps the turntable as the dials, or the pages that adjust a model, want it.

use bevy::prelude::*;
use tidewire_content::{FighterDef, Figure};
use tidewire_view::{Frame, Library, Model, Models, Rig, Scene, Turntable};

use super::{Dial, Workshop};
use crate::route::{Page, Route};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, lay_table.run_if(resource_exists::<Workshop>).in_set(Frame::Advance));
}

/// What the turntable's model was made from.
#[derive(Component)]
struct Showing(Figure);

fn wanted(workshop: &Workshop, is_adjusting: bool) -> Option<Turntable> {
    let by_the_dials = Turntable {
        degrees: workshop.degrees() as f32,
        motion: workshop.motion(),
        is_wide: workshop.bench.user.is_wide(),
        arm: workshop.arm().cloned().unwrap_or_default(),
        appendage: workshop.appendage().map(|(_, model)| model.clone()),
        rank: if let FighterDef::Virus(virus) = &workshop.bench.user { virus.rank_number() } else { 1 },
        marked: None,
    };
    if !is_adjusting {
        return (workshop.dial() < Dial::Attack).then_some(by_the_dials);
    }
    let (pose, any) = (&workshop.pose, workshop.appendages.first().map(|it| it.1.clone()));
    Some(Turntable {
        degrees: pose.degrees,
        motion: pose.motion,
        appendage: by_the_dials.appendage.clone().or(any).filter(|_| pose.is_armed),
        marked: pose.marked.clone(),
        ..by_the_dials
    })
}

fn lay_table(
    table: Option<Single<(Entity, &mut Turntable, &Showing, Option<&Rig>)>>,
    (library, route): (Res<Library>, Res<Route>),
    mut models: Models,
    mut workshop: ResMut<Workshop>,
    mut opening: Local<Option<Figure>>,
    mut commands: Commands,
) {
    let Some(wanted) = wanted(&workshop, route.has(Page::Adjust)) else {
        return table.into_iter().for_each(|it| commands.entity(it.0).despawn());
    };
    let mut figure = match &workshop.bench.form {
        Some(form) => form.model.clone().into(),
        None => Figure { fit: workshop.fit.clone(), ..workshop.bench.user.figure() },
    };
    let is_form = workshop.bench.form.is_some();
    let user = workshop.bench.user.clone();
    let model = |figure: &Figure| {
        if is_form {
            Model::character(figure.clone())
        } else {
            Model::fighter(&user, &library).fitted(figure.fit.clone())
        }
    };
    if let Some((entity, mut table, showing, rig)) = table.map(Single::into_inner) {
        *table = wanted.clone();
        workshop.model = rig.map(|rig| rig.info.clone()).or(workshop.model.take());
        // The old model stays until the new one is there, and a held key has only one in the making.
        if showing.0 == figure
            || rig.is_none()
            || !models.is_ready(&model(opening.get_or_insert(figure.clone())))
        {
            return;
        }
        figure = opening.take().unwrap_or(figure);
        commands.entity(entity).despawn();
        models.tidy();
    }
    *opening = None;
    let unseen = Transform::from_scale(Vec3::ZERO);
    commands.spawn((wanted, model(&figure), Showing(figure), unseen, DespawnOnExit(Scene::Workshop)));
}
