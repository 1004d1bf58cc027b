//! Where the pilot would like to stand, and the first step of the way there.

use tidewire_battle::Dice;
use tidewire_content::{Dir, PanelId, PanelKind, PanelSet};

use super::danger::Danger;
use super::sight::Foe;
use super::worth::{Judge, SURE};

/// All in HP.
const STEP_COST: i32 = 1;
const SUPPLY_WORTH: i32 = 40;
const MINE_COST: i32 = 80;
const MARK_COST: i32 = 30;
const IN_LINE_COST: i32 = 3;
/// Enough whim to keep it moving, so that it is hard to aim at.
const WHIM: u16 = 5;

/// The step toward the best panel, given what attacking from each is worth. None is to stay.
pub(super) fn next_step(
    judge: &Judge,
    danger: &Danger,
    at: PanelId,
    attack_from: impl Fn(PanelId) -> u32,
    dice: &mut Dice,
) -> Option<Dir> {
    let mut score = |&(to, steps, _): &Route| {
        let whim = i32::from(dice.between(0, WHIM * SURE as u16));
        attack_from(to) as i32 + (comfort(judge, danger, to) - steps * STEP_COST) * SURE as i32 + whim
    };
    let stays = danger.allows_stay(at, 1);
    let routes = routes(judge, danger, at).into_iter().filter(|&(to, ..)| to != at || stays);
    routes.map(|route| (score(&route), route.2)).max_by_key(|&(score, _)| score)?.1
}

/// A panel, how many steps away it is, and the first of them.
type Route = (PanelId, i32, Option<Dir>);

/// The shortest way to each panel, by a first step that is safe, and over no mine.
fn routes(judge: &Judge, danger: &Danger, at: PanelId) -> Vec<Route> {
    let (body, panels) = (judge.body, judge.panels);
    let (mut routes, mut known) = (Vec::with_capacity(PanelId::COUNT), PanelSet::from_iter([at]));
    routes.push((at, 0, None));
    let mut next = 0;
    while let Some(&(from, steps, first)) = routes.get(next) {
        next += 1;
        for dir in Dir::ALL.into_iter().filter(|_| from == at || !is_mined(judge, from)) {
            if let Some(to) = from.toward(dir).filter(|&to| !known.contains(to))
                && body.can_stand_on(to, panels)
                && (from != at || danger.allows_step(at, to, body, panels))
            {
                known.insert(to);
                routes.push((to, steps + 1, first.or(Some(dir))));
            }
        }
    }
    routes
}

fn is_mined(judge: &Judge, at: PanelId) -> bool {
    judge.sight.mines.contains(at) && !judge.body.floats()
}

fn comfort(judge: &Judge, danger: &Danger, at: PanelId) -> i32 {
    let ground = match judge.panels[at].kind {
        _ if judge.body.floats() => 0,
        PanelKind::Poison => -25,
        PanelKind::Cracked | PanelKind::Slick | PanelKind::Current(_) => -3,
        PanelKind::Flooded => -2,
        PanelKind::Grass => 1,
        PanelKind::Ward => 3,
        PanelKind::Deck | PanelKind::Gap => 0,
    };
    let could_shoot = |foe: &Foe| foe.is_navi && foe.at.row() == at.row() && foe.busy_for <= judge.age;
    let reasons = [
        (judge.sight.supply == Some(at), SUPPLY_WORTH),
        (is_mined(judge, at), -MINE_COST),
        (danger.next_hit(at).is_some(), -MARK_COST),
        (judge.sight.foes.iter().any(could_shoot), -IN_LINE_COST),
    ];
    ground + reasons.into_iter().map(|(holds, worth)| i32::from(holds) * worth).sum::<i32>()
}
