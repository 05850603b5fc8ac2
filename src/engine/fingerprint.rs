/// 64-bit FNV-1a. Stored keys depend on it, so it never changes.
pub fn hash(content: impl AsRef<[u8]>) -> u64 {
    content
        .as_ref()
        .iter()
        .fold(0xcbf2_9ce4_8422_2325, |hash, &byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
        })
}

/// A short name for a content.
pub fn fingerprint(text: &str) -> String {
    format!("{:016x}", hash(text))
}
