//! Edits that change the bytes of the named keys, and no others.

use std::collections::{BTreeMap, HashSet};
use std::ops::Range;

use serde_json::{Map, Value};

use crate::document::{Content, Entry, Layout, Style};
use crate::print::{entry, flow};
use crate::{Charset, Document, Error, Key, Meaning, Node, Path, Result};

const LINE_ENDS: [char; 2] = ['\r', '\n'];
const CHARSET: Charset = Charset::Unicode;

impl Document {
    /// The text, with each key of `changes` set in the mapping at `path`, or removed if it is null.
    ///
    /// A value that already reads as the wanted text stays as it is, also inside a mapping. The
    /// result is read back, and refused if anything else has changed, as through an alias.
    pub fn edit(&self, path: &[&str], changes: &Map<String, Value>) -> Result<String> {
        let entangled = || Error::Entangled(path.iter().copied().collect());
        let reread = |text: &str| Self::parse(text).map_err(|_| entangled());
        // In two passes, since a comma or a line end may belong to one change or to its neighbour.
        let written = reread(&self.pass(Pass::Write, path, changes)?)?;
        let text = written.pass(Pass::Remove, path, changes)?;
        drop(written);
        let edited = reread(&text)?;

        let is_asked_for = |difference: &Path| {
            let named = |key: &String| path.iter().copied().chain([&**key]).collect::<Path>();
            (changes.keys()).any(|key| difference.steps().starts_with(named(key).steps()))
        };
        let (before, after) = (self.meaning(), edited.meaning());
        let mapping = path.iter().try_fold(&after, |node, key| node.get(key));
        let is_done = |(key, wanted): (&String, _)| match mapping.and_then(|found| found.get(key)) {
            Some(held) => reads_as(held, wanted),
            None => Value::is_null(wanted),
        };
        if let Some(other) = (before.differences(&after).into_iter()).find(|d| !is_asked_for(d)) {
            return Err(Error::Entangled(other));
        }
        match changes.iter().all(is_done) {
            true => Ok(edited.source),
            false => Err(entangled()),
        }
    }

    fn pass(&self, pass: Pass, path: &[&str], changes: &Map<String, Value>) -> Result<String> {
        let mapping = (path.iter().try_fold(&self.root, |node, key| node.get(key)))
            .filter(|node| matches!(node.content, Content::Mapping(..)))
            .ok_or_else(|| Error::NoMapping(path.iter().copied().collect()))?;
        let mut editor = Editor {
            source: &self.source,
            pass,
            splices: Vec::new(),
        };
        let changes = changes.iter().map(|(key, value)| (&**key, value));
        editor.mapping(mapping, changes.collect());
        Ok(editor.finish())
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pass {
    Write,
    Remove,
}

struct Editor<'a> {
    source: &'a str,
    pass: Pass,
    splices: Vec<(Range<usize>, String)>,
}

impl<'a> Editor<'a> {
    fn mapping(&mut self, mapping: &Node, mut changes: BTreeMap<&str, &Value>) {
        let mut removed = HashSet::new();
        for entry in mapping.mapping() {
            match changes.remove(entry.name()) {
                Some(Value::Null) => drop(removed.insert(entry.name())),
                Some(wanted) => self.value(entry, wanted),
                None => {}
            }
        }
        let new = changes.iter().filter(|(_, value)| !value.is_null());
        let new: Vec<_> = new.map(|(key, value)| entry(key, value, CHARSET)).collect();
        let is_flow = matches!(mapping.content, Content::Mapping(_, Layout::Flow));
        match self.pass {
            Pass::Write if new.is_empty() => {}
            Pass::Write if is_flow => self.add_in_flow(mapping, &new),
            Pass::Write => self.add_lines(mapping.mapping(), &new),
            Pass::Remove if is_flow => self.remove_in_flow(mapping.mapping(), &removed),
            Pass::Remove => (mapping.mapping().iter())
                .filter(|entry| removed.contains(entry.name()))
                .for_each(|entry| self.remove_lines(entry)),
        }
    }

    fn value(&mut self, entry: &Entry, wanted: &Value) {
        let held = &entry.value;
        match (&held.content, wanted) {
            (Content::Mapping(entries, _), Value::Object(wanted)) if !wanted.is_empty() => {
                let dropped = entries.iter().map(|entry| (entry.name(), &Value::Null));
                let wanted = wanted.iter().map(|(key, value)| (&**key, value));
                self.mapping(held, dropped.chain(wanted).collect());
            }
            _ if self.pass == Pass::Remove || reads_as(&held.meaning(), wanted) => {}
            (Content::Scalar(_, Style::Plain | Style::Quoted), _) if held.tag.is_none() => {
                self.splice(held.span.clone(), flow(wanted, CHARSET));
            }
            _ => {
                let text = format!(": {}", flow(wanted, CHARSET));
                self.splice(entry.key.span.end..self.end_of(entry), text);
            }
        }
    }

    fn add_in_flow(&mut self, mapping: &Node, new: &[String]) {
        let (at, lead) = match mapping.mapping().last() {
            Some(last) => (self.end_of(last), ", "),
            None => (mapping.span.start + 1, ""),
        };
        self.splice(at..at, format!("{lead}{}", new.join(", ")));
    }

