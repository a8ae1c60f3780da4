//! Connectors. The kinds share one set of calls, and each declares only its own `spec`.

mod cloud;
mod code;
mod parts;

use crate::common::*;

pub fn types(types: &mut Types<Platform>) {
    cloud::types(types);
    code::types(types);
}

/// The part that every kind of connector flattens.
#[derive(Block)]
pub struct Connector {
    #[tf(flatten)]
    entity: Entity,
    #[tf(flatten)]
    force: ForceDelete,
}

const KEY: &str = "connector";

impl Lifecycle for Connector {
    type Api = Platform;
    const IMPORT: &[&str] = AnyScope::IMPORT;

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        let api = api.at(&self.entity.scope());
        let reply = api.get_connector(&self.entity.identifier).data().await;
        reply
            .found()?
            .map(|reply| unwrapped(KEY, reply))
            .transpose()
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        let (api, body) = (api.at(&self.entity.scope()), wrapped(KEY, body));
        unwrapped(KEY, api.create_connector(&body).data().await?)
    }

    async fn update(&self, api: &Platform, body: Document, _: &Self) -> Result<Option<Document>> {
        let (api, body) = (api.at(&self.entity.scope()), wrapped(KEY, body));
        Ok(api.update_connector(&body).data().await?.take_object(KEY))
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        let api = api.at(&self.entity.scope());
        let reply = api.delete_connector(&self.entity.identifier, self.force.parameter());
        Ok(reply.data().await?)
    }
}
