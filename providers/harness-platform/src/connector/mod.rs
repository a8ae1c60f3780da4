//! Connectors. The kinds share one set of calls, and each declares only its own `spec`.

mod artifact;
mod cloud;
mod code;
mod connection_test;
mod cost;
mod database;
mod monitoring;
mod parts;
mod secret_manager;
mod secret_ref;
mod ticketing;

use self::secret_ref::SecretRef;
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
}

const KEY: &str = "connector";

/// What a reply has and Harness works out, or copies from a property that we do declare.
const SET_BY_HARNESS: &[&str] = &[
    "spec.awsOidcTokenExchangeDetailsForDelegate",
    "spec.connectorType",
    "spec.credential.spec.delegateSelectors",
    "spec.curAttributes.region",
    "spec.curAttributes.s3Prefix",
    "spec.gcpOidcTokenExchangeDetailsForDelegate",
    "spec.headers.isValueEncrypted",
    "spec.isDefault",
    "spec.isReadOnly",
    "spec.params.isValueEncrypted",
    "spec.proxyUrl",
];

impl Lifecycle for Connector {
    type Api = Platform;
    const IMPORT: &[&str] = AnyScope::IMPORT;
    const CREATE_RETURNS_OBJECT: bool = true;
    const CREATED_AT: Option<&str> = CREATED_AT;
    const UNDECLARED: Undeclared = Undeclared::within(&["spec"]).except(SET_BY_HARNESS);
    const LIST: Option<Listing> = BY_SCOPE;

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        let api = api.at(&self.entity.scope());
        let reply = api
            .get_connector()
            .identifier(&self.entity.identifier)
            .await;
        reply
            .found()?
            .map(|reply| unwrapped(KEY, reply))
            .transpose()
    }

    async fn look_up(&self, api: &Platform) -> Result<Option<Document>> {
        if !self.entity.identifier.is_empty() {
            return self.find(api).await;
        }
        self.entity.with_this_name(self.list(api, None).await?)
    }

    async fn list(&self, api: &Platform, page: Option<usize>) -> Result<Vec<Document>> {
        let api = api.at(&self.entity.scope()).only(page);
        let filter = Document::from_iter([("filterType".into(), "Connector".into())]);
        let listed = api.list_connectors().body(&filter).await?;
        each_unwrapped(KEY, not_built_in(listed))
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        let (api, body) = (api.at(&self.entity.scope()), wrapped(KEY, body));
        unwrapped(KEY, api.create_connector().body(&body).await?)
    }

    async fn after_create(&self, api: &Platform, _: Document) -> Result<()> {
        self.await_connection(api).await
    }

    async fn update(&self, api: &Platform, body: Document, _: &Self) -> Result<Option<Document>> {
        let (scoped, body) = (api.at(&self.entity.scope()), wrapped(KEY, body));
        let mut reply = scoped.update_connector().body(&body).await?;
        self.await_connection(api).await?;
        Ok(reply.take_object(KEY))
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        let api = api.at(&self.entity.scope());
        let reply = api
            .delete_connector()
            .identifier(&self.entity.identifier)
            .force_delete(self.force.parameter());
        Ok(reply.await?)
    }
}
