//! The types that a provider serves, with their Rust types erased so that the engine compiles once.

use std::any::Any;
use std::collections::BTreeMap;
use std::marker::PhantomData;
use std::sync::{Arc, LazyLock};

use futures_util::future::BoxFuture;

use crate::engine::{complete_data_source, complete_resource};
use crate::schema::Block;
use crate::{
    Creation, DataSource, Declared, Document, Error, Lifecycle, Provider, Query, Resource, Result,
    Value,
};

/// Built on first use: most runs touch few of the types.
type LazyBlock = LazyLock<Block>;
pub(crate) type Api = dyn Any + Send + Sync;
type Call<'a, T> = BoxFuture<'a, Result<T>>;

/// Every type of a provider, under each of its names.
pub struct Catalog {
    pub settings: LazyBlock,
    pub resources: BTreeMap<String, Arc<ResourceType>>,
    pub data_sources: BTreeMap<String, Arc<DataSourceType>>,
}

pub struct ResourceType {
    pub name: &'static str,
    pub family: &'static str,
    pub block: LazyBlock,
    pub import_forms: &'static [&'static str],
    pub(crate) id_form: &'static str,
    pub creation: Creation,
    pub(crate) calls: &'static dyn Calls,
}

pub struct DataSourceType {
    pub name: &'static str,
    pub family: &'static str,
    pub block: LazyBlock,
    pub(crate) id_form: &'static str,
    pub(crate) read: for<'a> fn(&'a Api, &'a Value) -> Call<'a, Option<Document>>,
}

impl Catalog {
    pub fn of<P: Provider>() -> Self {
        let mut types = Types {
            family: "",
            resources: Vec::new(),
            data_sources: Vec::new(),
            api: PhantomData,
        };
        P::types(&mut types);
        Self {
            settings: LazyLock::new(P::Settings::block),
            resources: by_name(types.resources, |kind| kind.name, P::alias),
            data_sources: by_name(types.data_sources, |kind| kind.name, P::alias),
        }
    }

    pub(crate) fn keep_only(&mut self, names: &[&str]) {
        self.resources.retain(|name, _| names.contains(&&**name));
        self.data_sources.retain(|name, _| names.contains(&&**name));
    }

    /// Mistakes in the declarations, for a test to find none of.
    pub fn mistakes(&self) -> Vec<String> {
        let mut found = self.settings.mistakes("provider");
        for kind in self.resources.values() {
            found.extend(kind.block.mistakes(kind.name));
            let forms = kind.import_forms.iter().copied();
            let names = forms.flat_map(crate::engine::placeholders);
            for name in names.filter(|name| kind.block.field(name).is_none()) {
                found.push(format!("{} imports `{name}`, which is no field", kind.name));
            }
        }
        for kind in self.data_sources.values() {
            found.extend(kind.block.mistakes(kind.name));
        }
        found
    }
}

fn by_name<T>(
    types: Vec<T>,
    name_of: fn(&T) -> &'static str,
    alias: fn(&str) -> Option<String>,
) -> BTreeMap<String, Arc<T>> {
    let mut named = BTreeMap::new();
    for kind in types.into_iter().map(Arc::new) {
        let name = name_of(&kind);
        named.extend(alias(name).map(|alias| (alias, Arc::clone(&kind))));
        named.insert(name.to_owned(), kind);
    }
    named
}

/// Collects a provider's types. All of them call the API through an `A`.
pub struct Types<A> {
    family: &'static str,
    resources: Vec<ResourceType>,
    data_sources: Vec<DataSourceType>,
    api: PhantomData<A>,
}

