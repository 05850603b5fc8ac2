//! Reads an archive's entries in turn. After damage, it finds the next whole entry by its hash.

use std::ops::Range;

use super::archive::{Entry, Index, Place};
use super::{Binary, Photo};
use crate::engine::Id;
use crate::formats::text::MEGABYTE;

const CHUNK_BYTES: u64 = 2 * MEGABYTE as u64;
/// No browser can store a longer text.
const MOST_ENTRY_BYTES: u64 = 512 * MEGABYTE as u64;
/// How a record, a JPEG, a PNG and a WAV begin.
const SIGNATURES: [&[u8]; 4] = [b"trojhra ", b"\xff\xd8\xff", b"\x89PNG", b"RIFF"];
/// So many signatures after the last whole entry are tried as the next one's start.
const MOST_GUESSES: usize = 8;
/// Guessing stops once it has read the file so many times over, so that no index can make it slow.
const MOST_PASSES: u64 = 32;

pub(super) enum Body {
    Medium(Photo),
    Text(String),
}

pub(super) struct EntryReader<'a, B> {
    file: &'a B,
    /// The part of the file that is in memory, and where it starts.
    chunk: Vec<u8>,
    chunk_start: u64,
    /// Where the last whole entry has ended.
    pub position: u64,
    /// The size of the entries that were not found since then.
    missing_bytes: u64,
    /// Where entries may start, and the position from which these were looked for.
    guesses: Vec<u64>,
    guessed_from: Option<u64>,
    bytes_left_for_guessing: u64,
}

impl<'a, B: Binary> EntryReader<'a, B> {
    pub fn new(file: &'a B, index: &Index) -> Self {
        Self {
            file,
            chunk: Vec::new(),
            chunk_start: 0,
            position: index.start,
            missing_bytes: 0,
            guesses: Vec::new(),
            guessed_from: None,
            bytes_left_for_guessing: MOST_PASSES * file.size(),
        }
    }

    /// Takes the entries in the order of the index. `None` for one that is not whole.
    pub async fn read(&mut self, entry: &Entry) -> Option<Body> {
        if self.missing_bytes == 0
            && let Some(body) = self.read_at(self.position, entry).await
        {
            return Some(body);
        }
        // The missing entries have left either no bytes, or wrong ones of the right length.
        let mut starts = vec![
            self.position,
            self.position.saturating_add(self.missing_bytes),
        ];
        // An equal entry further on may have been taken for a missing one, so old guesses count
        // too.
        starts.extend(&self.guesses);
        if self.guessed_from.replace(self.position) != Some(self.position) {
            self.guesses = self.next_signatures().await;
            starts.extend(&self.guesses);
        }
        for start in starts {
            if let Some(body) = self.guess(start, entry).await {
                return Some(body);
            }
        }
        self.missing_bytes = self.missing_bytes.saturating_add(entry.size);
        None
    }

    async fn guess(&mut self, start: u64, entry: &Entry) -> Option<Body> {
        self.range_of(start, entry)?;
        self.bytes_left_for_guessing = self.bytes_left_for_guessing.checked_sub(entry.size)?;
        self.read_at(start, entry).await
    }

    async fn read_at(&mut self, start: u64, entry: &Entry) -> Option<Body> {
        let range = self.range_of(start, entry)?;
        let bytes = self.bytes(range.clone()).await?;
        let body = match &entry.place {
            Place::Medium(media_type) => {
                let photo = Photo::new(media_type, bytes.to_vec());
                Body::Medium(photo.filter(|photo| photo.id == entry.id)?)
            }
            _ if Id::of(bytes) == entry.id => Body::Text(str::from_utf8(bytes).ok()?.into()),
            _ => return None,
        };
        self.position = range.end;
        self.missing_bytes = 0;
        Some(body)
    }

    fn range_of(&self, start: u64, entry: &Entry) -> Option<Range<u64>> {
        let end = start.checked_add(entry.size)?;
        (entry.size <= MOST_ENTRY_BYTES && end <= self.file.size()).then_some(start..end)
    }

    async fn next_signatures(&mut self) -> Vec<u64> {
        const STEP: u64 = 64 * 1024;
        let mut found = Vec::new();
        let mut start = self.position;
        while found.len() < MOST_GUESSES && start < self.file.size() {
            let Some(left) = self.bytes_left_for_guessing.checked_sub(1) else {
                break;
            };
            // A signature may reach into the next step.
            let end = self
                .file
                .size()
                .min(start + STEP + SIGNATURES[0].len() as u64);
            self.bytes_left_for_guessing = left.saturating_sub((end - start) / MOST_PASSES);
            let Some(bytes) = self.bytes(start..end).await else {
                break;
            };
            let is_signature = |&at: &usize| {
                SIGNATURES
                    .iter()
                    .any(|signature| bytes[at..].starts_with(signature))
            };
            let places = (0..bytes.len().min(STEP as usize)).filter(is_signature);
            found.extend(
                places
                    .take(MOST_GUESSES - found.len())
                    .map(|at| start + at as u64),
            );
            start += STEP;
        }
        found
    }

    async fn bytes(&mut self, range: Range<u64>) -> Option<&[u8]> {
        let chunk_end = self.chunk_start + self.chunk.len() as u64;
        if range.start < self.chunk_start || range.end > chunk_end {
            let end = range.end.max(range.start + CHUNK_BYTES);
            self.chunk = self.file.read(range.start..end).await?;
            self.chunk_start = range.start;
        }
        let start = (range.start - self.chunk_start) as usize;
        self.chunk
            .get(start..start + (range.end - range.start) as usize)
    }
}
