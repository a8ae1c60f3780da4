//! How a provider lists its types.

use std::any::TypeId;
use std::marker::PhantomData;
use std::sync::{LazyLock, OnceLock};

use super::calls::{Erased, client, look_up};
use super::{ActionType, DataSourceType, EphemeralType, FunctionType, ResourceType, lazy};
use crate::{Attribute, Compute, Conventions, Invoke, Lease, Lifecycle, Named, Query, Resource};

/// Collects a provider's types. All of them call the API through an `A`.
pub struct Types<A> {
    conventions: Conventions,
    family: &'static str,
    pub(super) resources: Vec<ResourceType>,
    pub(super) data_sources: Vec<DataSourceType>,
    pub(super) ephemerals: Vec<EphemeralType>,
    pub(super) actions: Vec<ActionType>,
    pub(super) functions: Vec<FunctionType>,
    api: PhantomData<A>,
}

impl<A> Types<A> {
    pub(super) fn new(conventions: Conventions) -> Self {
        Self {
            conventions,
            family: "",
            resources: Vec::new(),
            data_sources: Vec::new(),
            ephemerals: Vec::new(),
            actions: Vec::new(),
            functions: Vec::new(),
            api: PhantomData,
        }
    }

    fn id_form(&self, own: &'static str) -> &'static str {
        match own {
            "" => self.conventions.id,
            own => own,
        }
    }
}

impl<A: Send + Sync + 'static> Types<A> {
    /// Names the heading under which the docs list the types that follow.
    pub fn family(&mut self, heading: &'static str) -> &mut Self {
        self.family = heading;
        self
    }

    /// Adds a resource, and its data source if it has one.
    pub fn resource<R: Resource<Calls: Lifecycle<Api = A>>>(&mut self) -> &mut Self {
        self.resource_with::<R, R::Calls>()
    }

    /// The same, with the calls of `L` in place of its own: an adapter around those, for one.
    pub fn resource_with<R: Resource, L: Lifecycle<Api = A>>(&mut self) -> &mut Self {
        self.add_resource::<R, L>(false);
        if R::DATA_SOURCE.is_some() {
            self.data_sources.push(DataSourceType {
                name: R::NAME,
                family: self.family,
                block: lazy(|| {
                    let lookups = R::DATA_SOURCE.unwrap_or_default();
                    R::block().for_data_source(lookups).complete_data_source()
                }),
                id_form: self.id_form(L::ID),
                read: look_up::<L>,
            });
        }
        self
    }

    /// Adds a resource that makes no request, and so needs none of the provider's settings.
    pub fn offline_resource<R: Resource<Calls: Lifecycle<Api = ()>>>(&mut self) -> &mut Self {
        self.add_resource::<R, R::Calls>(true);
        self
    }

    fn add_resource<R: Resource, L: Lifecycle>(&mut self, is_offline: bool) {
        let conventions = self.conventions;
        self.resources.push(ResourceType {
            name: R::NAME,
            family: self.family,
            block: lazy(move || R::block().for_resource().complete_resource(&conventions)),
            conventions,
            import_forms: L::IMPORT,
            id_form: self.id_form(L::ID),
            creation: L::CREATION,
            created_at: L::CREATED_AT,
            set_after_create: L::SET_AFTER_CREATE,
            undeclared: L::UNDECLARED,
            create_returns_object: L::CREATE_RETURNS_OBJECT,
            timeout: L::TIMEOUT,
            distinguishing_attribute: L::DISTINGUISHING_ATTRIBUTE,
            is_offline,
            listing: L::LIST,
            calls: &Erased::<L>(PhantomData),
            calls_id: TypeId::of::<L>(),
            identity: OnceLock::new(),
        });
    }

    /// Adds a data source that has no resource.
    pub fn data_source<D: Named + Query<Api = A>>(&mut self) -> &mut Self {
        self.data_sources.push(DataSourceType {
            name: D::NAME,
            family: self.family,
            block: lazy(|| D::block().complete_data_source()),
            id_form: self.id_form(D::ID),
            read: |api, config| {
                Box::pin(async move { D::from_value(config).read(client(api)?).await })
            },
        });
        self
    }

    pub fn ephemeral<E: Named + Lease<Api = A>>(&mut self) -> &mut Self {
        self.ephemerals.push(EphemeralType {
            name: E::NAME,
            family: self.family,
            block: lazy(E::block),
            open: |api, config, body| {
                Box::pin(async move { E::from_value(config).open(client(api)?, body).await })
            },
            close: |api, object| {
                Box::pin(async move { E::from_value(object).close(client(api)?).await })
            },
        });
        self
    }

    pub fn action<I: Named + Invoke<Api = A>>(&mut self) -> &mut Self {
        self.actions.push(ActionType {
            name: I::NAME,
            family: self.family,
            block: lazy(|| I::block().complete_action(I::MAY_HOLD_SECRETS)),
            invoke: |api, config, body| {
                Box::pin(async move { I::from_value(config).invoke(client(api)?, body).await })
            },
        });
        self
    }

    pub fn function<F: Named + Compute>(&mut self) -> &mut Self {
        self.functions.push(FunctionType {
            name: F::NAME,
            block: lazy(F::block),
            output: LazyLock::new(F::Output::shape),
            compute: |arguments| Ok(serde_json::to_value(F::from_value(arguments).compute()?)?),
        });
        self
    }
}
