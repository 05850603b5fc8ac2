use strum::VariantArray;
use trojhra::engine::{SAMPLE_RATE, Sound};

#[test]
fn each_event_has_its_own_short_sound_that_neither_clicks_nor_clips() {
    for (index, sound) in Sound::VARIANTS.iter().enumerate() {
        let samples = sound.tune().samples();
        let peak = samples
            .iter()
            .fold(0.0, |peak, sample| sample.abs().max(peak));
        assert!(samples.len() < SAMPLE_RATE as usize, "{sound:?}");
        assert!((0.02..0.3).contains(&peak), "{sound:?}");
        assert!(
            samples[0].abs() + samples[samples.len() - 1].abs() < 0.001,
            "{sound:?}"
        );
        let is_alike = |other: &Sound| other.tune().hertz == sound.tune().hertz;
        assert!(!Sound::VARIANTS[..index].iter().any(is_alike), "{sound:?}");
    }
}
