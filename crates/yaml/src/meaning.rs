//! What is left of a document without its layout, its comments and the order of its keys.

use std::collections::BTreeMap;
use std::fmt::{self, Write};

use crate::document::{Content, Style};
use crate::{Document, Node, plain};

/// Two meanings are equal only if no reader of YAML can tell their texts apart.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Meaning {
    #[default]
    Null,
    /// Text, however it is quoted.
    Text(String),
    /// A scalar with no quotes that may be read as something other than text, such as `no` or
    /// `1.10`. A text field gets its spelling, so that counts.
    Bare(String),
    Tagged(String, Box<Self>),
    /// Harness reads the name, and other readers what it stands for.
    Alias(String, Option<Box<Self>>),
    List(Vec<Self>),
    /// A list whose order the caller knows not to matter. See [`Self::forget_order`].
    Set(Vec<Self>),
    Map(BTreeMap<Key, Self>),
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key {
    pub text: String,
    /// As for [`Meaning::Bare`].
    pub(crate) is_bare: bool,
}

/// YAML 1.1 ends a line at these, and the parser does not.
const OLD_LINE_ENDS: [char; 3] = ['\u{85}', '\u{2028}', '\u{2029}'];

impl Document {
    pub fn meaning(&self) -> Meaning {
        self.root.meaning()
    }

    /// A text that two documents share only if they mean the same. What the model does not cover,
    /// such as a second document, is in it as it was written.
    pub fn canonical(&self) -> String {
        let has_old_ends = !self.source.is_ascii() && self.source.contains(OLD_LINE_ENDS);
        let uncovered = has_old_ends.then_some(0).or(self.sequel);
        let uncovered = uncovered.and_then(|start| self.source.get(start..));
        let lines = uncovered.into_iter().flat_map(str::lines);
        lines.fold(self.meaning().to_string(), |all, line| all + "\n" + line)
    }
}

impl Node {
    pub(crate) fn meaning(&self) -> Meaning {
        let untagged = match &self.content {
            _ if self.is_null() => Meaning::Null,
            Content::Scalar(text, _) if self.is_bare() => Meaning::Bare(text.as_ref().into()),
            Content::Scalar(text, _) => Meaning::Text(text.as_ref().into()),
            Content::Alias(name, target) => {
                let target = target.as_ref().map(|target| target.meaning().into());
                Meaning::Alias(name.as_ref().into(), target)
            }
            Content::Sequence(items, _) => Meaning::List(items.iter().map(Self::meaning).collect()),
            Content::Mapping(entries, _) => {
                let entries = entries.iter().map(|entry| {
                    let (text, is_bare) = (entry.name().to_owned(), entry.key.is_bare());
                    (Key { text, is_bare }, entry.value.meaning())
                });
                Meaning::Map(entries.collect())
            }
        };
        match &self.tag {
            Some(tag) => Meaning::Tagged(tag.as_ref().into(), untagged.into()),
            None => untagged,
        }
    }

    fn is_bare(&self) -> bool {
        matches!(&self.content, Content::Scalar(text, Style::Plain | Style::Omitted) if !plain::is_text(text))
    }
}

impl Meaning {
    /// As [`Node::text`].
    pub fn text(&self) -> Option<&str> {
        match self.untagged() {
            Self::Text(text) | Self::Bare(text) | Self::Alias(text, _) => Some(text),
            _ => None,
        }
    }

    /// The value at `key`, if this is a mapping.
    pub fn get(&self, key: &str) -> Option<&Self> {
        let Self::Map(entries) = self.untagged() else {
            return None;
        };
        Key::spellings(key).iter().find_map(|key| entries.get(key))
    }

    /// Turns a list into a set.
    pub fn forget_order(&mut self) {
        if let Self::List(items) = self {
            items.sort_by_cached_key(ToString::to_string);
            *self = Self::Set(std::mem::take(items));
        }
    }

    pub(crate) fn untagged(&self) -> &Self {
        match self {
            Self::Tagged(_, inner) => inner,
            other => other,
        }
    }
}

impl Key {
    pub(crate) fn spellings(text: &str) -> [Self; 2] {
        [false, true].map(|is_bare| {
            let text = text.to_owned();
            Self { text, is_bare }
        })
    }
}

/// JSON with sorted keys, where JSON can say it. Digests of this are stored, so it must not change.
impl fmt::Display for Meaning {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Null => out.write_str("null"),
            Self::Text(text) => quoted(out, text),
            Self::Bare(text) => out.write_str(text),
            Self::Tagged(tag, inner) => write!(out, "!{tag:?} {inner}"),
            Self::Alias(name, None) => write!(out, "*{name:?}"),
            Self::Alias(name, Some(target)) => write!(out, "*{name:?} {target}"),
            Self::List(items) | Self::Set(items) => {
                out.write_char('[')?;
                for (at, item) in items.iter().enumerate() {
                    out.write_str(if at == 0 { "" } else { "," })?;
                    item.fmt(out)?;
                }
                out.write_char(']')
            }
            Self::Map(entries) => {
                out.write_char('{')?;
                for (at, (key, value)) in entries.iter().enumerate() {
                    out.write_str(if at == 0 { "" } else { "," })?;
                    out.write_str(if key.is_bare { "?" } else { "" })?;
                    quoted(out, &key.text)?;
                    out.write_char(':')?;
                    value.fmt(out)?;
                }
                out.write_char('}')
            }
        }
    }
}

fn quoted(out: &mut fmt::Formatter<'_>, text: &str) -> fmt::Result {
    out.write_str(&serde_json::to_string(text).map_err(|_| fmt::Error)?)
}
