//! QR codes in a photo or a camera's frame.

use rxing::common::HybridBinarizer;
use rxing::multi::MultipleBarcodeReader;
use rxing::qrcode::cpp_port::QrReader;
use rxing::{BinaryBitmap, DecodeHints, Luma8LuminanceSource};

/// What each code says. `rgba` has four bytes for each pixel.
pub fn read_codes(rgba: &[u8], width: u32, height: u32) -> Vec<String> {
    let grey = rgba
        .as_chunks::<4>()
        .0
        .iter()
        .map(|&[red, green, blue, _]| {
            ((u16::from(red) + 2 * u16::from(green) + u16::from(blue)) / 4) as u8
        });
    let Ok(source) = Luma8LuminanceSource::new(grey.collect(), width, height) else {
        return Vec::new();
    };
    let mut picture = BinaryBitmap::new(HybridBinarizer::new(source));
    let hints = DecodeHints {
        TryHarder: Some(true),
        ..DecodeHints::default()
    };
    let codes = QrReader
        .decode_multiple_with_hints(&mut picture, &hints)
        .unwrap_or_default();
    codes.iter().map(|code| code.getText().into()).collect()
}
