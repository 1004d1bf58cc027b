//! Tells how a model was fitted, as a `fit` that can be pasted into its file and changed.

use super::{Clip, Fit, ModelInfo};

impl ModelInfo {
    pub fn report(&self, fit: &Fit) -> Vec<String> {
        let line = |text: String, is_given: bool, guess: &str| {
            if is_given { format!("    {text},") } else { format!("    {text}, // guessed: {guess}") }
        };
        let clip_line = |clip: Clip| {
            let (animation, guess) = match self.clips.get(&clip) {
                // A name that is missing or shared cannot tell which one is meant.
                Some(&at)
                    if self.animations.iter().position(|it| *it == self.animations[at] && !it.is_empty())
                        != Some(at) =>
                {
                    (at.to_string(), "by its place".into())
                }
                Some(&at) => (format!("{:?}", self.animations[at]), format!("number {at}")),
                None => ("None".into(), "none suits, so the whole body moves".into()),
            };
            line(format!("    {:?}: {animation}", clip.name()), fit.gives_clip(clip), &guess)
        };
        let size =
            format!("it is {:.3} units tall, and stands {:.2} panels", self.height / self.scale, self.height);
        let (attach, hand) = match &self.attach {
            Some((node, _)) => (format!("{node:?}"), "its right hand"),
            None => ("None".into(), "no hand was found, so appendages float beside it"),
        };
        let mut lines = vec![
            "fit: (".into(),
            line(format!("scale: {:?}", self.scale), fit.scale.is_some(), &size),
            line(
                format!("turn: {:?}", self.turn),
                fit.turn.is_some(),
                &format!("give {} if it shows its back", (self.turn + 180.0) % 360.0),
            ),
            "    clips: {".into(),
        ];
        lines.extend(Clip::ALL.map(clip_line));
        lines.extend([
            "    },".into(),
            line(
                format!("hidden: {:?}", self.hidden),
                fit.hidden.is_some(),
                "all but the first thing in each hand",
            ),
            line(
                format!("arm_modes: {:?}", self.arms),
                fit.arm_modes.is_some(),
                "the nodes named ARM_<mode>",
            ),
            line(format!("attach: {attach}"), fit.attach.is_some(), hand),
            "),".into(),
        ]);
        lines
    }
}
