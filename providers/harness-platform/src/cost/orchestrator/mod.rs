//! The cluster orchestrator, and its settings.

mod config;
mod consolidation;
mod replacement;

use harness_platform_api::{Address, Api, Operations, Platform, operations};
use provider_core::{Creation, Dependents, Document, Error, Resource, Result, Types};

use super::service::{by_id, new_id};
use crate::rest::{Rest, RestTypes};
use crate::to;

pub(super) fn types(types: &mut Types<Platform>) {
    types.rest::<Orchestrator>();
    types.rest::<config::Config>();
}

/// A cluster orchestrator chooses the nodes of an Amazon EKS cluster to lower its cost. Any change
/// replaces it. Its settings are a `harness_cluster_orchestrator_config`.
///
/// Harness cannot find one by name. If a create's reply is lost, look in Harness before you apply
/// again.
#[derive(Resource)]
#[tf(
    name = "harness_cluster_orchestrator",
    rename_all = "snake_case",
    data_source
)]
struct Orchestrator {
    /// The id that Harness gave it. A look-up needs it.
    #[tf(computed, kept, lookup)]
    id: String,
    /// The name shown in Harness.
    #[tf(replace, lookup)]
    name: String,
    /// The Kubernetes connector of the cluster.
    #[tf(replace, lookup, refers_to = to::CONNECTOR)]
    k8s_connector_id: String,
    /// The address of the cluster's API server.
    #[tf(replace, lookup, at = "user_config.cluster_endpoint")]
    cluster_endpoint: String,
    /// The cluster's region.
    #[tf(replace, lookup, at = "user_config.region")]
    region: Option<String>,
}

/// How Harness says that there is no such orchestrator. It does so under status 500.
const GONE: [&str; 2] = ["invalid cluster id", "could not find cluster orchestrator"];

async fn get(api: &Api) -> Result<Option<Document>> {
    let says_gone = |message: &str| GONE.iter().any(|words| message.contains(words));
    match api.get().await {
        Err(error) if says_gone(&error.message.to_lowercase()) => Ok(None),
        reply => Ok(reply?),
    }
}

impl Rest for Orchestrator {
    const OPERATIONS: Operations = operations::ORCHESTRATOR;
    const IMPORT: &[&str] = &["{id}"];
    const CREATION: Creation = Creation::Unrepeatable;

    fn address(&self) -> Address {
        by_id(&self.id)
    }

    async fn find(&self, api: &Api) -> Result<Option<Document>> {
        if self.id.is_empty() {
            return Err(Error::new("Give `id`: Harness cannot find one by name."));
        }
        get(api).await
    }

    async fn create(&self, api: &Api, body: Document) -> Result<Document> {
        new_id(&api.create(body).await?, "id")
    }

    async fn update(&self, _: &Api, _: Document, _: &Self) -> Result<Option<Document>> {
        Err(Error::new("Harness cannot change an orchestrator."))
    }

    fn dependents(&self, _: &Api) -> Option<Dependents> {
        Some(Dependents::new("its settings", []))
    }
}
