//! A configuration file, and the edits to its text.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::syntax::{Body, Outline, Span, Syntax};
use crate::text::{self, Lines};

const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Text to put in place of a range. Its lines end in `\n`, whatever the file's do.
pub type Edit = (Span, String);

pub struct File {
    pub path: PathBuf,
    /// The path from the folder that the user named.
    pub shown: String,
    pub identity: Identity,
    pub syntax: Syntax,
    pub body: Body,
    pub literals: Vec<Span>,
    pub mark: &'static str,
    pub lines: Lines,
    /// Without the byte-order mark.
    text: String,
    /// By where each starts, and then by when it was made.
    edits: RefCell<BTreeMap<(usize, usize), Edit>>,
}

/// The same for all links to one file.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Identity {
    #[cfg(unix)]
    Inode(u64, u64),
    Path(PathBuf),
}

impl Identity {
    pub fn of(path: &Path) -> Self {
        #[cfg(unix)]
        if let Ok(found) = fs::metadata(path) {
            use std::os::unix::fs::MetadataExt;
            return Self::Inode(found.dev(), found.ino());
        }
        Self::Path(path.canonicalize().unwrap_or_else(|_| path.to_owned()))
    }
}

pub struct Unreadable {
    /// The place and the cause.
    pub fault: String,
    /// Whether it speaks of Harness or calls a module. `None` if it could not even be opened.
    pub matters: Option<bool>,
}

impl File {
    pub fn read(path: &Path, shown: String) -> Result<Self, Unreadable> {
        let bytes = fs::read(path).map_err(|error| Unreadable {
            fault: format!("{shown}: {error}"),
            matters: None,
        })?;
        Self::parse(path, shown, &bytes)
    }

    pub fn parse(path: &Path, shown: String, bytes: &[u8]) -> Result<Self, Unreadable> {
        let whole = text::decode(bytes);
        let (mark, text) = match whole.strip_prefix(BYTE_ORDER_MARK) {
            Some(text) => (BYTE_ORDER_MARK, text),
            None => ("", whole.as_str()),
        };
        let syntax = match path.extension() {
            Some(extension) if extension == "json" => Syntax::Json,
            _ => Syntax::Native,
        };
        let lines = Lines::of(text);
        let outline = if matches!(
            bytes[..],
            [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [_, 0, ..] | [0, ..]
        ) {
            Err((0, "the CLI reads only UTF-8, and this is UTF-16"))
        } else if syntax == Syntax::Native && text.contains('\r') && !text.contains('\n') {
            Err((0, "its lines end in CR alone, which the CLI does not read"))
        } else {
            Outline::read(text, syntax).map_err(|fault| (fault.at, fault.reason))
        };
        let Outline { body, literals } = outline.map_err(|(at, reason)| Unreadable {
            fault: format!("{shown}:{}: {reason}", lines.index(at) + 1),
            matters: Some(matters(text)),
        })?;
        Ok(Self {
            path: path.to_owned(),
            shown,
            identity: Identity::of(path),
            syntax,
            body,
            literals,
            mark,
            lines,
            text: text.to_owned(),
            edits: RefCell::default(),
        })
    }

    /// Its name up to the ending, such as `main` for `main.tf.json`.
    pub fn stem(&self) -> String {
        let name = self.path.file_name().unwrap_or_default().to_string_lossy();
        let name = name.strip_suffix(".json").unwrap_or(&name);
        name.rsplit_once('.')
            .map_or(name, |(stem, _)| stem)
            .to_owned()
    }

    /// Whether the CLI merges its blocks into those of the other files.
    pub fn is_override(&self) -> bool {
        let stem = self.stem();
        stem == "override" || stem.ends_with("_override")
    }

    pub fn text(&self, range: Span) -> &str {
        self.text.get(range).unwrap_or_default()
    }

    pub fn end(&self) -> usize {
        self.text.len()
    }

    /// Such as `main.tf:12`.
    pub fn place(&self, at: usize) -> String {
        format!("{}:{}", self.shown, self.lines.index(at) + 1)
    }

    /// The line that `at` is on, without its ending.
    pub fn line(&self, at: usize) -> Span {
        self.lines.around(&self.text, at)
    }

    pub fn indent(&self, at: usize) -> &str {
        let line = self.text(self.line(at));
        let blank = line.len() - line.trim_start().len();
        line.get(..blank).unwrap_or_default()
    }

    pub fn starts_line(&self, at: usize) -> bool {
        self.line(at).start + self.indent(at).len() == at
    }

    pub fn edit(&self, edits: impl IntoIterator<Item = Edit>) {
        for edit in edits {
            let mut made = self.edits.borrow_mut();
            let key = (edit.0.start, made.len());
            made.insert(key, edit);
        }
    }

    pub fn replace(&self, range: Span, text: impl Into<String>) {
        self.edit([(range, text.into())]);
    }

    pub fn insert(&self, at: usize, text: impl Into<String>) {
        self.replace(at..at, text);
    }

    pub fn take_edits(&self) -> Vec<Edit> {
        self.edits.take().into_values().collect()
    }

    /// The edits so far that fall within `range`, for a copy of it.
    pub fn edits_within(&self, range: &Span) -> Vec<Edit> {
        let made = self.edits.borrow();
        let within = made.range((range.start, 0)..(range.end, 0));
        within.map(|(_, edit)| edit.clone()).collect()
    }

    /// The text of `range`, with `edits` made to it.
    pub fn edited(&self, range: Span, edits: Vec<Edit>) -> String {
        self.edited_with_places(range, edits).0
    }

    /// The same, with where each edit is in the old text and in the new.
    pub fn edited_with_places(
        &self,
        range: Span,
        mut edits: Vec<Edit>,
    ) -> (String, Vec<(Span, Span)>) {
        edits.sort_by_key(|(place, _)| (place.start, place.end));
        let (mut text, mut places, mut done) = (String::new(), Vec::new(), range.start);
        for (place, new) in edits {
            // It falls in text that an earlier edit took out.
            if place.start < done && place.end <= done {
                continue;
            }
            text += self.text(done..place.start);
            let start = text.len();
            text += &self.with_own_endings(&new);
            places.push((done.max(place.start)..place.end, start..text.len()));
            done = place.end;
        }
        (text + self.text(done..range.end), places)
    }

    pub fn with_own_endings(&self, text: &str) -> String {
        if self.text(self.line(0).end..self.end()).starts_with("\r\n") {
            text.replace("\r\n", "\n").replace('\n', "\r\n")
        } else {
            text.to_owned()
        }
    }
}

/// Whether a text speaks of Harness or calls a module.
pub fn matters(text: &str) -> bool {
    let text = text.replace('\0', "").to_lowercase();
    let calls = |line: &str| {
        line.trim_start_matches(|c: char| !c.is_ascii_graphic())
            .starts_with("module")
    };
    text.contains("harness") || text.contains("\"module\"") || text.split(['\r', '\n']).any(calls)
}
