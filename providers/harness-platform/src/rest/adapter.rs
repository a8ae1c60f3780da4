//! Serves a [`Rest`] type to the engine.

use std::time::Duration;

use harness_platform_api::{Api, Platform};
use provider_core::{
    Block, Creation, Dependents, Diagnostic, Document, Lifecycle, Listing, Resource, Result, Types,
    Undeclared,
};

use crate::rest::Rest;

pub trait RestTypes {
    /// Adds a resource whose calls are [`Rest`], and its data source if it has one.
    fn rest<R: Resource<Calls: Rest>>(&mut self);
}

impl RestTypes for Types<Platform> {
    fn rest<R: Resource<Calls: Rest>>(&mut self) {
        self.resource_with::<R, Adapter<R::Calls>>();
    }
}

#[derive(Block)]
struct Adapter<T: Rest> {
    #[tf(flatten)]
    object: T,
}

impl<T: Rest> Adapter<T> {
    fn api(&self, platform: &Platform) -> Api {
        Api::new(platform, T::OPERATIONS, self.object.address())
    }
}

impl<T: Rest> Lifecycle for Adapter<T> {
    type Api = Platform;
    const IMPORT: &'static [&'static str] = T::IMPORT;
    const ID: &'static str = T::ID;
    const LIST: Option<Listing> = T::LIST;
    const CREATED_AT: Option<&'static str> = T::CREATED_AT;
    const CREATE_RETURNS_OBJECT: bool = T::CREATE_RETURNS_OBJECT;
    const CREATION: Creation = T::CREATION;
    const SET_AFTER_CREATE: &'static [&'static str] = T::SET_AFTER_CREATE;
    const UNDECLARED: Undeclared = T::UNDECLARED;
    const TIMEOUT: Duration = T::TIMEOUT;
    const DISTINGUISHING_ATTRIBUTE: Option<&'static str> = T::DISTINGUISHING_ATTRIBUTE;

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        self.object.find(&self.api(api)).await
    }

    async fn look_up(&self, api: &Platform) -> Result<Option<Document>> {
        self.object.look_up(&self.api(api)).await
    }

    async fn list(&self, api: &Platform, page: Option<usize>) -> Result<Vec<Document>> {
        self.object.list(&self.api(api), page).await
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        self.object.create(&self.api(api), body).await
    }

    async fn after_create(&self, api: &Platform, body: Document) -> Result<()> {
        self.object.after_create(&self.api(api), body).await
    }

    async fn update(
        &self,
        api: &Platform,
        body: Document,
        prior: &Self,
    ) -> Result<Option<Document>> {
        self.object
            .update(&self.api(api), body, &prior.object)
            .await
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        self.object.delete(&self.api(api)).await
    }

    fn normalize(&self, item: Document) -> Document {
        self.object.normalize(item)
    }

    fn is_complete(&self, item: &Document) -> bool {
        self.object.is_complete(item)
    }

    fn validate_plan(&self, prior: Option<&Self>) -> Result<Option<Diagnostic>> {
        self.object.validate_plan(prior.map(|prior| &prior.object))
    }

    fn upserts(&self) -> bool {
        self.object.upserts()
    }

    fn filled_by_server(&self, current: &Document) -> &'static [&'static str] {
        self.object.filled_by_server(current)
    }

    fn preserve(&self, current: &Document, body: &mut Document) {
        self.object.preserve(current, body);
    }

    fn dependents(&self, api: &Platform) -> Option<Dependents> {
        self.object.dependents(&self.api(api))
    }

    fn lock(&self) -> Option<String> {
        self.object.lock()
    }
}
