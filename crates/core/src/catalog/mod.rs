//! The types that a provider serves, with their Rust types erased so that the engine compiles once.
//!
//! The engine uses the catalog, which knows nothing of it.

mod calls;
pub(crate) mod id_form;
mod identity;
#[cfg(feature = "test-hooks")]
mod lint;
mod refused;
mod types;

use std::any::{Any, TypeId};
use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock, OnceLock};
use std::time::Duration;

use futures_util::future::BoxFuture;

pub(crate) use self::calls::Calls;
pub use self::identity::Identity;
pub(crate) use self::refused::{Member, Outline};
pub use self::refused::{Outlines, Refused};
pub use self::types::Types;
use crate::declare::matches_type;
use crate::schema::{Block, Shape};
use crate::{
    Conventions, Creation, Declared, Document, Json, Listing, Provider, Result, Target, Undeclared,
    Value,
};

/// Built on first use: most runs touch few of the types.
type LazyBlock = LazyLock<Block, Box<dyn FnOnce() -> Block + Send>>;
pub(crate) type Api = dyn Any + Send + Sync;
type Call<'a, T> = BoxFuture<'a, Result<T>>;

/// Every type of a provider, under each of its names.
pub struct Catalog {
    pub settings: LazyBlock,
    pub resources: BTreeMap<String, Arc<ResourceType>>,
    /// The resources that have a list, whichever types are served.
    pub(crate) listed: Vec<Arc<ResourceType>>,
    pub data_sources: BTreeMap<String, Arc<DataSourceType>>,
    pub ephemerals: BTreeMap<String, Arc<EphemeralType>>,
    pub actions: BTreeMap<String, Arc<ActionType>>,
    pub functions: BTreeMap<String, Arc<FunctionType>>,
    /// Read on first use: only the process that is asked for schemas needs it.
    pub(crate) refused: LazyLock<Option<Refused>>,
}

pub struct ResourceType {
    pub name: &'static str,
    pub family: &'static str,
    pub block: LazyBlock,
    pub import_forms: &'static [&'static str],
    pub(crate) id_form: &'static str,
    pub(crate) conventions: Conventions,
    pub creation: Creation,
    pub(crate) created_at: Option<&'static str>,
    pub(crate) set_after_create: &'static [&'static str],
    pub undeclared: Undeclared,
    pub(crate) create_returns_object: bool,
    pub(crate) timeout: Duration,
    /// Its calls take no client, so it works with no settings.
    pub is_offline: bool,
    pub(crate) distinguishing_attribute: Option<&'static str>,
    pub listing: Option<Listing>,
    pub(crate) calls: &'static dyn Calls,
    /// The same for all members of a family that shares its calls, and so its lists.
    pub(crate) calls_id: TypeId,
    pub(crate) identity: OnceLock<Identity>,
}

pub struct DataSourceType {
    pub name: &'static str,
    pub family: &'static str,
    pub block: LazyBlock,
    pub(crate) id_form: &'static str,
    pub(crate) read: for<'a> fn(&'a Api, &'a Value) -> Call<'a, Option<Document>>,
}

pub struct EphemeralType {
    pub name: &'static str,
    pub family: &'static str,
    pub block: LazyBlock,
    pub(crate) open: for<'a> fn(&'a Api, &'a Value, Document) -> Call<'a, Document>,
    pub(crate) close: for<'a> fn(&'a Api, &'a Value) -> Call<'a, ()>,
}

pub struct ActionType {
    pub name: &'static str,
    pub family: &'static str,
    pub block: LazyBlock,
    pub(crate) invoke: for<'a> fn(&'a Api, &'a Value, Document) -> Call<'a, ()>,
}

pub struct FunctionType {
    pub name: &'static str,
    /// Its description, and its parameters in order.
    pub block: LazyBlock,
    pub output: LazyLock<Shape>,
    pub(crate) compute: fn(&Value) -> Result<Json>,
}

impl Catalog {
    pub fn of<P: Provider>() -> Self {
        let mut types = Types::new(P::CONVENTIONS);
        P::types(&mut types);
        let resources = by_name(types.resources, |kind| kind.name, names::<P>);
        let listed = resources.values().filter(|kind| kind.listing.is_some());
        Self {
            settings: lazy(P::Settings::block),
            listed: listed.cloned().collect(),
            resources,
            data_sources: by_name(types.data_sources, |kind| kind.name, names::<P>),
            ephemerals: by_name(types.ephemerals, |kind| kind.name, names::<P>),
            actions: by_name(types.actions, |kind| kind.name, names::<P>),
            functions: by_name(types.functions, |kind| kind.name, |name| vec![name.into()]),
            refused: LazyLock::new(P::refused),
        }
    }

    /// The type whose calls find and list all objects of this kind.
    pub(crate) fn finder(&self, target: &Target) -> Option<&ResourceType> {
        let first = target.types.first()?;
        let mut listed = self.listed.iter().map(Arc::as_ref);
        listed.find(|kind| matches_type(first, kind.name))
    }
}

fn lazy(build: impl FnOnce() -> Block + Send + 'static) -> LazyBlock {
    LazyLock::new(Box::new(build))
}

fn names<P: Provider>(name: &str) -> Vec<String> {
    match P::alias(name) {
        Some(alias) if P::ONLY_ALIASES => vec![alias],
        Some(alias) => vec![alias, name.to_owned()],
        None => vec![name.to_owned()],
    }
}

fn by_name<T>(
    types: Vec<T>,
    name_of: fn(&T) -> &'static str,
    names: fn(&str) -> Vec<String>,
) -> BTreeMap<String, Arc<T>> {
    let mut named = BTreeMap::new();
    for kind in types.into_iter().map(Arc::new) {
        for name in names(name_of(&kind)) {
            named.insert(name, Arc::clone(&kind));
        }
    }
    named
}
