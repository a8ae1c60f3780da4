//! Small readers of HCL.

use std::ops::Range;

use hcl_edit::expr::{Expression, Object, ObjectKey, TraversalOperator};
use hcl_edit::structure::{Block, Body};
use hcl_edit::{Decorate, Span};

/// Where a node is in its file. All that was parsed has a place.
pub fn span(node: &impl Span) -> Range<usize> {
    node.span().unwrap_or_default()
}

pub fn label(block: &Block, index: usize) -> &str {
    block.labels.get(index).map_or("", |label| label.as_str())
}

pub fn argument<'a>(body: &'a Body, name: &str) -> Option<&'a Expression> {
    Some(&body.get_attribute(name)?.value)
}

/// The inside of a block's braces.
pub fn inside(block: &Block) -> Range<usize> {
    let (head, decor) = match block.labels.last() {
        Some(label) => (span(label), label.decor()),
        None => (span(&block.ident), block.ident.decor()),
    };
    let brace = head.end + decor.suffix().map_or(0, |space| space.len());
    brace + 1..span(block).end.saturating_sub(1)
}

/// The names of a reference such as `data.a.b[0].c`, without its indexes. Old configurations
/// quote references to providers.
pub fn path(expression: &Expression) -> Vec<&str> {
    match expression {
        Expression::Variable(name) => vec![name.as_str()],
        Expression::String(text) => text.split('.').collect(),
        Expression::Traversal(traversal) => {
            let Some(root) = traversal.expr.as_variable() else {
                return Vec::new();
            };
            let steps = traversal.operators.iter().filter_map(|step| match &**step {
                TraversalOperator::GetAttr(name) => Some(name.as_str()),
                _ => None,
            });
            std::iter::once(root.as_str()).chain(steps).collect()
        }
        _ => Vec::new(),
    }
}

pub fn key_path(key: &ObjectKey) -> Vec<&str> {
    match key {
        ObjectKey::Ident(name) => vec![name.as_str()],
        ObjectKey::Expression(expression) => path(expression),
    }
}

pub fn entry<'a>(object: &'a Object, name: &str) -> Option<(&'a ObjectKey, &'a Expression)> {
    let (key, value) = object.iter().find(|(key, _)| key_path(key) == [name])?;
    Some((key, value.expr()))
}

/// A reference to a provider's configuration, such as `harness.eu`, under another local name.
pub fn with_local_name(reference: &[&str], name: &str) -> String {
    let parts = std::iter::once(name).chain(reference.iter().skip(1).copied());
    parts.collect::<Vec<_>>().join(".")
}
