use std::ops::Range;
use std::sync::Arc;

use crate::{Path, Step, plain};

/// A text, and the first YAML document in it. Harness reads no further.
#[derive(Clone, Debug)]
pub struct Document {
    pub(crate) source: String,
    pub(crate) root: Node,
    /// Where any further documents begin, unless they are empty.
    pub(crate) sequel: Option<usize>,
}

/// A clone shares its content, so an alias costs no more than its name.
#[derive(Clone, Debug)]
pub struct Node {
    pub(crate) content: Content,
    pub(crate) tag: Option<Arc<str>>,
    /// Its bytes, without its tag or anchor. Those of a block scalar are without its header.
    pub(crate) span: Range<usize>,
    pub(crate) line: usize,
}

#[derive(Clone, Debug)]
pub(crate) enum Content {
    Scalar(Arc<str>, Style),
    /// A name, and the node that it stands for if there is one.
    Alias(Arc<str>, Option<Arc<Node>>),
    Sequence(Arc<[Node]>, Layout),
    Mapping(Arc<[Entry]>, Layout),
}

#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub key: Node,
    pub value: Node,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    /// Nothing is written, as after `key:`.
    Omitted,
    Plain,
    Quoted,
    /// After `|` or `>`.
    Block,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layout {
    Block,
    Flow,
}

impl Document {
    pub fn source(&self) -> &str {
        &self.source
    }

    pub fn root(&self) -> &Node {
        &self.root
    }

    /// The text after the first document, if that holds any other.
    pub fn sequel(&self) -> Option<&str> {
        self.source.get(self.sequel?..)
    }

    /// The line, from 1, of the key or the item at `path`. `None` if the document lacks it.
    pub fn line_of(&self, path: &Path) -> Option<usize> {
        let (mut node, mut line) = (&self.root, self.root.line);
        for step in path.steps() {
            (line, node) = match (step, &node.content) {
                (Step::Key(key), _) => node.entry(key).map(|e| (e.key.line, &e.value))?,
                (Step::Index(at), Content::Sequence(items, _)) => {
                    items.get(*at).map(|item| (item.line, item))?
                }
                (Step::Index(_), _) => return None,
            };
        }
        Some(line)
    }
}

impl Node {
    /// What a text field gets from it: `1.10` for `1.10`, and `name` for `*name`. A null, a list
    /// and a mapping have none.
    pub fn text(&self) -> Option<&str> {
        match &self.content {
            Content::Scalar(text, _) if !self.is_null() => Some(text),
            Content::Alias(name, _) => Some(name),
            _ => None,
        }
    }

    /// The value at `key`, if this is a mapping.
    pub fn get(&self, key: &str) -> Option<&Self> {
        self.entry(key).map(|entry| &entry.value)
    }

    pub fn is_mapping(&self) -> bool {
        matches!(self.content, Content::Mapping(..))
    }

    /// The keys and values as they are written, if this is a mapping.
    pub fn entries(&self) -> impl Iterator<Item = (&str, &Self)> {
        (self.mapping().iter()).map(|entry| (entry.name(), &entry.value))
    }

    /// The items, if this is a list.
    pub fn items(&self) -> &[Self] {
        match &self.content {
            Content::Sequence(items, _) => items,
            _ => &[],
        }
    }

    /// The line on which it starts, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    pub(crate) fn mapping(&self) -> &[Entry] {
        match &self.content {
            Content::Mapping(entries, _) => entries,
            _ => &[],
        }
    }

    pub(crate) fn is_null(&self) -> bool {
        match &self.content {
            Content::Scalar(text, Style::Omitted | Style::Plain) => {
                self.tag.is_none() && plain::is_null(text)
            }
            _ => false,
        }
    }

    fn entry(&self, key: &str) -> Option<&Entry> {
        self.mapping().iter().find(|entry| entry.name() == key)
    }
}

impl Entry {
    /// A key is its text, even if that is `null`.
    pub fn name(&self) -> &str {
        match &self.key.content {
            Content::Scalar(text, _) => text,
            _ => "",
        }
    }
}
