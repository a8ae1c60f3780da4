//! A configuration file, and the edits to its text.

use std::cell::RefCell;
use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use hcl_edit::structure::Body;
use similar::TextDiff;

use crate::syntax::argument;

const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Text to put in place of a range. Its lines end in `\n`, whatever the file's do.
pub type Edit = (Range<usize>, String);

pub struct File {
    pub path: PathBuf,
    /// The path from the root module.
    pub shown: String,
    pub body: Body,
    mark: &'static str,
    /// Without the byte-order mark.
    text: String,
    edits: RefCell<Vec<Edit>>,
}

impl File {
    pub fn read(path: &Path, shown: String) -> Result<Self> {
        let whole = fs::read_to_string(path).with_context(|| format!("cannot read {shown}"))?;
        let (mark, text) = match whole.strip_prefix(BYTE_ORDER_MARK) {
            Some(text) => (BYTE_ORDER_MARK, text),
            None => ("", whole.as_str()),
        };
        Ok(Self {
            path: path.to_owned(),
            body: parse(text, &shown)?,
            shown,
            mark,
            text: text.to_owned(),
            edits: RefCell::default(),
        })
    }

    /// Whether the CLI merges its blocks into those of the other files.
    pub fn is_override(&self) -> bool {
        let stem = self.path.file_stem().unwrap_or_default().to_string_lossy();
        stem == "override" || stem.ends_with("_override")
    }

    pub fn text(&self, range: Range<usize>) -> &str {
        self.text.get(range).unwrap_or_default()
    }

    pub fn end(&self) -> usize {
        self.text.len()
    }

    /// Such as `main.tf:12`.
    pub fn place(&self, at: usize) -> String {
        let line = self.text(0..at).matches('\n').count() + 1;
        format!("{}:{line}", self.shown)
    }

    /// The line that `at` is on, without its ending.
    pub fn line(&self, at: usize) -> Range<usize> {
        let start = self.text(0..at).rfind('\n').map_or(0, |found| found + 1);
        let rest = self.text(at..self.end()).lines().next().unwrap_or_default();
        start..at + rest.len()
    }

    pub fn indent(&self, at: usize) -> &str {
        let line = self.text(self.line(at));
        line.strip_suffix(line.trim_start()).unwrap_or_default()
    }

    pub fn starts_line(&self, at: usize) -> bool {
        self.text(self.line(at).start..at).trim().is_empty()
    }

    pub fn replace(&self, range: Range<usize>, text: impl Into<String>) {
        self.edits.borrow_mut().push((range, text.into()));
    }

    pub fn insert(&self, at: usize, text: impl Into<String>) {
        self.replace(at..at, text);
    }

    /// The text of `range`, with `edits` made to it.
    pub fn edited(&self, range: Range<usize>, mut edits: Vec<Edit>) -> String {
        edits.sort_by_key(|(place, _)| (place.start, place.end));
        let (mut text, mut done) = (String::new(), range.start);
        for (place, new) in edits {
            text += self.text(done..place.start);
            text += &self.with_own_endings(&new);
            done = done.max(place.end);
        }
        text + self.text(done..range.end)
    }

    pub fn with_own_endings(&self, text: &str) -> String {
        let first_line = self.text.split_inclusive('\n').next().unwrap_or_default();
        if first_line.ends_with("\r\n") {
            text.replace("\r\n", "\n").replace('\n', "\r\n")
        } else {
            text.to_owned()
        }
    }

    /// What the edits come to, if anything.
    pub fn change(&self) -> Result<Option<Change>> {
        let text = self.edited(0..self.end(), self.edits.take());
        if text == self.text {
            return Ok(None);
        }
        parse(&text, &self.shown).context("an edit went wrong, so nothing was written")?;
        let settings = self.body.get_blocks("provider");
        let keys =
            settings.flat_map(|b| ["api_key", "platform_api_key"].map(|k| argument(&b.body, k)));
        Ok(Some(Change {
            path: self.path.clone(),
            shown: self.shown.clone(),
            before: format!("{}{}", self.mark, self.text),
            after: format!("{}{text}", self.mark),
            keys: (keys.filter_map(|key| Some(format!("\"{}\"", key?.as_str()?)))).collect(),
        }))
    }
}

/// The parser's own message would quote the line, which may hold a secret.
fn parse(text: &str, shown: &str) -> Result<Body> {
    hcl_edit::parser::parse_body(text).map_err(|error| {
        let (line, column) = (error.location().line(), error.location().column());
        anyhow!("{shown}:{line}:{column}: {}", error.message())
    })
}

/// A file's new content.
pub struct Change {
    pub path: PathBuf,
    pub shown: String,
    pub before: String,
    pub after: String,
    /// The API keys that are written out in the file, with their quotes.
    pub keys: Vec<String>,
}

impl Change {
    pub fn diff(&self) -> String {
        let lines = TextDiff::from_lines(&self.before, &self.after);
        let mut diff = lines.unified_diff();
        let diff = diff.context_radius(1).header(&self.shown, &self.shown);
        let keys = self.keys.iter().filter(|key| *key != "\"\"");
        keys.fold(diff.to_string(), |diff, key| {
            diff.replace(key, "(sensitive)")
        })
    }

    pub fn write(&self) -> Result<()> {
        fs::write(&self.path, &self.after).with_context(|| format!("cannot write {}", self.shown))
    }
}
