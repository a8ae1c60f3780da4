//! Recognising what a server makes of a document that it reads and prints again.
//!
//! This is looser than equality, and goes one way: `1.10` may come back as `1.1`, never the reverse.

use std::collections::VecDeque;

use serde_json::Number;

use crate::{Meaning, plain};

/// How a server prints what it was sent.
#[derive(Clone, Copy, Debug)]
pub struct Printer {
    pub reading: Reading,
    /// Whether it writes the first text as the second, as with a reference that it completes.
    pub rewrites: fn(&str, &str) -> bool,
}

/// What the server reads a document into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    /// Lists, maps and scalars. It may resolve aliases, and keeps every key that has a value.
    Tree,
    /// Its own classes. A field's type decides a scalar's, empty fields are left out, and each
    /// boolean and number is printed even if it was not sent.
    Classes,
}

/// When a print was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    /// Classes may also have dropped keys that they do not know, and filled in defaults. An edit
    /// can look the same, but has had next to no time.
    JustWritten,
    /// The print must say all that was written, and no more.
    Later,
}

impl Printer {
    pub const fn new(reading: Reading) -> Self {
        Self {
            reading,
            rewrites: |_, _| false,
        }
    }

    /// Whether `printed` is what the server makes of `written`.
    pub fn prints(&self, written: &Meaning, printed: &Meaning, moment: Moment) -> bool {
        let has_classes = self.reading == Reading::Classes;
        let comparison = Comparison {
            has_classes,
            is_lenient: has_classes && moment == Moment::JustWritten,
            rewrites: self.rewrites,
        };
        comparison.nodes(written, printed)
            || (!has_classes && comparison.nodes(&written.clone().resolved(), printed))
    }
}

struct Comparison {
    has_classes: bool,
    is_lenient: bool,
    rewrites: fn(&str, &str) -> bool,
}

impl Comparison {
    fn nodes(&self, written: &Meaning, printed: &Meaning) -> bool {
        match (written.untagged(), printed.untagged()) {
            (Meaning::Map(sent), Meaning::Map(held)) => {
                let is_kept = |(key, value): (&crate::Key, _)| match printed.get(&key.text) {
                    Some(held) => self.nodes(value, held),
                    None => self.is_lenient || self.is_left_out(value),
                };
                let mut added = held.iter().filter(|(k, _)| written.get(&k.text).is_none());
                sent.iter().all(is_kept) && added.all(|(_, value)| self.is_filled_in(value))
            }
            (Meaning::List(sent), Meaning::List(held)) => {
                sent.len() == held.len() && sent.iter().zip(held).all(|(s, h)| self.nodes(s, h))
            }
            (Meaning::Set(sent), Meaning::Set(held)) => {
                // Both are sorted, so the match is nearly always the first.
                let mut unclaimed: VecDeque<_> = held.iter().collect();
                let claims = |item| {
                    let at = unclaimed.iter().position(|held| self.nodes(item, held));
                    at.and_then(|at| unclaimed.remove(at)).is_some()
                };
                sent.len() == held.len() && sent.iter().all(claims)
            }
            _ if self.is_left_out(written) && self.is_left_out(printed) => true,
            (Meaning::Null, _) => self.is_filled_in(printed),
            _ => self.scalars(written, printed),
        }
    }

    fn scalars(&self, written: &Meaning, printed: &Meaning) -> bool {
        let (Some(sent), Some(held)) = (written.text(), printed.text()) else {
            return false;
        };
        let is_bare = |scalar: &Meaning| matches!(scalar.untagged(), Meaning::Bare(_));
        if sent == held {
            // Printers differ on whether `1:30` or `yes` needs quotes, and agree on `10` or `true`.
            let is_literal = sent.parse::<bool>().is_ok()
                || (sent.parse::<Number>().is_ok() && plain::number(sent).is_some());
            let keeps_type = is_bare(written) == is_bare(printed) || !is_literal;
            return self.has_classes || keeps_type || matches!(written, Meaning::Tagged(..));
        }
        let is_typed = is_bare(printed) && (self.has_classes || is_bare(written));
        (is_typed && is_spelt_anew(sent, held)) || (self.rewrites)(sent, held)
    }

    fn is_left_out(&self, value: &Meaning) -> bool {
        match value.untagged() {
            Meaning::Null => true,
            _ if !self.has_classes => false,
            Meaning::Text(text) => text.is_empty(),
            Meaning::List(items) | Meaning::Set(items) => items.is_empty(),
            Meaning::Map(entries) => entries.values().all(|value| self.is_left_out(value)),
            _ => false,
        }
    }

    fn is_filled_in(&self, value: &Meaning) -> bool {
        let is_constant = |c: char| c.is_ascii_uppercase() || c.is_ascii_digit() || c == '_';
        match value.untagged() {
            _ if self.is_left_out(value) => true,
            _ if !self.has_classes => false,
            Meaning::Bare(text) => self.is_lenient || matches!(&**text, "false" | "0" | "0.0"),
            Meaning::Text(text) => self.is_lenient && text.chars().all(is_constant),
            Meaning::Map(entries) => entries.values().all(|value| self.is_filled_in(value)),
            _ => false,
        }
    }
}

/// Whether `held` is how a program prints the boolean or the number that `sent` spells.
fn is_spelt_anew(sent: &str, held: &str) -> bool {
    if let Some(flag) = plain::boolean(sent) {
        return held.parse() == Ok(flag);
    }
    let is_padded = held.contains('.')
        && !held.contains(['e', 'E'])
        && held.ends_with('0')
        && !held.ends_with(".0");
    match (plain::number(sent), held.parse::<Number>()) {
        (Some(sent), Ok(_)) if let Some(held) = plain::number(held).filter(|_| !is_padded) => {
            sent == held || ((sent.is_f64() || held.is_f64()) && sent.as_f64() == held.as_f64())
        }
        _ => false,
    }
}
