//! A type of the REST API names its operations, and inherits its calls.

mod adapter;

use std::time::Duration;

use harness_platform_api::{Address, Api, Operations};
use provider_core::{
    Creation, DEFAULT_TIMEOUT, Declared, Dependents, Diagnostic, Document, Json, Listing, Result,
    Undeclared,
};

use crate::common::{AnyScope, BY_SCOPE, Scoped};

pub use adapter::RestTypes;

/// A kind of object in the REST API.
///
/// A plain type gives [`OPERATIONS`](Self::OPERATIONS) and [`address`](Self::address), and an odd
/// one overrides what differs. Every call gets an [`Api`] for the object at hand, so an override
/// can build on the usual call, such as `api.update(body)`.
///
/// [`Lifecycle`] says what each of the other members means to the engine.
pub trait Rest: Declared + Send + Sync + 'static {
    const OPERATIONS: Operations;
    const IMPORT: &'static [&'static str] = AnyScope::IMPORT;
    const ID: &'static str = "{identifier}";
    /// By default, one list for each scope if there is an operation for it.
    const LIST: Option<Listing> = default_listing(Self::OPERATIONS);
    /// By default, where the service has it. `None` if this kind has no such time.
    const CREATED_AT: Option<&'static str> = Self::OPERATIONS.created_at();
    const CREATE_RETURNS_OBJECT: bool = Self::OPERATIONS.create_returns_object();
    const CREATION: Creation = Creation::Unique;
    const SET_AFTER_CREATE: &'static [&'static str] = &[];
    const UNDECLARED: Undeclared = Undeclared::NONE;
    const TIMEOUT: Duration = DEFAULT_TIMEOUT;
    const DISTINGUISHING_ATTRIBUTE: Option<&'static str> = None;

    /// The scope, and the arguments that name this object in its operations.
    fn address(&self) -> Address;

    fn find(&self, api: &Api) -> impl Future<Output = Result<Option<Document>>> + Send {
        async { Ok(api.get().await?.map(|found| self.normalize(found))) }
    }

    fn look_up(&self, api: &Api) -> impl Future<Output = Result<Option<Document>>> + Send {
        self.find(api)
    }

    fn list(
        &self,
        api: &Api,
        page: Option<usize>,
    ) -> impl Future<Output = Result<Vec<Document>>> + Send {
        async move {
            let mut items = api.list(page).await?;
            items.retain(|item| self.manages(item));
            Ok(items)
        }
    }

    fn create(&self, api: &Api, body: Document) -> impl Future<Output = Result<Document>> + Send {
        async {
            let created = api.create(body).await?;
            Ok(match Self::CREATE_RETURNS_OBJECT {
                true => self.normalize(created),
                false => created,
            })
        }
    }

    fn update(
        &self,
        api: &Api,
        body: Document,
        _prior: &Self,
    ) -> impl Future<Output = Result<Option<Document>>> + Send {
        async {
            Ok(api
                .update(body)
                .await?
                .map(|updated| self.normalize(updated)))
        }
    }

    fn delete(&self, api: &Api) -> impl Future<Output = Result<()>> + Send {
        async { Ok(api.delete().await?) }
    }

    /// Whether an item of the list is one that this type can manage. Harness's own are not.
    fn manages(&self, item: &Document) -> bool {
        item.get("harnessManaged") != Some(&Json::Bool(true))
    }

    /// Also applies to what the inherited `find`, `create` and `update` give.
    fn normalize(&self, object: Document) -> Document {
        object
    }

    fn is_complete(&self, _item: &Document) -> bool {
        true
    }

    fn validate_plan(&self, _prior: Option<&Self>) -> Result<Option<Diagnostic>> {
        Ok(None)
    }

    fn upserts(&self) -> bool {
        false
    }

    fn after_create(&self, _api: &Api, _body: Document) -> impl Future<Output = Result<()>> + Send {
        async { Ok(()) }
    }

    fn filled_by_server(&self, _current: &Document) -> &'static [&'static str] {
        &[]
    }

    fn preserve(&self, _current: &Document, _body: &mut Document) {}

    fn dependents(&self, _api: &Api) -> Option<Dependents> {
        None
    }

    fn lock(&self) -> Option<String> {
        None
    }
}

pub const fn default_listing(operations: Operations) -> Option<Listing> {
    match operations.list {
        Some(_) => BY_SCOPE,
        None => None,
    }
}
