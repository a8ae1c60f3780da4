//! Connectors. The kinds share one set of calls, and each declares only its own `spec`.

mod artifact;
mod cloud;
mod code;
mod connection_test;
mod cost;
mod database;
mod held;
mod monitoring;
mod parts;
mod secret_manager;
mod ticketing;

use crate::common::*;

pub fn types(types: &mut Types<Platform>) {
    artifact::types(types);
    cloud::types(types);
    code::types(types);
    cost::types(types);
    database::types(types);
    monitoring::types(types);
    secret_manager::types(types);
    ticketing::types(types);
    types.family("Connectors");
    types.action::<connection_test::ConnectionTest>();
}

/// The part that every kind of connector flattens.
#[derive(Block)]
pub struct Connector {
    #[tf(flatten)]
    entity: Entity,
    #[tf(flatten)]
    force: ForceDelete,
    /// After a create or an update, repeats Harness's connection test until it passes. If
    /// `timeouts` ends the wait first, the apply fails with Harness's reason.
    #[tf(local)]
    wait_for_connection: Option<bool>,
    #[tf(flatten)]
    held: held::Held,
}

const KEY: &str = "connector";

impl Connector {
    async fn get(&self, api: &Platform) -> Result<Option<Document>> {
        let api = api.at(&self.entity.scope());
        let reply = api.get_connector(&self.entity.identifier).data().await;
        reply
            .found()?
            .map(|reply| unwrapped(KEY, reply))
            .transpose()
    }
}

impl Lifecycle for Connector {
    type Api = Platform;
    const IMPORT: &[&str] = AnyScope::IMPORT;
    const WHOLE_REPLY: bool = true;
    const LIST: Option<Listing> = BY_SCOPE;

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        Ok(self.get(api).await?.map(|found| self.fit(found)))
    }

    async fn look_up(&self, api: &Platform) -> Result<Option<Document>> {
        if !self.entity.identifier.is_empty() {
            return self.get(api).await;
        }
        self.entity.with_this_name(self.list(api, None).await?)
    }

    fn fit(&self, mut item: Document) -> Document {
        // Only an import has no name.
        if !self.entity.name.is_empty() {
            self.held.attach_to(&mut item);
        }
        item
    }

    async fn list(&self, api: &Platform, page: Option<usize>) -> Result<Vec<Document>> {
        let api = api.at(&self.entity.scope()).only(page);
        let filter = Document::from_iter([("filterType".into(), "Connector".into())]);
        let listed = api.list_connectors(None, None, &filter).data().await?;
        each_unwrapped(KEY, not_built_in(listed))
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        let (api, body) = (api.at(&self.entity.scope()), wrapped(KEY, body));
        let reply = api.create_connector(&body).data().await?;
        Ok(self.fit(unwrapped(KEY, reply)?))
    }

    async fn after_create(&self, api: &Platform, _: Document) -> Result<()> {
        self.await_connection(api).await
    }

    async fn update(&self, api: &Platform, body: Document, _: &Self) -> Result<Option<Document>> {
        let (scoped, body) = (api.at(&self.entity.scope()), wrapped(KEY, body));
        let mut reply = scoped.update_connector(&body).data().await?;
        self.await_connection(api).await?;
        Ok(reply.take_object(KEY).map(|updated| self.fit(updated)))
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        let api = api.at(&self.entity.scope());
        let reply = api.delete_connector(&self.entity.identifier, self.force.parameter());
        Ok(reply.data().await?)
    }
}
