//! What each event sounds like.

use std::f32::consts::TAU;

use strum::VariantArray;

/// Enough for notes of up to 2 kHz and their overtone.
pub const SAMPLE_RATE: f32 = 22_050.0;
/// A note that began at full strength would click.
const ATTACK_SECONDS: f32 = 0.004;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub enum Sound {
    Step,
    Bump,
    Fall,
    Stick,
    Pick,
    Line,
    Refused,
    Flip,
    Miss,
    Pair,
    Fanfare,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tune {
    pub hertz: &'static [f32],
    pub note_seconds: f32,
    pub volume: f32,
}

impl Sound {
    pub fn tune(self) -> Tune {
        let (hertz, note_seconds, volume): (&[f32], _, _) = match self {
            Self::Step => (&[392.0], 0.04, 0.05),
            Self::Bump => (&[147.0], 0.09, 0.2),
            Self::Fall => (&[587.0, 494.0, 392.0, 294.0], 0.06, 0.12),
            Self::Stick => (&[784.0, 1175.0], 0.09, 0.2),
            Self::Pick => (&[659.0], 0.07, 0.1),
            Self::Line => (&[523.0, 659.0, 784.0], 0.05, 0.12),
            Self::Refused => (&[196.0, 165.0], 0.13, 0.25),
            Self::Flip => (&[880.0, 1047.0], 0.03, 0.08),
            Self::Miss => (&[440.0, 349.0], 0.12, 0.1),
            Self::Pair => (&[659.0, 831.0, 988.0], 0.1, 0.2),
            Self::Fanfare => (&[523.0, 659.0, 784.0, 1047.0, 784.0, 1047.0], 0.13, 0.2),
        };
        Tune {
            hertz,
            note_seconds,
            volume,
        }
    }

    /// The signals of the rules.
    /// The page contract makes each an oscillator, so no other sound is one.
    pub fn is_beep(self) -> bool {
        matches!(
            self,
            Self::Stick | Self::Refused | Self::Pair | Self::Fanfare
        )
    }
}

impl Tune {
    /// Each note is struck and dies away, like a wooden bar.
    pub fn samples(self) -> Vec<f32> {
        let length = (self.note_seconds * SAMPLE_RATE) as usize;
        let sample = move |hertz: f32, index: usize| {
            let time = index as f32 / SAMPLE_RATE;
            let left = 1.0 - index as f32 / length as f32;
            let wave = 0.8 * (TAU * hertz * time).sin() + 0.2 * (TAU * hertz * time * 4.0).sin();
            self.volume * wave * (time / ATTACK_SECONDS).min(1.0) * left * left
        };
        self.hertz
            .iter()
            .flat_map(|&hertz| (0..length).map(move |at| sample(hertz, at)))
            .collect()
    }
}

/// What a card says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Utterance {
    Words {
        words: String,
        language: &'static str,
    },
    /// By its id among the library's media.
    Recording(String),
}
