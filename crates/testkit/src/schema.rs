//! A provider's schema, as the CLI reports it.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::OnceLock;

use anyhow::{Context, Result, anyhow};
use serde::Deserialize;

use crate::{Plugin, Provider, Workspace};

/// The schema of one of our providers. The CLI is asked once per process.
pub fn schema(provider: Provider) -> Result<&'static Schema> {
    static FIRST_GEN: OnceLock<Result<Schema>> = OnceLock::new();
    static PLATFORM: OnceLock<Result<Schema>> = OnceLock::new();
    let cell = match provider {
        Provider::FirstGen => &FIRST_GEN,
        Provider::Platform => &PLATFORM,
    };
    let schema = cell.get_or_init(|| Schema::of(provider.plugin()?));
    schema.as_ref().map_err(|error| anyhow!("{error:#}"))
}

#[derive(Debug, Deserialize)]
pub struct Schema {
    pub provider: TypeSchema,
    #[serde(default, rename = "resource_schemas")]
    pub resources: BTreeMap<String, TypeSchema>,
    #[serde(default, rename = "data_source_schemas")]
    pub data_sources: BTreeMap<String, TypeSchema>,
}

/// It displays as one line per attribute, without descriptions, for snapshots.
#[derive(Debug, Deserialize)]
pub struct TypeSchema {
    pub version: u64,
    pub block: Block,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Block {
    pub attributes: BTreeMap<String, Attribute>,
    #[serde(rename = "block_types")]
    pub blocks: BTreeMap<String, NestedBlock>,
    pub description: String,
    pub deprecated: bool,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Attribute {
    /// Absent if the attribute has a `nested_type`.
    #[serde(rename = "type")]
    pub value_type: Option<Type>,
    pub nested_type: Option<NestedType>,
    pub description: String,
    pub required: bool,
    pub optional: bool,
    pub computed: bool,
    pub sensitive: bool,
    pub write_only: bool,
    pub deprecated: bool,
}

#[derive(Debug, Deserialize)]
pub struct NestedBlock {
    pub nesting_mode: Nesting,
    pub block: Block,
    #[serde(default)]
    pub min_items: u64,
    pub max_items: Option<u64>,
}

#[derive(Debug, Deserialize)]
pub struct NestedType {
    pub nesting_mode: Nesting,
    #[serde(flatten)]
    pub block: Block,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Nesting {
    Single,
    Group,
    List,
    Set,
    Map,
}

/// A type constraint, in the CLI's JSON form: `"string"`, `["list", T]` or `["object", {..}]`.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(untagged)]
pub enum Type {
    Primitive(String),
    Collection(Nesting, Box<Type>),
    Object(String, BTreeMap<String, Type>),
}

impl Schema {
    /// Asks the CLI for the schema of any provider.
    pub fn of(plugin: Plugin) -> Result<Self> {
        #[derive(Deserialize)]
        struct Listing {
            provider_schemas: BTreeMap<String, Schema>,
        }
        let workspace = Workspace::with_plugins([("harness", plugin)])?;
        workspace.config("")?;
        let run = workspace.run(&["providers", "schema", "-json"])?;
        let listing: Listing = serde_json::from_str(&run.stdout)?;
        let schema = listing.provider_schemas.into_values().next();
        schema.context("the CLI listed no provider")
    }

    /// The resource and the data source called `name`, whichever exist, for a snapshot.
    pub fn render(&self, name: &str) -> Result<String> {
        let kinds = [("resource", &self.resources), ("data", &self.data_sources)];
        let rendered = kinds
            .into_iter()
            .filter_map(|(kind, types)| Some(format!("{kind} {name}\n{}", types.get(name)?)))
            .reduce(|resource, data| format!("{resource}\n{data}"));
        rendered.with_context(|| format!("the provider has no type {name}"))
    }
}

impl Block {
    fn render(&self, f: &mut fmt::Formatter<'_>, depth: usize) -> fmt::Result {
        let indent = "  ".repeat(depth);
        for (name, attribute) in &self.attributes {
            writeln!(f, "{indent}{name}: {attribute}")?;
            if let Some(nested) = &attribute.nested_type {
                nested.block.render(f, depth + 1)?;
            }
        }
        for (name, nested) in &self.blocks {
            let (nesting, min) = (nested.nesting_mode, nested.min_items);
            let max = nested.max_items.map(|n| n.to_string()).unwrap_or_default();
            match nesting {
                Nesting::Single | Nesting::Group => writeln!(f, "{indent}{name}: block")?,
                _ => writeln!(f, "{indent}{name}: {nesting} block {min}..{max}")?,
            }
            nested.block.render(f, depth + 1)?;
        }
        Ok(())
    }
}

impl fmt::Display for TypeSchema {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.block.render(f, 1)
    }
}

impl fmt::Display for Attribute {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(value_type) = &self.value_type {
            write!(f, "{value_type}")?;
        }
        if let Some(nested) = &self.nested_type {
            write!(f, "nested {}", nested.nesting_mode)?;
        }
        let flags = [
            (self.required, "required"),
            (self.optional, "optional"),
            (self.computed, "computed"),
            (self.sensitive, "sensitive"),
            (self.write_only, "write-only"),
            (self.deprecated, "deprecated"),
        ];
        (flags.iter().filter(|(set, _)| *set)).try_for_each(|(_, flag)| write!(f, ", {flag}"))
    }
}

impl fmt::Display for Nesting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Primitive(name) => f.write_str(name),
            Self::Collection(nesting, item) => write!(f, "{nesting}({item})"),
            Self::Object(_, fields) => {
                let fields: Vec<_> = fields.iter().map(|(k, v)| format!("{k}: {v}")).collect();
                write!(f, "{{{}}}", fields.join(", "))
            }
        }
    }
}