impl<A: Send + Sync + 'static> Types<A> {
    /// Names the heading under which the docs list the types that follow.
    pub fn family(&mut self, heading: &'static str) -> &mut Self {
        self.family = heading;
        self
    }

    /// Adds a resource, and its data source if it has one.
    pub fn resource<R: Resource<Calls: Lifecycle<Api = A>>>(&mut self) -> &mut Self {
        self.resources.push(ResourceType {
            name: R::NAME,
            family: self.family,
            block: LazyLock::new(|| complete_resource(R::block().for_resource())),
            import_forms: R::Calls::IMPORT,
            id_form: R::Calls::ID,
            creation: R::Calls::CREATION,
            calls: &Erased::<R::Calls>(PhantomData),
        });
        if R::DATA_SOURCE.is_some() {
            self.data_sources.push(DataSourceType {
                name: R::NAME,
                family: self.family,
                block: LazyLock::new(|| {
                    let lookups = R::DATA_SOURCE.unwrap_or_default();
                    complete_data_source(R::block().for_data_source(lookups))
                }),
                id_form: R::Calls::ID,
                read: look_up::<R::Calls>,
            });
        }
        self
    }

    /// Adds a data source that has no resource.
    pub fn data_source<D: DataSource + Query<Api = A>>(&mut self) -> &mut Self {
        self.data_sources.push(DataSourceType {
            name: D::NAME,
            family: self.family,
            block: LazyLock::new(|| complete_data_source(D::block())),
            id_form: D::ID,
            read: |api, config| {
                Box::pin(async move { D::from_value(config).read(client(api)?).await })
            },
        });
        self
    }
}

/// [`Lifecycle`] on untyped values.
pub(crate) trait Calls: Send + Sync {
    fn find<'a>(&self, api: &'a Api, object: &'a Value) -> Call<'a, Option<Document>>;
    fn create<'a>(&self, api: &'a Api, object: &'a Value, body: Document) -> Call<'a, Document>;
    fn after_create<'a>(&self, api: &'a Api, object: &'a Value, body: Document) -> Call<'a, ()>;
    fn update<'a>(
        &self,
        api: &'a Api,
        object: &'a Value,
        body: Document,
        prior: &'a Value,
    ) -> Call<'a, Option<Document>>;
    fn delete<'a>(&self, api: &'a Api, object: &'a Value) -> Call<'a, ()>;
    fn lock(&self, object: &Value) -> Option<String>;
}

struct Erased<L>(PhantomData<fn() -> L>);

impl<L: Lifecycle> Calls for Erased<L> {
    fn find<'a>(&self, api: &'a Api, object: &'a Value) -> Call<'a, Option<Document>> {
        Box::pin(async move { L::from_value(object).find(client(api)?).await })
    }

    fn create<'a>(&self, api: &'a Api, object: &'a Value, body: Document) -> Call<'a, Document> {
        Box::pin(async move { L::from_value(object).create(client(api)?, body).await })
    }

    fn after_create<'a>(&self, api: &'a Api, object: &'a Value, body: Document) -> Call<'a, ()> {
        Box::pin(async move { L::from_value(object).after_create(client(api)?, body).await })
    }

    fn update<'a>(
        &self,
        api: &'a Api,
        object: &'a Value,
        body: Document,
        prior: &'a Value,
    ) -> Call<'a, Option<Document>> {
        Box::pin(async move {
            let (object, prior) = (L::from_value(object), L::from_value(prior));
            object.update(client(api)?, body, &prior).await
        })
    }

    fn delete<'a>(&self, api: &'a Api, object: &'a Value) -> Call<'a, ()> {
        Box::pin(async move { L::from_value(object).delete(client(api)?).await })
    }

    fn lock(&self, object: &Value) -> Option<String> {
        L::from_value(object).lock()
    }
}

fn look_up<'a, L: Lifecycle>(api: &'a Api, config: &'a Value) -> Call<'a, Option<Document>> {
    Box::pin(async move { L::from_value(config).look_up(client(api)?).await })
}

/// The bounds on [`Types`] make sure that this succeeds.
fn client<A: 'static>(api: &Api) -> Result<&A> {
    (api.downcast_ref()).ok_or_else(|| Error::new("The type was given another provider's client."))
}
