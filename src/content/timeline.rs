//! An attack's parts with their waits, repeats and shifts worked out into ticks and places.

use std::sync::Arc;

use serde::{Deserialize, Serialize, Serializer};

use super::{ARMING_TICKS, Anchor, COLUMNS, Element, Hit, InvalidValue, Look, Offset, PanelId, Part};

/// Bounds the work and the live attacks that one use can cause.
const MAX_PARTS: usize = 256;
const LONGEST: u32 = 3600;
const MAX_WAYPOINTS: usize = 16;
/// Of parts inside parts, through the chips that they name.
const DEEPEST: usize = 32;

/// Gives a chip's parts for its id, if it has any.
type PartsOf<'a> = dyn Fn(&str) -> Option<Timeline> + 'a;
/// The chip that it is about, and the message.
type LinkFault = (String, String);

/// One part, with when and from where it runs.
#[derive(Clone, Debug, Hash)]
pub struct Beat {
    /// Counted from the launch.
    pub tick: u32,
    pub from: Anchor,
    pub by: Offset,
    pub part: Part,
}

impl Beat {
    fn new(tick: u32, part: Part) -> Self {
        Self { tick, from: Anchor::Origin, by: Offset::default(), part }
    }

    pub(super) fn later(&self, ticks: u32) -> Self {
        Self { tick: self.tick + ticks, ..self.clone() }
    }

    /// A beat with an anchor of its own does not move with an outer shift.
    fn shifted(self, from: Anchor, by: Offset) -> Self {
        let by = Offset(self.by.0.saturating_add(by.0), self.by.1.saturating_add(by.1));
        if self.from == Anchor::Origin { Self { from, by, ..self } } else { self }
    }
}

/// Beats in the order of their ticks.
#[derive(Clone, Debug, Hash, Deserialize)]
#[serde(try_from = "Vec<Part>")]
pub struct Timeline {
    beats: Arc<[Beat]>,
    /// How many parts run in all, inner ones included.
    weight: usize,
}

impl Timeline {
    /// One part, at once.
    pub fn single(part: Part) -> Self {
        Self { beats: Arc::new([Beat::new(0, part)]), weight: 1 }
    }

    /// Within the same limits as parts that are written out.
    pub(super) fn of_beats(mut beats: Vec<Beat>) -> Result<Self, String> {
        beats.iter().try_for_each(|beat| verify(&beat.part))?;
        beats.sort_by_key(|beat| beat.tick);
        let it = Self { weight: beats.iter().map(|beat| weight_of(&beat.part)).sum(), beats: beats.into() };
        within_limits(it.weight, it.last_tick())?;
        if it.depth() > DEEPEST {
            Err(format!("parts and chips may nest {DEEPEST} deep: flatten some"))
        } else {
            Ok(it)
        }
    }

    /// How many parts run in all.
    pub fn weight(&self) -> usize {
        self.weight
    }

    pub fn beats(&self) -> &[Beat] {
        &self.beats
    }

    pub fn last_tick(&self) -> u32 {
        self.beats.last().map_or(0, |beat| beat.tick)
    }

    /// The first answer that `ask` gives for a part, at any depth.
    pub fn find<T>(&self, ask: &impl Fn(&Part) -> Option<T>) -> Option<T> {
        let mut parts = self.beats.iter().map(|beat| &beat.part);
        parts.find_map(|part| ask(part).or_else(|| part.inner().find_map(|inner| inner.find(ask))))
    }

    /// Looks inside parts too.
    pub fn has(&self, test: impl Fn(&Part) -> bool) -> bool {
        self.find(&|part| test(part).then_some(())).is_some()
    }

    pub fn hurts(&self) -> bool {
        self.has(|part| part.hit().is_some())
    }

    pub fn heals(&self) -> bool {
        self.has(|part| matches!(part, Part::Heal(_) | Part::Status(super::Status::Mending, _)))
    }

    /// The sum over its parts, inner ones included.
    pub fn total(&self, amount: fn(&Part) -> u32) -> u32 {
        let of = |part: &Part| {
            let times = if let Part::Scatter { times, .. } = part { times.get().into() } else { 1 };
            amount(part) + times * part.inner().map(|inner| inner.total(amount)).sum::<u32>()
        };
        self.beats.iter().map(|beat| of(&beat.part)).sum()
    }

    /// Whether it is within the limit of time with the scatters that it has begun, as it must be to be read back.
    pub(super) fn ends_in_time(&self) -> bool {
        self.beats
            .iter()
            .all(|it| it.tick + span_of(&it.part) <= LONGEST && it.part.inner().all(Self::ends_in_time))
    }

    fn depth(&self) -> usize {
        1 + self.beats.iter().flat_map(|beat| beat.part.inner()).map(Self::depth).max().unwrap_or(0)
    }

    /// Replaces each `Chip` with that chip's beats, within the same limits as parts that are written out.
    pub(super) fn link(&mut self, parts_of: &PartsOf) -> Result<(), LinkFault> {
        let Some(first) = self.find(&|part| if let Part::Chip(id) = part { Some(id.clone()) } else { None })
        else {
            return Ok(());
        };
        let mut beats = Vec::new();
        for mut beat in self.beats.iter().cloned() {
            if let Part::Chip(id) = &beat.part {
                let Some(theirs) = parts_of(id) else { continue };
                beats.extend(theirs.beats.iter().map(|it| it.later(beat.tick).shifted(beat.from, beat.by)));
            } else {
                beat.part.inner_mut().try_for_each(|inner| inner.link(parts_of))?;

                beats.push(beat);
            }
        }
        *self = Self::of_beats(beats).map_err(|message| (first, message))?;
        Ok(())
    }

