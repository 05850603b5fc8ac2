//! How large an uploaded picture may be.

pub const MAX_PICTURE_MEGABYTES: usize = 25;
/// Unpacked, a picture takes four bytes a pixel.
pub const MAX_PICTURE_MEGAPIXELS: u64 = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureError {
    TooLarge,
    TooManyPixels { width: u32, height: u32 },
    Unreadable,
}
