//! Barriers, plating, reflectors and traps: what meets a hit before its wearer does.

use tidewire_content::{Anchor, Hit, Look, Offset, PanelId, Part, Shield, Timeline};

use super::attack::{Cast, Grade, Source};
use super::panels::Strike;
use super::{Body, Panels};

#[derive(Clone, Debug, Hash)]
pub struct Shielding {
    pub shield: Shield,
    pub left: u16,
    /// Damage that a barrier has stopped.
    stopped: u32,
    pub(super) source: Source,
}

pub(super) enum Verdict {
    Lands,
    Stopped,
    Answered(Cast),
}

impl Body {
    pub(super) fn raise_shield(&mut self, shield: &Shield, ticks: u16, source: Source) {
        self.shielding = Some(Shielding { shield: shield.clone(), left: ticks, stopped: 0, source });
    }

    /// Lets the shield, if there is one, meet a hit that would deal `amount`.
    pub(super) fn shield_meets(
        &mut self,
        strike: &Strike,
        amount: u32,
        at: PanelId,
        panels: &Panels,
    ) -> Verdict {
        let Some(worn) = self.shielding.as_mut().filter(|_| amount > 0) else { return Verdict::Lands };
        let answer = |parts| {
            let mut source = worn.source.clone();
            source.target = panels.locate(strike.source.attacker);
            Verdict::Answered(Cast::new(parts, source, at))
        };
        let (verdict, is_spent) = match &worn.shield {
            Shield::Barrier(max) => {
                worn.stopped += amount;
                (Verdict::Stopped, worn.stopped >= max.get().into())
            }
            Shield::Plating(under) if amount < u32::from(*under) => (Verdict::Stopped, false),
            Shield::Plating(_) => (Verdict::Lands, true),
            Shield::Reflector if strike.source.grade == Grade::Remote => (Verdict::Stopped, false),
            Shield::Reflector => {
                let (hit, panels) = (Hit { leaves: None, ..strike.hit }, vec![Offset(0, 0)]);
                let back = Part::Area { hit, panels, from: Anchor::Target, look: Look::Lamplight };
                (answer(Timeline::single(back)), false)
            }
            Shield::Trap { only, springs }
                if strike.source.grade != Grade::PlainShot
                    && only.is_none_or(|only| strike.hit.element == Some(only)) =>
            {
                (answer(springs.clone()), true)
            }
            Shield::Trap { .. } => (Verdict::Lands, false),
        };
        self.shielding.take_if(|_| is_spent);
        verdict
    }
}
