//! Edits that follow a file's syntax and layout.

use std::collections::BTreeSet;

use crate::file::{Edit, File};
use crate::syntax::{Attribute, Block, Span, Syntax};

impl File {
    /// A reference to a provider, as this file writes one.
    pub fn reference(&self, name: &str) -> String {
        match self.syntax {
            Syntax::Native => name.to_owned(),
            Syntax::Json => format!("\"{name}\""),
        }
    }

    /// Puts an argument first in a block.
    pub fn add_argument(&self, block: &Block, name: &str, value: &str) {
        let (inside, body) = (block.inside.clone(), &block.body);
        let content = self.text(inside.clone());
        let start = inside.end - content.trim_start().len();
        if self.syntax == Syntax::Json {
            let comma = if start == inside.end { "" } else { "," };
            let gap = self.text(inside.start..start);
            return self.insert(inside.start, format!("{gap}\"{name}\": {value}{comma}"));
        }
        let firsts = [
            body.attributes.first().map(Attribute::span),
            body.blocks.first().map(|block| block.span.clone()),
        ];
        let first = firsts.into_iter().flatten().map(|span| span.start).min();
        let outer = self.indent(block.span.start);
        let indent = match first.filter(|first| self.starts_line(*first)) {
            Some(first) => self.indent(first).to_owned(),
            None => format!("{outer}  "),
        };
        let line = format!("\n{indent}{name} = {value}");
        let line_end = self.line_end(inside.start);
        if content.trim().is_empty() {
            self.replace(inside, format!("{line}\n{outer}"));
        } else if line_end >= first.unwrap_or(inside.end) {
            let end = inside.start + content.trim_end().len();
            self.replace(inside.start..start, format!("{line}\n\n{indent}"));
            self.replace(end..inside.end, format!("\n{outer}"));
        } else {
            self.insert(line_end, format!("{line}\n"));
        }
    }

    /// The edits that put an entry after `entry`, in an object that ends at `end`.
    pub fn entry_after(&self, entry: &Attribute, end: usize, name: &str, value: &str) -> Vec<Edit> {
        let (key, old) = (&entry.key.span, &entry.value.span);
        let insertion = |at: usize, text: String| (at..at, text);
        if self.syntax == Syntax::Json {
            let gap = self.text(key.end..old.start);
            return vec![self.json_after(&entry.span(), &format!("\"{name}\"{gap}{value}"))];
        }
        let line_end = self.line_end(old.end);
        if !self.starts_line(key.start) || line_end >= end {
            return vec![insertion(old.end, format!(", {name} = {value}"))];
        }
        // `fmt` lines the two up.
        let (indent, before_value) = (self.indent(key.start), old.start - key.start);
        let width = before_value.saturating_sub("= ".len()).max(name.len() + 1);
        vec![
            insertion(key.end, " ".repeat(width + "= ".len() - before_value)),
            insertion(line_end, format!("\n{indent}{name:width$}= {value}")),
        ]
    }

    /// Follows a block with a copy that has `edits`, and those already made to it.
    pub fn repeat(&self, block: &Span, mut edits: Vec<Edit>) {
        // What was put after a part that the copy lacks goes with that part.
        let cuts = edits.iter().filter(|(_, text)| text.is_empty());
        let ends: BTreeSet<_> = cuts.map(|(place, _)| place.end).collect();
        let made = self.edits_within(block).into_iter();
        edits.extend(made.filter(|(place, _)| !place.is_empty() || !ends.contains(&place.start)));
        let copy = self.edited(block.clone(), edits);
        match self.syntax {
            Syntax::Json => self.edit([self.json_after(block, &copy)]),
            Syntax::Native => {
                let indent = self.indent(block.start);
                self.insert(self.line_end(block.end), format!("\n\n{indent}{copy}"));
            }
        }
    }

    /// The edits that take arguments or blocks out of the block that holds them.
    pub fn removals(&self, mut spans: Vec<Span>) -> Vec<Edit> {
        spans.sort_by_key(|span| span.start);
        spans.dedup();
        let ranges = match self.syntax {
            Syntax::Json => self.with_commas(spans),
            Syntax::Native => spans.into_iter().map(|span| self.with_line(span)).collect(),
        };
        ranges
            .into_iter()
            .map(|range| (range, String::new()))
            .collect()
    }

    /// The end of the line that `at` is on, or of a later one if a comment runs on.
    pub fn line_end(&self, at: usize) -> usize {
        let mut end = self.line(at).end;
        let later = self.literals.partition_point(|literal| literal.end < at);
        for literal in self.literals.get(later..).unwrap_or_default() {
            if literal.start > end {
                break;
            }
            end = end.max(self.line(literal.end).end);
        }
        end
    }

    fn with_line(&self, span: Span) -> Span {
        if self.starts_line(span.start) {
            let line_before = self.line(self.line(span.start).start.saturating_sub(1));
            return line_before.end..self.line_end(span.end);
        }
        let (before, after) = (self.text(0..span.start), self.text(span.end..self.end()));
        before.trim_end_matches(' ').len()..self.end() - after.trim_start_matches(' ').len()
    }

    fn with_commas(&self, spans: Vec<Span>) -> Vec<Span> {
        let mut runs: Vec<Span> = Vec::new();
        for span in spans {
            match runs.last_mut() {
                Some(run) if self.text(run.end..span.start).trim() == "," => run.end = span.end,
                _ => runs.push(span),
            }
        }
        let widen = |run: Span| {
            let before = self.text(0..run.start).trim_end();
            let after = self.text(run.end..self.end()).trim_start();
            match after.strip_prefix(',') {
                Some(next) => run.start..self.end() - next.trim_start().len(),
                None => before.strip_suffix(',').unwrap_or(before).len()..run.end,
            }
        };
        runs.into_iter().map(widen).collect()
    }

    fn json_after(&self, member: &Span, new: &str) -> Edit {
        let gap = match self.starts_line(member.start) {
            true => format!("\n{}", self.indent(member.start)),
            false => " ".to_owned(),
        };
        (member.end..member.end, format!(",{gap}{new}"))
    }
}
