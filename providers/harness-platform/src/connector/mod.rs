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

use harness_platform_api::{Address, Api, Operations, Platform, operations};
use provider_core::{Block, Document, Result, Types, Undeclared};

use self::secret_ref::SecretRef;
use crate::common::{Entity, ForceDelete};
use crate::rest::Rest;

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

impl Rest for Connector {
    const OPERATIONS: Operations = operations::CONNECTOR;
    const UNDECLARED: Undeclared = Undeclared::within(&["spec"]).except(SET_BY_HARNESS);

    fn address(&self) -> Address {
        self.entity.address().force_delete(self.force.parameter())
    }

    async fn look_up(&self, api: &Api) -> Result<Option<Document>> {
        match self.entity.identifier.is_empty() {
            true => self.entity.with_this_name(self.list(api, None).await?),
            false => self.find(api).await,
        }
    }

    async fn after_create(&self, api: &Api, _: Document) -> Result<()> {
        self.await_connection(api).await
    }

    async fn update(&self, api: &Api, body: Document, _: &Self) -> Result<Option<Document>> {
        let updated = api.update(body).await?;
        self.await_connection(api).await.map(|()| updated)
    }
}
