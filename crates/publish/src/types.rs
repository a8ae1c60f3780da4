//! A provider's types of every kind, in one form.
//!
//! A new kind is a constant in [`Kind::ALL`] and its part of the catalog in [`Product::types`].
//! Pages, notes and the schema check follow from those.

use std::collections::BTreeMap;
use std::sync::Arc;

use provider_core::schema::{Block, Shape};

use crate::Product;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kind {
    /// As in a heading.
    pub title: &'static str,
    /// Its folder among the pages, and among the examples.
    pub folder: &'static str,
    /// The example that every such type has.
    pub example: &'static str,
    /// The word that declares one in a configuration.
    pub keyword: &'static str,
    /// What a release note calls it, as in `data-source/NAME:` and `new-data-source`.
    pub tag: &'static str,
}

impl Kind {
    pub const RESOURCE: Self = Self {
        title: "Resource",
        folder: "resources",
        example: "resource.tf",
        keyword: "resource",
        tag: "resource",
    };
    pub const DATA_SOURCE: Self = Self {
        title: "Data Source",
        folder: "data-sources",
        example: "data-source.tf",
        keyword: "data",
        tag: "data-source",
    };
    pub const EPHEMERAL: Self = Self {
        title: "Ephemeral Resource",
        folder: "ephemeral-resources",
        example: "ephemeral-resource.tf",
        keyword: "ephemeral",
        tag: "ephemeral",
    };
    pub const ACTION: Self = Self {
        title: "Action",
        folder: "actions",
        example: "action.tf",
        keyword: "action",
        tag: "action",
    };
    pub const FUNCTION: Self = Self {
        title: "Function",
        folder: "functions",
        example: "function.tf",
        keyword: "provider::harness",
        tag: "function",
    };
    pub const ALL: &[Self] = &[
        Self::RESOURCE,
        Self::DATA_SOURCE,
        Self::EPHEMERAL,
        Self::ACTION,
        Self::FUNCTION,
    ];
}

pub struct Type<'a> {
    pub kind: Kind,
    pub name: &'a str,
    pub aliases: Vec<&'a str>,
    pub family: &'a str,
    pub block: &'a Block,
    pub import_forms: &'a [&'a str],
    /// A resource's identity, if it has one.
    pub identity: Option<&'a Block>,
    /// The arguments of a resource's list resource, if it has one.
    pub list_filter: Option<Block>,
    /// What a function returns.
    pub output: Option<&'a Shape>,
}

impl<'a> Type<'a> {
    fn new(kind: Kind, name: &'a str, family: &'a str, block: &'a Block) -> Self {
        Self {
            kind,
            name,
            aliases: Vec::new(),
            family,
            block,
            import_forms: &[],
            identity: None,
            list_filter: None,
            output: None,
        }
    }

    /// As a release note names it: `resource/harness_project`.
    pub fn subject(&self) -> String {
        format!("{}/{}", self.kind.tag, self.name)
    }

    /// How a configuration starts to use it.
    pub fn declaration(&self) -> String {
        match self.kind {
            Kind::FUNCTION => format!("{}::{}(", self.kind.keyword, self.name),
            kind => format!("{} \"{}\"", kind.keyword, self.name),
        }
    }

    /// Its page, within the provider's docs.
    pub fn page(&self) -> String {
        self.page_in(self.kind.folder)
    }

    /// The page of a resource's list resource, if it has one.
    pub fn list_page(&self) -> Option<String> {
        (self.list_filter.as_ref()).map(|_| self.page_in("list-resources"))
    }

    /// A link to its page, and then to its list's, from where `root` leads to the provider's docs.
    pub fn links(&self, root: &str) -> impl Iterator<Item = String> {
        let own = (self.kind.title.to_lowercase(), self.page());
        let list = (self.list_page()).map(|page| ("list resource".to_owned(), page));
        let pages = [own].into_iter().chain(list);
        pages.map(move |(title, page)| format!("[{title}]({root}{page})"))
    }

    fn page_in(&self, folder: &str) -> String {
        let short = self.name.strip_prefix("harness_").unwrap_or(self.name);
        format!("{folder}/{short}.md")
    }
}

impl Product {
    /// Each type once, whatever its names.
    pub(crate) fn types(&self) -> Vec<Type<'_>> {
        let resources = once_each(&self.catalog.resources, |t| Type {
            import_forms: t.import_forms,
            identity: Some(&t.identity().block).filter(|block| !block.fields.is_empty()),
            list_filter: t.list_filter(),
            ..Type::new(Kind::RESOURCE, t.name, t.family, &t.block)
        });
        let data_sources = once_each(&self.catalog.data_sources, |t| {
            Type::new(Kind::DATA_SOURCE, t.name, t.family, &t.block)
        });
        let ephemerals = once_each(&self.catalog.ephemerals, |t| {
            Type::new(Kind::EPHEMERAL, t.name, t.family, &t.block)
        });
        let actions = once_each(&self.catalog.actions, |t| {
            Type::new(Kind::ACTION, t.name, t.family, &t.block)
        });
        let functions = once_each(&self.catalog.functions, |t| Type {
            output: Some(&t.output),
            ..Type::new(Kind::FUNCTION, t.name, "Functions", &t.block)
        });
        let kinds = [resources, data_sources, ephemerals, actions, functions];
        kinds.into_iter().flatten().collect()
    }
}

fn once_each<'a, T>(
    by_name: &'a BTreeMap<String, Arc<T>>,
    describe: impl Fn(&'a T) -> Type<'a>,
) -> Vec<Type<'a>> {
    let mut types = BTreeMap::new();
    for (name, declared) in by_name {
        let described = describe(declared);
        let kept = types.entry(described.name).or_insert(described);
        if name != kept.name {
            kept.aliases.push(name);
        }
    }
    types.into_values().collect()
}
