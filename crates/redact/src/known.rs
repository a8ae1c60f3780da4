//! The values to hide, kept so that a search costs the same however many there are.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

/// Shorter values are found only where they stand alone as a word: as substrings they would shred
/// every message, and the pattern of the holes would give them away.
const HEAD: usize = 6;

/// Longer values are kept in pieces, which also finds most of one that a server has cut short.
const PIECE: usize = 64;

#[derive(Default)]
pub(crate) struct Known {
    pieces: HashSet<Box<[u8]>>,
    /// The lengths of the pieces that start with these bytes.
    lengths: HashMap<[u8; HEAD], Vec<usize>>,
}

impl Known {
    pub fn insert(&mut self, value: &str) {
        let value = value.as_bytes();
        for piece in value.chunks_exact(PIECE).chain(value.rchunks(PIECE).next()) {
            self.pieces.insert(piece.into());
            if let Some(head) = piece.first_chunk() {
                let lengths = self.lengths.entry(*head).or_default();
                if !lengths.contains(&piece.len()) {
                    lengths.push(piece.len());
                }
            }
        }
    }

    /// Each place in `text` that holds a value or a piece of one. Places may overlap.
    pub fn find(&self, text: &str) -> Vec<Range<usize>> {
        let bytes = text.as_bytes();
        let is_known = |place: &Range<usize>| {
            (bytes.get(place.clone())).is_some_and(|piece| self.pieces.contains(piece))
        };
        let mut found = Vec::new();
        for start in 0..bytes.len() {
            let head = bytes.get(start..).and_then(<[u8]>::first_chunk);
            let lengths = head.and_then(|head: &[u8; HEAD]| self.lengths.get(head));
            let long = (lengths.into_iter().flatten()).map(|length| start..start + length);
            found.extend(long.filter(is_known));
            if (text.get(..start)).is_some_and(|before| !before.ends_with(char::is_alphanumeric)) {
                let ends_word = |place: &Range<usize>| {
                    let after = text.get(place.end..);
                    after.is_some_and(|after| !after.starts_with(char::is_alphanumeric))
                };
                let short = (1..HEAD).map(|length| start..start + length);
                found.extend(short.filter(ends_word).filter(is_known));
            }
        }
        found
    }
}
