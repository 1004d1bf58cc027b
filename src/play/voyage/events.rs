//! Meeting an event, and what its choices do.

use tidewire_content::{Catalog, Choice, Def, Effect, EventDef, Letter};
use tidewire_words::t;

use super::{Expedition, Facts, News, Pick};
use crate::cards::fact_in_words;
use crate::run::{Foes, Goods, Run, Task, wares};
use crate::save::Progress;

/// What stands in for an event when none is left, or for a fitting that is aboard already.
const SPARE_PEARLS: i32 = 25;

impl Expedition {
    fn facts<'a>(&'a self, catalog: &'a Catalog, progress: &'a Progress) -> Facts<'a> {
        Facts { run: &self.run, progress, catalog }
    }

    /// At this event, for its author to try. Nothing of it is saved.
    pub fn preview(run: Run, event: &str, catalog: &Catalog) -> Self {
        let run = Run { pearls: 100, wounds: run.share_of_hp(catalog, 40), ..run };
        let mut trip = Self { is_outing: true, ..Self::resume(run) };
        trip.begin(event);
        trip
    }

    fn begin(&mut self, event: &str) {
        self.run.events.push(event.into());
        self.run.task = Task::Event(event.into());
    }

    /// One that asks for something is twice as likely, since it can seldom be met.
    pub(super) fn meet_by_chance(&mut self, catalog: &Catalog, progress: &Progress) {
        let is_open = |it: &&Def<EventDef>| {
            !it.follows
                && !self.run.events.contains(&it.id)
                && self.facts(catalog, progress).all_hold(&it.when)
        };
        let open = catalog.events.values().filter(is_open);
        let lots: Vec<_> =
            open.flat_map(|it| std::iter::repeat_n(it, 1 + usize::from(!it.when.is_empty()))).collect();
        match self.dice().pick(&lots) {
            Some(event) => self.begin(&event.id),
            None => {
                self.award(SPARE_PEARLS);
                self.run.task = Task::Course;
            }
        }
    }

    /// Each event is met once a voyage at most, so no two can lead to each other without end.
    pub(super) fn meet_what_follows(&mut self, catalog: &Catalog, progress: &Progress) {
        while let Some(place) = self.run.later.iter().position(|it| it.1 == 0) {
            let event = catalog.event(&self.run.later.remove(place).0).ok();
            let is_open = |it: &Def<EventDef>| {
                !self.run.events.contains(&it.id) && self.facts(catalog, progress).all_hold(&it.when)
            };
            if let Some(event) = event.filter(is_open) {
                return self.begin(&event.id);
            }
        }
    }

    /// Why a choice cannot be made.
    pub fn why_not(&self, choice: &Choice, catalog: &Catalog, progress: &Progress) -> Option<String> {
        let unmet = choice.when.iter().find(|it| !self.facts(catalog, progress).holds(it));
        let lacks = |effect: &Effect| match effect {
            Effect::LoseChip if self.run.forfeit_chip().is_none() => Some(t!("event-have-no-chip").into()),
            Effect::LoseFitting if self.run.forfeit_fitting().is_none() => {
                Some(t!("event-have-no-fitting").into())
            }
            _ => None,
        };
        let short = choice.price().checked_sub(self.run.pearls).filter(|&it| it > 0);
        (unmet.map(|it| t!("choice-only", fact = fact_in_words(it, catalog))))
            .or(short.map(|it| t!("pearls-short", count = it)))
            .or_else(|| choice.effects.iter().find_map(lacks))
    }

    pub fn choose(&mut self, place: usize, catalog: &Catalog, progress: &mut Progress) -> Result<(), String> {
        let Task::Event(id) = &self.run.task else { return Err(t!("event-there-nothing-choose").into()) };
        let event = catalog.event(id)?;
        let choice = event.choices.get(place).ok_or(t!("that-is-not-on-offer"))?;
        self.why_not(choice, catalog, progress).map_or(Ok(()), Err)?;
        let risk = choice.risk.as_ref().filter(|it| self.run.dice_for(&event.id).chance(it.chance));
        let (effects, words) = risk.map_or((&choice.effects, &choice.says), |it| (&it.effects, &it.says));
        // What is lost goes first, so that it is what the card named.
        let (losses, others): (Vec<_>, Vec<_>) =
            effects.iter().partition(|it| matches!(it, Effect::LoseChip | Effect::LoseFitting));
        self.run.task = Task::Course;
        for effect in losses.into_iter().chain(others) {
            self.undergo(effect, catalog, progress)?;
        }
        let then = Box::new(std::mem::take(&mut self.run.task));
        self.run.task = Task::Told { event: event.id.clone(), words: words.clone(), then };
        self.keep(progress);
        Ok(())
    }

    /// Once what came of a choice has been read.
    pub fn read_on(&mut self, progress: &mut Progress) {
        if let Task::Told { then, .. } = &mut self.run.task {
            self.run.task = std::mem::take(then);
            self.keep(progress);
        }
    }

    fn undergo(&mut self, effect: &Effect, catalog: &Catalog, progress: &mut Progress) -> Result<(), String> {
        let (dice, run) = (&mut self.run.dice_for("effect"), &mut self.run);
        match *effect {
            Effect::Pearls(pearls) => self.award(pearls),
            Effect::Heal(percent) => {
                self.receive(&Goods::Heal(percent.into()), Pick::default(), catalog, progress)?
            }
            Effect::Hurt(percent) => self.hurt(catalog, percent.into()),
            Effect::MaxHp(hp) => self.toughen(hp.into()),
            Effect::Chip(ref id) => {
                self.receive(&Goods::Chip(id.clone(), Letter::ANY), Pick::default(), catalog, progress)?
            }
            Effect::Fitting(ref id) if run.fittings.contains(id) => self.award(SPARE_PEARLS),
            Effect::Fitting(ref id) => {
                self.receive(&Goods::Fitting(id.clone()), Pick::default(), catalog, progress)?
            }
            Effect::Berth => self.receive(&Goods::Berth, Pick::default(), catalog, progress)?,
            Effect::LoseChip => {
                if let Some(card) = run.forfeit_chip() {
                    self.receive(&Goods::Scrap, Pick { card, refit: 0 }, catalog, progress)?;
                }
            }
            Effect::LoseFitting => {
                if let Some(id) = run.forfeit_fitting().map(|it| run.fittings.remove(it)) {
                    run.stowage.remove(&id);
                    self.news.push(News::Lost(catalog.fitting(&id).map_or(id, |it| it.name.clone())));
                }
            }
            Effect::Trait(ref id, battles) => {
                run.traits.retain(|it| it.0 != *id);
                run.traits.extend((battles > 0).then(|| (id.clone(), battles)));
                self.news.push(News::Worn(catalog.worn_trait(id)?.name.clone(), battles));
            }
            Effect::Note(ref word) => _ = run.notes.insert(word.clone()),
            Effect::Later(ref id, stops) => run.later.push((id.clone(), stops)),
            Effect::Chips(best) => run.task = Task::Reward(wares::chips_to_pick(run, catalog, best, dice)),
            Effect::Fittings(best) => {
                run.task = Task::Reward(wares::fittings_to_pick(run, catalog, best, dice))
            }
            Effect::Refit => run.task = Task::Reward(vec![wares::free(Goods::Refit)]),
            Effect::Scrap => run.task = Task::Reward(vec![wares::free(Goods::Scrap)]),
            Effect::Fight => {
                run.facing = dice
                    .pick(&catalog.sea(&run.sea)?.elites.iter().collect::<Vec<_>>())
                    .cloned()
                    .unwrap_or_default();
                run.foes = Some(Foes::Ambush(run.facing.clone()));
            }
        }
        Ok(())
    }
}
