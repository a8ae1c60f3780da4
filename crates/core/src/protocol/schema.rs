//! Schemas on the wire.

use std::collections::{BTreeMap, HashMap};
use std::ptr;
use std::sync::Arc;

use prost::Message;
use prost::bytes::Bytes;
use serde_json::json;

use super::wire;
use crate::catalog::{Member, Outline};
use crate::engine::{FunctionType, ResourceType};
use crate::schema::{Block, Field, Kind, Order, Presence, Shape};
use crate::{Catalog, Json};

/// Whether omitted arguments are ours to fill in. They are in a resource or a data source.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Omitted {
    Computed,
    /// A data source that is read late must leave its scope known, since what copies the scope
    /// would be replaced.
    ComputedButScope,
    Null,
}

type Describe = fn(&Field) -> String;

pub(super) fn schemas(catalog: &Catalog) -> wire::Schemas {
    let computed = |block: &Block| Some(schema(block, Omitted::Computed, Field::description));
    let plain = |block: &Block| Some(schema(block, Omitted::Null, Field::description));
    let mut schemas = wire::Schemas {
        provider: plain(&catalog.settings),
        resources: each(&catalog.resources, |kind| {
            Some(schema(
                &kind.block,
                Omitted::Computed,
                Field::description_in_resource,
            ))
        }),
        data_sources: each(&catalog.data_sources, |kind| {
            Some(schema(
                &kind.block,
                Omitted::ComputedButScope,
                Field::description,
            ))
        }),
        ephemerals: each(&catalog.ephemerals, |kind| computed(&kind.block)),
        lists: each(&catalog.resources, |kind| plain(&kind.list_filter()?)),
        actions: each(&catalog.actions, |kind| {
            let schema = plain(&kind.block);
            Some(wire::ActionSchema { schema })
        }),
        functions: functions(catalog).functions,
        diagnostics: Vec::new(),
        capabilities: Some(wire::Capabilities {
            schema_call_optional: true,
            move_resource_state: true,
            generate_resource_config: true,
        }),
    };
    if let Some(refused) = &*catalog.refused {
        let described = |(name, outline): (&String, &Outline)| {
            let block = outlined(outline);
            (name.clone(), wire::Schema { block })
        };
        let outlines = &refused.outlines;
        (schemas.resources).extend(outlines.resources.iter().map(described));
        (schemas.data_sources).extend(outlines.data_sources.iter().map(described));
    }
    schemas
}

/// Takes any of its members. All are sensitive, since an outline does not say which are secrets.
fn outlined(outline: &Outline) -> Bytes {
    let mut block = wire::Block::default();
    for (name, member) in outline {
        match member {
            Member::Block(inner) => block.blocks.push(wire::NestedBlock {
                name: name.clone(),
                block: outlined(inner),
                nesting: wire::Nesting::List.into(),
                ..Default::default()
            }),
            Member::Attribute(constraint) => block.attributes.push(wire::Attribute {
                name: name.clone(),
                json_type: constraint.to_string().into(),
                optional: true,
                computed: true,
                sensitive: true,
                ..Default::default()
            }),
        }
    }
    block.encode_to_vec().into()
}

pub(super) fn identity_schemas(catalog: &Catalog) -> wire::IdentitySchemas {
    wire::IdentitySchemas {
        resources: each(&catalog.resources, identity),
        diagnostics: Vec::new(),
    }
}

pub(super) fn functions(catalog: &Catalog) -> wire::Functions {
    wire::Functions {
        functions: each(&catalog.functions, |kind| Some(function(kind))),
        diagnostics: Vec::new(),
    }
}

/// Describes each type once, however many names it has.
fn each<K, T: Clone>(
    types: &BTreeMap<String, Arc<K>>,
    describe: impl Fn(&K) -> Option<T>,
) -> HashMap<String, T> {
    let mut done = HashMap::new();
    let described = |(name, kind): (&String, &Arc<K>)| {
        let once = done.entry(Arc::as_ptr(kind));
        Some((
            name.clone(),
            once.or_insert_with(|| describe(kind)).clone()?,
        ))
    };
    types.iter().filter_map(described).collect()
}

fn identity(kind: &ResourceType) -> Option<wire::IdentitySchema> {
    let part = |field: &Field| wire::identity_schema::Part {
        name: field.name.to_owned(),
        json_type: field_type(field).to_string().into(),
        required: field.presence == Presence::Required,
        optional: field.presence != Presence::Required,
        description: field.doc.to_owned(),
    };
    let parts: Vec<_> = kind.identity().block.fields.iter().map(part).collect();
    (!parts.is_empty()).then_some(wire::IdentitySchema { parts })
}

