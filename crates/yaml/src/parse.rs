//! From the parser's events to nodes. The limits are counted here, and nowhere else.

use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use granit_parser::{
    ErrorKind, Event, Marker, Parser, ScalarStyle, ScanError, Span, StrInput, StructureStyle,
};

use crate::document::{Content, Entry, Layout, Style};
use crate::{Document, Error, Node, Result};

/// The most bytes in a text, with or without its aliases written out.
pub const SIZE_LIMIT: usize = 5 << 20;

/// The most lists and mappings inside one another, with or without aliases written out.
pub const DEPTH_LIMIT: usize = 128;

impl Document {
    pub fn parse(text: &str) -> Result<Self> {
        if text.len() > SIZE_LIMIT {
            return Err(Error::TooLarge);
        }
        let mut readable = Cow::Borrowed(text);
        let mut rereads = 0..(SIZE_LIMIT / text.len().max(1));
        loop {
            let mut reader = Reader::new(&readable);
            let read = reader.document();
            // YAML 1.1 takes `"a"#b` for a comment, and the parser does not. It is blanked out.
            if let Some(comment) = reader.tight_comment.clone()
                && rereads.next().is_some()
            {
                drop(reader);
                let blanks = " ".repeat(comment.len());
                readable.to_mut().replace_range(comment, &blanks);
                continue;
            }
            let root = read?;
            return Ok(Self {
                source: text.to_owned(),
                sequel: reader.has_more().then_some(root.span.end),
                root,
            });
        }
    }
}

struct Reader<'a> {
    text: &'a str,
    events: Parser<'a, StrInput<'a>>,
    anchors: HashMap<usize, (Arc<Node>, Extent)>,
    expanded_size: usize,
    /// The comment with no blank before it at which the parser stopped.
    tight_comment: Option<Range<usize>>,
}

/// What a node would come to with its aliases written out.
#[derive(Clone, Copy, Default)]
struct Extent {
    bytes: usize,
    levels: usize,
}

impl<'a> Reader<'a> {
    fn new(text: &'a str) -> Self {
        let options = granit_parser::options! {
            emit_comments: false,
            // Jackson reads these three so.
            emit_unresolved_aliases: true,
            block_scalar_eof_without_line_feed: true,
            bom_inside_document_as_content: true,
        };
        Self {
            text,
            events: Parser::new_from_str_with_options(text, options),
            anchors: HashMap::new(),
            expanded_size: text.len(),
            tight_comment: None,
        }
    }

    fn document(&mut self) -> Result<Node> {
        loop {
            match self.next()? {
                (Event::StreamStart { .. } | Event::DocumentStart { .. }, _) => {}
                (event, span) => {
                    let (root, _) = self.node(&event, &span, 0)?;
                    return Ok(root);
                }
            }
        }
    }

    /// Whether more than empty documents follow. Harness does not read them, so they may be broken.
    fn has_more(&mut self) -> bool {
        self.events.any(|event| match event {
            Ok((Event::Scalar { style, .. }, _)) => !style.is_omitted(),
            Ok((event, _)) => event.is_node(),
            Err(_) => true,
        })
    }

    fn next(&mut self) -> Result<(Event<'a>, Span)> {
        let end = || Ok((Event::stream_end(), Span::default()));
        self.events.next().unwrap_or_else(end).map_err(|error| {
            let at = offset(error.marker());
            let line = (self.text.get(at..)).and_then(|rest| rest.split(['\r', '\n']).next());
            self.tight_comment = line
                .filter(|_| matches!(error.kind(), ErrorKind::CommentNotSeparated))
                .map(|comment| at..at + comment.len());
            unreadable(&error)
        })
    }