    /// The first hit of its parts, with its look.
    pub fn first_hit(&self) -> Option<(Hit, Look)> {
        self.find(&|part| Some((*part.hit()?, part.look()?)))
    }

    /// The element of its first hit that has one.
    pub fn element(&self) -> Option<Element> {
        self.find(&|part| part.hit()?.element)
    }
}

/// As parts that read back to the same beats, with no `Repeat` or `Chip` left.
impl Serialize for Timeline {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (mut parts, mut now) = (Vec::new(), 0);
        for Beat { tick, from, by, part } in self.beats.iter().cloned() {
            parts.extend((tick > now).then_some(Part::Wait((tick - now) as u16)));
            let is_shifted = (from, by) != Default::default();
            parts.push(if is_shifted { Part::Shift { from, by, parts: Self::single(part) } } else { part });
            now = tick;
        }
        parts.serialize(serializer)
    }
}

fn span_of(part: &Part) -> u32 {
    match *part {
        Part::Scatter { times, every, notice, .. } => {
            u32::from(notice) + u32::from(times.get()) * u32::from(every)
        }
        _ => 0,
    }
}

fn weight_of(part: &Part) -> usize {
    let inner: usize = part.inner().map(|inner| inner.weight).sum();
    match part {
        Part::Wait(_) => 0,
        Part::Shift { .. } => inner,
        Part::Beam { links, .. } => links.get().into(),
        Part::Repeat { times, .. } => usize::from(times.get()) * inner,
        Part::Scatter { times, .. } => usize::from(times.get()) * inner.max(1),
        // These run their inner parts once for each fighter that there may be.
        Part::Allies(_) => 1 + (PanelId::COUNT / 2 - 1) * inner,
        Part::Shot { pierces: true, .. } => 1 + (COLUMNS as usize - 1) * inner,
        _ => 1 + inner,
    }
}

fn within_limits(weight: usize, ticks: u32) -> Result<(), String> {
    if weight > MAX_PARTS {
        Err(format!("an attack may run at most {MAX_PARTS} parts, repeats included: use fewer"))
    } else if ticks > LONGEST {
        Err(format!("an attack may last at most {LONGEST} ticks: shorten its waits"))
    } else {
        Ok(())
    }
}

/// Refuses a part that could never work, or that would never let up.
fn verify(part: &Part) -> Result<(), String> {
    match part {
        Part::Route { through, .. } if !(1..=MAX_WAYPOINTS).contains(&through.len()) => {
            Err(format!("a route goes through 1 to {MAX_WAYPOINTS} panels"))
        }
        Part::Mine { lasts, .. } if lasts.get() < ARMING_TICKS => {
            Err(format!("a mine `lasts` at least the {ARMING_TICKS} ticks that it takes to arm"))
        }
        Part::Crate { does: Some(does), every, .. } if does.weight > every.get().into() => {
            Err(format!("a crate that `does` {0} parts needs an `every` of at least {0}", does.weight))
        }
        Part::Crate { does: Some(does), .. } if does.has(|part| matches!(part, Part::Summon(_))) => {
            Err("a crate cannot `Summon` in `does`: the battle would hardly move".into())
        }
        _ => Ok(()),
    }
}

impl TryFrom<Vec<Part>> for Timeline {
    type Error = InvalidValue;

    fn try_from(parts: Vec<Part>) -> Result<Self, InvalidValue> {
        Self::work_out(parts).map_err(InvalidValue::Parts)
    }
}

impl Timeline {
    fn work_out(parts: Vec<Part>) -> Result<Self, String> {
        let (mut beats, mut now, mut weight) = (Vec::new(), 0, 0);
        for part in parts {
            verify(&part)?;
            weight += weight_of(&part);
            within_limits(weight, now)?;
            let mut repeat = |times: u8, every: u16, parts: &Timeline| {
                let starts = (0..u32::from(times)).map(|turn| now + turn * u32::from(every));
                beats.extend(
                    starts.clone().flat_map(|start| parts.beats.iter().map(move |it| it.later(start))),
                );
                starts.max().unwrap_or(now) + parts.last_tick()
            };
            match part {
                Part::Wait(ticks) => now += u32::from(ticks),
                Part::Repeat { times, every, parts } => now = repeat(times.get(), every, &parts),
                Part::Beam { hit, links, every, look } => {
                    let link = Self::single(Part::Bolt { hit, every, pierces: true, bursts: None, look });
                    now = repeat(links.get(), every.get(), &link);
                }
                Part::Shift { from, by, parts } => {
                    beats.extend(parts.beats.iter().map(|beat| beat.later(now).shifted(from, by)));
                    now += parts.last_tick();
                }

                part @ Part::Scatter { .. } if now + span_of(&part) > LONGEST => now = u32::MAX,
                part => beats.push(Beat::new(now, part)),
            }
            within_limits(weight, now)?;
        }
        beats.sort_by_key(|beat| beat.tick);
        Ok(Self { beats: beats.into(), weight })
    }
}