fn function(kind: &FunctionType) -> wire::Function {
    let parameter = |field: &Field| wire::function::Parameter {
        name: field.name.to_owned(),
        json_type: shape_type(&field.shape).to_string().into(),
        takes_null: field.presence != Presence::Required,
        description: field.description(),
        markup: wire::Markup::Markdown.into(),
    };
    wire::Function {
        parameters: kind.block.fields.iter().map(parameter).collect(),
        output: Some(wire::function::Output {
            json_type: shape_type(&kind.output).to_string().into(),
        }),
        description: kind.block.doc.to_owned(),
        markup: wire::Markup::Markdown.into(),
    }
}

fn schema(block: &Block, omitted: Omitted, describe: Describe) -> wire::Schema {
    let heading = heading(block.doc.to_owned(), false);
    wire::Schema {
        block: Encoder {
            done: HashMap::new(),
            describe,
        }
        .block(block, omitted, &heading),
    }
}

fn heading(description: String, deprecated: bool) -> wire::Block {
    wire::Block {
        description,
        markup: wire::Markup::Markdown.into(),
        deprecated,
        ..wire::Block::default()
    }
}

/// Encodes the fields of a block once, however many places in a type share it.
struct Encoder {
    done: HashMap<(*const Block, Omitted), Vec<u8>>,
    describe: Describe,
}

impl Encoder {
    /// Two encoded messages in a row read as one, so each place adds its own `heading`.
    fn block(&mut self, block: &Block, omitted: Omitted, heading: &wire::Block) -> Bytes {
        let key = (ptr::from_ref(block), omitted);
        let fields = (self.done.remove(&key)).unwrap_or_else(|| self.fields(block, omitted));
        let whole = [fields.as_slice(), &heading.encode_to_vec()].concat();
        self.done.insert(key, fields);
        whole.into()
    }

    fn fields(&mut self, block: &Block, omitted: Omitted) -> Vec<u8> {
        let (blocks, attributes): (Vec<_>, Vec<_>) =
            block.fields.iter().partition(|f| f.is_block());
        let fields = wire::Block {
            attributes: (attributes
                .iter()
                .map(|f| attribute(f, omitted, self.describe)))
            .collect(),
            blocks: (blocks.iter().filter_map(|f| self.nested(f, omitted))).collect(),
            ..wire::Block::default()
        };
        fields.encode_to_vec()
    }

    fn nested(&mut self, field: &Field, omitted: Omitted) -> Option<wire::NestedBlock> {
        let omitted = if field.bare { Omitted::Null } else { omitted };
        let heading = heading((self.describe)(field), field.deprecated.is_some());
        let is_required = field.presence == Presence::Required;
        let most =
            (field.between.as_ref().map(|range| *range.end())).filter(|most| *most != i64::MAX);
        Some(wire::NestedBlock {
            name: field.name.to_owned(),
            block: self.block(field.shape.block()?, omitted, &heading),
            nesting: nesting(field).into(),
            min_items: is_required.into(),
            max_items: most.unwrap_or(field.is_wrapped().into()),
        })
    }
}

fn nesting(field: &Field) -> wire::Nesting {
    match field.shape.kind {
        _ if field.bare => wire::Nesting::Single,
        Kind::Many(Order::Set, _) => wire::Nesting::Set,
        _ => wire::Nesting::List,
    }
}

fn attribute(field: &Field, omitted: Omitted, describe: Describe) -> wire::Attribute {
    let required = field.presence == Presence::Required;
    let is_filled_in = match omitted {
        Omitted::Computed => true,
        Omitted::ComputedButScope => !(field.is_scope && field.is_argument()),
        Omitted::Null => false,
    };
    // Only nested attributes can hide one field of an object and show the rest.
    let nested = field
        .shape
        .block()
        .filter(|block| block.holds(|inner| inner.sensitive));
    let json_type = match nested {
        Some(_) => Vec::new(),
        None => field_type(field).to_string().into(),
    };
    wire::Attribute {
        name: field.name.to_owned(),
        json_type,
        description: describe(field),
        required,
        optional: !required && (field.is_argument() || field.writable),
        computed: !required && is_filled_in && !field.write_only,
        write_only: field.write_only,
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
                    ..attribute(inner, omitted, describe)
                })
                .collect(),
            nesting: nesting(field).into(),
        }),
    }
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