    /// The node that `event` begins, inside `depth` collections. Where none begins, it is null.
    fn node(&mut self, event: &Event<'a>, span: &Span, depth: usize) -> Result<(Node, Extent)> {
        let line = span.start.line();
        let mut end = offset(&span.end);
        let mut extent = Extent::default();
        let content = match event {
            Event::Scalar { value, style, .. } if !style.is_omitted() => {
                extent.bytes = value.len();
                Content::Scalar(value.as_ref().into(), style_of(style))
            }
            Event::Alias { anchor_id, .. } => {
                let target = self.anchors.get(anchor_id).cloned();
                extent = target.as_ref().map_or(extent, |(_, extent)| *extent);
                self.expanded_size += extent.bytes;
                let name = span.slice(self.text).and_then(|alias| alias.get(1..));
                Content::Alias(name.unwrap_or_default().into(), target.map(|(to, _)| to))
            }
            Event::UnresolvedAlias { name, .. } => Content::Alias(name.as_ref().into(), None),
            Event::SequenceStart { style, .. } | Event::MappingStart { style, .. } => {
                if depth == DEPTH_LIMIT {
                    return Err(Error::TooDeep { line });
                }
                let (children, closing) = self.children(depth + 1, &mut extent)?;
                let layout = layout_of(*style);
                end = match (layout, children.last()) {
                    (Layout::Block, Some(last)) => last.span.end,
                    _ => closing,
                };
                match event {
                    Event::MappingStart { .. } => Content::Mapping(entries(children)?, layout),
                    _ => Content::Sequence(children.into(), layout),
                }
            }
            _ => Content::Scalar(Arc::default(), Style::Omitted),
        };
        extent.bytes += 1;
        if self.expanded_size > SIZE_LIMIT {
            return Err(Error::ExpandsTooFar { line });
        }
        if depth + extent.levels > DEPTH_LIMIT {
            return Err(Error::TooDeep { line });
        }
        let node = Node {
            content,
            tag: event.tag().map(|tag| tag.to_string().into()),
            span: offset(&span.start)..end,
            line,
        };
        if let Some(anchor) = event.anchor_id() {
            self.anchors.insert(anchor, (node.clone().into(), extent));
        }
        Ok((node, extent))
    }

    /// The nodes up to the end of a collection, and the offset of that end.
    fn children(&mut self, depth: usize, extent: &mut Extent) -> Result<(Vec<Node>, usize)> {
        let mut children = Vec::new();
        loop {
            let (event, span) = self.next()?;
            if !event.is_node() {
                extent.levels += 1;
                return Ok((children, offset(&span.end)));
            }
            let (child, inner) = self.node(&event, &span, depth)?;
            extent.bytes += inner.bytes;
            extent.levels = extent.levels.max(inner.levels);
            children.push(child);
        }
    }
}

/// Pairs a mapping's nodes. Harness takes keys as text, so `1` and `"1"` are one key.
fn entries(children: Vec<Node>) -> Result<Arc<[Entry]>> {
    let mut entries = Vec::with_capacity(children.len() / 2);
    let mut children = children.into_iter();
    while let (Some(key), Some(value)) = (children.next(), children.next()) {
        if !matches!(key.content, Content::Scalar(..)) {
            return Err(Error::ComplexKey { line: key.line });
        }
        entries.push(Entry { key, value });
    }
    let mut lines = HashMap::with_capacity(entries.len());
    for entry in &entries {
        if let Some(first) = lines.insert(entry.name(), entry.key.line) {
            let (key, second) = (entry.name().to_owned(), entry.key.line);
            return Err(Error::DuplicateKey { key, first, second });
        }
    }
    Ok(entries.into())
}

fn style_of(style: &ScalarStyle) -> Style {
    match style {
        ScalarStyle::Plain { .. } => Style::Plain,
        ScalarStyle::Literal { .. } | ScalarStyle::Folded { .. } => Style::Block,
        _ => Style::Quoted,
    }
}

fn layout_of(style: StructureStyle) -> Layout {
    match style {
        StructureStyle::Flow => Layout::Flow,
        _ => Layout::Block,
    }
}

fn offset(marker: &Marker) -> usize {
    marker.byte_offset().unwrap_or_default()
}

fn unreadable(error: &ScanError) -> Error {
    let (line, column) = (error.marker().line(), error.marker().col() + 1);
    match error.kind() {
        // The parser looks ahead, and may reach its own, higher limit before an event is out.
        ErrorKind::RecursionLimitExceeded => Error::TooDeep { line },
        _ => Error::Syntax {
            cause: error.info(),
            line,
            column,
        },
    }
}
