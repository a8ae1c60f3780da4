//! A file's bytes as text, and back. The CLI takes any byte in a comment, so none may be lost.

use crate::syntax::Span;

/// A byte that is not UTF-8 is held as this private-use character plus the byte.
const ESCAPES: u32 = 0x10_FF00;

pub fn decode(bytes: &[u8]) -> String {
    let escape = |byte: &u8| char::from_u32(ESCAPES + u32::from(*byte));
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        for c in chunk.valid().chars() {
            match escaped(c) {
                Some(_) => text.extend(c.to_string().as_bytes().iter().filter_map(escape)),
                None => text.push(c),
            }
        }
        text.extend(chunk.invalid().iter().filter_map(escape));
    }
    text
}

pub fn encode(text: &str) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(text.len());
    for c in text.chars() {
        match escaped(c) {
            Some(byte) => bytes.push(byte),
            None => bytes.extend(c.encode_utf8(&mut [0; 4]).bytes()),
        }
    }
    bytes
}

fn escaped(c: char) -> Option<u8> {
    u32::from(c).checked_sub(ESCAPES)?.try_into().ok()
}

/// Where a text's lines start.
pub struct Lines(Vec<usize>);

impl Lines {
    pub fn of(text: &str) -> Self {
        let later = text.match_indices('\n').map(|(at, _)| at + 1);
        Self(std::iter::once(0).chain(later).collect())
    }

    /// The line that `at` is on, from 0.
    pub fn index(&self, at: usize) -> usize {
        self.0.partition_point(|start| *start <= at) - 1
    }

    /// The line that `at` is on, without its ending.
    pub fn around(&self, text: &str, at: usize) -> Span {
        let index = self.index(at);
        let start = self.0.get(index).copied().unwrap_or_default();
        let end = self.0.get(index + 1).copied().unwrap_or(text.len());
        let line = text.get(start..end).unwrap_or_default();
        start..start + line.trim_end_matches(['\r', '\n']).len()
    }
}
