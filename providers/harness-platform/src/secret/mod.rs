//! Secrets. The kinds share one set of calls and one space of identifiers.

mod digest;
mod file;
mod kerberos;
mod metadata;
mod ssh_key;
mod text;
mod winrm;

use crate::common::*;

pub fn types(types: &mut Types<Platform>) {
    types.family("Secrets");
    types.resource::<text::SecretText>();
    types.resource::<file::SecretFile>();
    types.resource::<ssh_key::SshKey>();
    types.resource::<winrm::WinRm>();
}

/// The part that every kind of secret flattens.
#[derive(Block)]
pub struct SecretEntity {
    #[tf(flatten)]
    entity: Entity,
    #[tf(flatten)]
    force: ForceDelete,
}

const KEY: &str = "secret";

impl Lifecycle for SecretEntity {
    type Api = Platform;
    const IMPORT: &[&str] = AnyScope::IMPORT;
    const CREATE_RETURNS_OBJECT: bool = true;
    const CREATED_AT: Option<&str> = CREATED_AT;
    const UNDECLARED: Undeclared =
        Undeclared::ALL.except(&["createdAt", "spec.auth.useSshClient", "spec.auth.useSshj"]);
    const LIST: Option<Listing> = BY_SCOPE;

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        let api = api.at(&self.entity.scope());
        let reply = api.get_secret().identifier(&self.entity.identifier).await;
        reply
            .found()?
            .map(|reply| unwrapped(KEY, reply))
            .transpose()
    }

    async fn list(&self, api: &Platform, page: Option<usize>) -> Result<Vec<Document>> {
        let api = api.at(&self.entity.scope()).only(page);
        each_unwrapped(KEY, api.list_secrets().await?)
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        let (api, body) = (api.at(&self.entity.scope()), wrapped(KEY, body));
        unwrapped(KEY, api.create_secret().body(&body).await?)
    }

    async fn update(&self, api: &Platform, body: Document, _: &Self) -> Result<Option<Document>> {
        let (api, body) = (api.at(&self.entity.scope()), wrapped(KEY, body));
        let reply = api
            .update_secret()
            .identifier(&self.entity.identifier)
            .body(&body);
        Ok(reply.await?.take_object(KEY))
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        let api = api.at(&self.entity.scope());
        let reply = api
            .delete_secret()
            .identifier(&self.entity.identifier)
            .force_delete(self.force.parameter());
        Ok(reply.await?)
    }
}
