//! Schemas on the wire.

use serde_json::json;

use super::wire;
use crate::Json;
use crate::schema::{Block, Field, Kind, Order, Presence, Shape};

/// Whether omitted arguments are ours to fill in. They are in a resource or a data source.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Omitted {
    Computed,
    Null,
}

pub(super) fn schema(block: &Block, omitted: Omitted) -> wire::Schema {
    wire::Schema {
        block: Some(wire_block(block, block.doc.to_owned(), omitted)),
    }
}

fn wire_block(block: &Block, description: String, omitted: Omitted) -> wire::Block {
    let (blocks, attributes): (Vec<_>, Vec<_>) = block.fields.iter().partition(|f| f.is_block());
    wire::Block {
        attributes: (attributes.iter().map(|f| attribute(f, omitted))).collect(),
        blocks: (blocks.iter().filter_map(|f| nested_block(f, omitted))).collect(),
        description,
        markup: wire::Markup::Markdown.into(),
        deprecated: false,
    }
}

fn nested_block(field: &Field, omitted: Omitted) -> Option<wire::NestedBlock> {
    let omitted = if field.bare { Omitted::Null } else { omitted };
    let is_required = field.presence == Presence::Required;
    let most = (field.between.as_ref().map(|range| *range.end())).filter(|most| *most != i64::MAX);
    Some(wire::NestedBlock {
        name: field.name.to_owned(),
        block: Some(wire::Block {
            deprecated: field.deprecated.is_some(),
            ..wire_block(field.shape.block()?, field.description(), omitted)
        }),
        nesting: nesting(field).into(),
        min_items: is_required.into(),
        max_items: most.unwrap_or(field.is_wrapped().into()),
    })
}

fn nesting(field: &Field) -> wire::Nesting {
    match field.shape.kind {
        _ if field.bare => wire::Nesting::Single,
        Kind::Many(Order::Set, _) => wire::Nesting::Set,
        _ => wire::Nesting::List,
    }
}

fn attribute(field: &Field, omitted: Omitted) -> wire::Attribute {
    let required = field.presence == Presence::Required;
    // Only nested attributes can hide one field of an object and show the rest.
    let nested = field.shape.block().filter(|block| holds_sensitive(block));
    let json_type = match nested {
        Some(_) => Vec::new(),
        None => field_type(field).to_string().into(),
    };
    wire::Attribute {
        name: field.name.to_owned(),
        json_type,
        description: field.description(),
        required,
        optional: !required && field.is_argument(),
        computed: !required && omitted == Omitted::Computed,
        sensitive: field.sensitive,
        markup: wire::Markup::Markdown.into(),
        // Validation warns instead: the CLI would warn at every reference to the whole object.
        deprecated: false,
        nested: nested.map(|block| wire::NestedAttributes {
            attributes: (block.fields.iter())
                .map(|inner| wire::Attribute {
                    required: false,
                    optional: false,
                    computed: true,
                    ..attribute(inner, omitted)
                })
                .collect(),
            nesting: nesting(field).into(),
        }),
    }
}

fn holds_sensitive(block: &Block) -> bool {
    let mut fields = block.fields.iter();
    fields.any(|field| field.sensitive || field.shape.block().is_some_and(holds_sensitive))
}

fn field_type(field: &Field) -> Json {
    match shape_type(&field.shape) {
        object if field.is_wrapped() => json!(["list", object]),
        other => other,
    }
}

fn shape_type(shape: &Shape) -> Json {
    match &shape.kind {
        Kind::String => json!("string"),
        Kind::Bool => json!("bool"),
        Kind::Int | Kind::Float => json!("number"),
        Kind::Many(Order::Set, element) => json!(["set", shape_type(element)]),
        Kind::Many(_, element) => json!(["list", shape_type(element)]),
        Kind::Map(element) => json!(["map", shape_type(element)]),
        Kind::Object(block) => {
            let types: Json = (block.fields.iter().map(|f| (f.name, field_type(f)))).collect();
            json!(["object", types])
        }
    }
}
