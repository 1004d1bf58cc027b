//! Tells how a model was fitted, as a `fit` that can be pasted into its file and changed.

use tidewire_content::{Animation, Clip, Fit};

use super::ModelInfo;

impl ModelInfo {
    /// How a file names one of the model's animations. A name that is missing or shared cannot tell which is meant.
    pub fn animation(&self, index: usize) -> Animation {
        match self.animations.get(index) {
            None => Animation::Named(Animation::SHARED.into()),
            Some(name) if name.is_empty() || self.animations[..index].contains(name) => {
                Animation::Numbered(index)
            }
            Some(name) => Animation::Named(name.clone()),
        }
    }

    pub fn report(&self, fit: &Fit) -> Vec<String> {
        let line = |text: String, is_given: bool, guess: &str| {
            if is_given { format!("    {text},") } else { format!("    {text}, // guessed: {guess}") }
        };
        let clip_line = |clip: Clip| {
            let (animation, guess) = match self.clips.get(&clip) {
                Some(&at) if at >= self.animations.len() => {
                    (self.animation(at).to_string(), "none of its own suits".into())
                }
                Some(&at) => (self.animation(at).to_string(), format!("number {at}")),
                None => ("None".into(), "none suits, so the whole body moves".into()),
            };
            line(format!("    {:?}: {animation}", clip.name()), fit.gives_clip(clip), &guess)
        };
        let size =
            format!("it is {:.3} units tall, and stands {:.2} panels", self.size.y / self.scale, self.size.y);
        let (attach, hand) = match &self.attach {
            Some(node) => (format!("{node:?}"), "its right hand"),
            None => ("None".into(), "it names no hand, so appendages go on its body"),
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
        lines.push("    },".into());
        if self.is_given_bones {
            lines.push(
                r#"    // It was given bones by its outline. For none, write: bones: {"hips": None},"#.into(),
            );
        } else if !self.bones.is_empty() {
            lines.push("    bones: {".into());
            for (&bone, node) in &self.bones {
                lines.push(line(
                    format!("    {:?}: {node:?}", bone.name()),
                    fit.gives_bone(bone),
                    "by name or shape",
                ));
            }
            lines.push("    },".into());
        }
        lines.extend([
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
