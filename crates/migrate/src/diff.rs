//! A diff that is safe to print.
//!
//! Any string, number or comment may be a secret, so only those that name blocks and providers are
//! shown. The hunks come from the edits, since comparing whole files takes quadratic time.

use std::fmt::Write;

use similar::udiff::UnifiedHunkHeader;
use similar::{Algorithm, DiffOp, DiffTag};

use crate::syntax::{Attribute, Body, Span, Syntax, Value};
use crate::text::Lines;

const HIDDEN: &str = "...";

/// A file before or after its edits.
pub struct Side<'a> {
    starts: Lines,
    lines: Vec<&'a str>,
    shown: Vec<String>,
}

impl<'a> Side<'a> {
    pub fn new(text: &'a str, body: &Body, literals: &[Span], syntax: Syntax) -> Self {
        let mut harmless = Vec::new();
        find_harmless("", body, &mut harmless);
        harmless.sort_by_key(|span| span.start);
        let is_harmless = |literal: &Span| {
            let later = harmless.partition_point(|span| span.start <= literal.start);
            let around = later.checked_sub(1).and_then(|at| harmless.get(at));
            let after = text.get(literal.end..).unwrap_or_default();
            let is_json_key = syntax == Syntax::Json
                && (after.strip_prefix('"')).is_some_and(|rest| rest.trim_start().starts_with(':'));
            is_json_key || around.is_some_and(|span| literal.end <= span.end)
        };
        let (mut shown, mut done) = (String::new(), 0);
        for literal in literals.iter().filter(|literal| !is_harmless(literal)) {
            shown += text.get(done..literal.start).unwrap_or_default();
            let lines = text.get(literal.clone()).unwrap_or_default();
            for line in lines.split_inclusive('\n') {
                match line.trim() {
                    "" => shown += line,
                    words => shown += &line.replacen(words, HIDDEN, 1),
                }
            }
            done = literal.end;
        }
        shown += text.get(done..).unwrap_or_default();
        Self {
            starts: Lines::of(text),
            lines: text.split_inclusive('\n').collect(),
            shown: shown.lines().map(str::to_owned).collect(),
        }
    }

    /// The numbers of the lines that a span touches.
    fn lines_of(&self, span: &Span) -> Span {
        self.starts.index(span.start)..(self.starts.index(span.end) + 1).min(self.lines.len())
    }

    fn print(&self, sign: char, lines: Span, out: &mut String) {
        for line in self.shown.get(lines).unwrap_or_default() {
            let _ = writeln!(out, "{sign}{line}");
        }
    }
}

fn find_harmless(kind: &str, body: &Body, found: &mut Vec<Span>) {
    for Attribute { name, value, .. } in &body.attributes {
        match (kind, name.as_str()) {
            ("required_providers", _)
            | ("module" | "run", "providers")
            | ("provider" | "mock_provider", "alias" | "version")
            | ("resource" | "data" | "import", "provider") => find_strings(value, found),
            _ => {}
        }
    }
    for block in &body.blocks {
        found.extend(block.labels.iter().map(|label| label.span.clone()));
        find_harmless(&block.kind, &block.body, found);
    }
}

fn find_strings(value: &Value, found: &mut Vec<Span>) {
    found.extend(value.text().map(|_| value.span.clone()));
    let entries = value.entries().iter().flat_map(|e| [&e.key, &e.value]);
    (entries.chain(value.items())).for_each(|inner| find_strings(inner, found));
}

/// `places` says where each edit is in the old text and in the new, in order.
pub fn unified(name: &str, old: &Side<'_>, new: &Side<'_>, places: &[(Span, Span)]) -> String {
    let mut out = format!("--- {name}\n+++ {name}\n");
    for hunk in similar::group_diff_ops(operations(old, new, places), 1) {
        let _ = writeln!(out, "{}", UnifiedHunkHeader::new(&hunk));
        let is_kept = |op: &DiffOp| op.tag() == DiffTag::Equal;
        for run in hunk.chunk_by(|a, b| is_kept(a) == is_kept(b)) {
            for op in run {
                old.print(
                    if is_kept(op) { ' ' } else { '-' },
                    op.old_range(),
                    &mut out,
                );
            }
            for op in run.iter().filter(|op| !is_kept(op)) {
                new.print('+', op.new_range(), &mut out);
            }
        }
    }
    out
}

fn operations(old: &Side<'_>, new: &Side<'_>, places: &[(Span, Span)]) -> Vec<DiffOp> {
    let mut regions: Vec<(Span, Span)> = Vec::new();
    for (before, after) in places {
        let (before, after) = (old.lines_of(before), new.lines_of(after));
        match regions.last_mut() {
            Some(last) if before.start < last.0.end || after.start < last.1.end => {
                (last.0.end, last.1.end) = (before.end, after.end);
            }
            _ => regions.push((before, after)),
        }
    }
    let (mut ops, mut done) = (Vec::new(), (0, 0));
    // Lines are the same from the end of one change to the start of the next.
    let mut push = |before: Span, after: Span| {
        let (old_index, new_index) = done;
        if let len @ 1.. = before.start.saturating_sub(old_index) {
            ops.push(DiffOp::Equal {
                old_index,
                new_index,
                len,
            });
        }
        done = (before.end, after.end);
        if !before.is_empty() || !after.is_empty() {
            ops.push(DiffOp::Replace {
                old_index: before.start,
                old_len: before.len(),
                new_index: after.start,
                new_len: after.len(),
            });
        }
    };
    for (before, after) in regions {
        let found = similar::capture_diff(
            Algorithm::Myers,
            &old.lines,
            before.clone(),
            &new.lines,
            after.clone(),
        );
        let mut at = (before.start, after.start);
        for op in found {
            let next = (at.0 + op.old_range().len(), at.1 + op.new_range().len());
            if op.tag() != DiffTag::Equal {
                push(at.0..next.0, at.1..next.1);
            }
            at = next;
        }
    }
    push(old.lines.len()..old.lines.len(), 0..0);
    ops
}