    /// A line after a block scalar can change that scalar, so new lines follow a plainer entry.
    fn add_lines(&mut self, entries: &[Entry], new: &[String]) {
        let Some(first) = entries.first().map(|entry| entry.key.span.start) else {
            return;
        };
        let lead = self.between(self.line_start(first), first);
        let indent = lead.len() - lead.trim_start_matches([' ', '-']).len();
        let gap = format!("{}{}", self.line_end(), " ".repeat(indent));
        let lines = new.join(&gap);
        let is_inline = |entry: &&Entry| match entry.value.content {
            Content::Scalar(_, style) => style != Style::Block,
            Content::Sequence(_, layout) | Content::Mapping(_, layout) => layout == Layout::Flow,
            Content::Alias(..) => true,
        };
        match entries.iter().rfind(is_inline) {
            Some(entry) => {
                let at = self.end_of_line(self.end_of(entry));
                self.splice(at..at, gap + &lines);
            }
            None => self.splice(first..first, lines + &gap),
        }
    }

    /// Each entry goes with the comma after it, and the last to stay loses its own.
    fn remove_in_flow(&mut self, entries: &[Entry], removed: &HashSet<&str>) {
        let mut comma_of_kept = None;
        for entry in entries {
            let (start, end) = (entry.key.span.start, self.end_of(entry));
            let comma = self.following(end, ',');
            if !removed.contains(entry.name()) {
                comma_of_kept = comma;
                continue;
            }
            self.splice(start..end, String::new());
            if let Some(comma) = comma.or(comma_of_kept) {
                let after = self.between(comma + 1, self.source.len());
                let spaces = after.len() - after.trim_start_matches(' ').len();
                let is_comment = after.trim_start_matches(' ').starts_with('#');
                let end = comma + 1 + if is_comment { 0 } else { spaces };
                self.splice(comma..end, String::new());
            }
        }
    }

    fn remove_lines(&mut self, entry: &Entry) {
        let end = self.end_of_line(self.end_of(entry));
        let rest = self.between(end, self.source.len());
        let line_end = match rest.starts_with("\r\n") {
            true => 2,
            false => rest.len().min(1),
        };
        let start = self.line_start(entry.key.span.start);
        self.splice(start..end + line_end, String::new());
    }

    /// Where an entry's last character ends, before any comment or blank line.
    fn end_of(&self, entry: &Entry) -> usize {
        self.end_of_value(&entry.value, entry.key.span.end, ':')
    }

    /// `value` comes after the `indicator` that follows the offset `after`.
    fn end_of_value(&self, value: &Node, after: usize, indicator: char) -> usize {
        match &value.content {
            Content::Mapping(entries, Layout::Block) if let Some(last) = entries.last() => {
                self.end_of(last)
            }
            Content::Sequence(items, Layout::Block) => {
                let start = self.following(after, indicator).map_or(after, |at| at + 1);
                (items.iter()).fold(start, |end, item| self.end_of_value(item, end, '-'))
            }
            Content::Scalar(_, Style::Omitted) => {
                self.following(after, indicator).map_or(after, |at| at + 1)
            }
            Content::Scalar(_, Style::Block) => {
                let text = self.between(0, value.span.end);
                text.trim_end_matches([' ', '\r', '\n']).len()
            }
            _ => value.span.end,
        }
    }

    /// The offset of `wanted`, if only blanks and comments lie between `at` and it.
    fn following(&self, mut at: usize, wanted: char) -> Option<usize> {
        loop {
            match self.source.get(at..)?.chars().next()? {
                ' ' | '\t' | '\r' | '\n' => at += 1,
                '#' => at = self.end_of_line(at),
                next => return (next == wanted).then_some(at),
            }
        }
    }

    fn line_start(&self, at: usize) -> usize {
        let before = self.between(0, at);
        let mark = before.len() - before.trim_start_matches('\u{feff}').len();
        before.rfind(LINE_ENDS).map_or(mark, |end| end + 1)
    }

    fn end_of_line(&self, at: usize) -> usize {
        let rest = self.between(at, self.source.len());
        at + rest.find(LINE_ENDS).unwrap_or(rest.len())
    }

    /// The way that the first line ends.
    fn line_end(&self) -> &'static str {
        let rest = self.between(self.end_of_line(0), self.source.len());
        let mut ends = ["\r\n", "\r"].into_iter();
        ends.find(|end| rest.starts_with(end)).unwrap_or("\n")
    }

    fn between(&self, start: usize, end: usize) -> &'a str {
        self.source.get(start..end).unwrap_or_default()
    }

    fn splice(&mut self, bytes: Range<usize>, text: String) {
        self.splices.push((bytes, text));
    }

    fn finish(mut self) -> String {
        self.splices.sort_by_key(|(bytes, _)| bytes.start);
        let (mut text, mut copied) = (String::new(), 0);
        for (bytes, new) in &self.splices {
            text.extend([self.between(copied, bytes.start), new]);
            copied = bytes.end;
        }
        text + self.between(copied, self.source.len())
    }
}

/// Whether fields of the type of `wanted` would get `wanted` from `held`.
fn reads_as(held: &Meaning, wanted: &Value) -> bool {
    match (held.untagged(), wanted) {
        (Meaning::Map(held), Value::Object(wanted)) => {
            let is_wanted = |(key, held): (&Key, _)| {
                (wanted.get(&key.text)).is_some_and(|wanted| reads_as(held, wanted))
            };
            held.len() == wanted.len() && held.iter().all(is_wanted)
        }
        (Meaning::List(held), Value::Array(wanted)) => {
            held.len() == wanted.len() && held.iter().zip(wanted).all(|(h, w)| reads_as(h, w))
        }
        (Meaning::Null, Value::String(text)) => text.is_empty(),
        (_, Value::String(text)) => held.text() == Some(text),
        (Meaning::Bare(text), Value::Bool(_) | Value::Number(_)) => {
            text.parse::<Value>().is_ok_and(|held| held == *wanted)
        }
        _ => false,
    }
}
