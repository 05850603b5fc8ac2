//! A card's sound is stored as WAV, the one format that every browser plays.

pub const MAX_SOUND_SECONDS: u32 = 10;
/// Room for ten seconds of any format, and little enough to unpack at once.
pub const MAX_SOUND_MEGABYTES: usize = 5;
/// Clear for speech, at 44 kB a second.
pub const SOUND_RATE: u32 = 22_050;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SoundError {
    TooLong,
    Unplayable,
    Refused,
    NoMicrophone,
}

/// Mixes the channels into one of 16 bits.
///
/// # Errors
/// When there is no sound, or more than the limit and the half second that an encoder may add.
pub fn to_wav(channels: &[Vec<f32>]) -> Result<Vec<u8>, SoundError> {
    let length = channels
        .iter()
        .map(Vec::len)
        .min()
        .filter(|&length| length > 0)
        .ok_or(SoundError::Unplayable)?;
    let most = (MAX_SOUND_SECONDS * SOUND_RATE) as usize;
    if length > most + SOUND_RATE as usize / 2 {
        return Err(SoundError::TooLong);
    }
    let spec = hound::WavSpec {
        channels: 1,
        sample_rate: SOUND_RATE,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut wav = std::io::Cursor::new(Vec::new());
    let written = hound::WavWriter::new(&mut wav, spec).and_then(|mut writer| {
        for at in 0..length.min(most) {
            let mixed =
                channels.iter().map(|channel| channel[at]).sum::<f32>() / channels.len() as f32;
            writer.write_sample((mixed * f32::from(i16::MAX)) as i16)?;
        }
        writer.finalize()
    });
    written
        .map(|()| wav.into_inner())
        .map_err(|_| SoundError::Unplayable)
}
