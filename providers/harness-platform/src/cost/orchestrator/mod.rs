//! The cluster orchestrator, and its settings.

mod config;
mod consolidation;
mod replacement;

use super::service::{found, new_id};
use crate::common::*;

pub(super) fn types(types: &mut Types<Platform>) {
    types.resource::<Orchestrator>();
    types.resource::<config::Config>();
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
    #[tf(replace, lookup)]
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

async fn get(api: &Platform, id: &str) -> Result<Option<Document>> {
    let api = api.at(&Scope::ACCOUNT);
    let says_gone = |message: &str| GONE.iter().any(|words| message.contains(words));
    match api.get_orchestrator().identifier(id).await {
        Err(error) if says_gone(&error.message.to_lowercase()) => Ok(None),
        reply => found(reply),
    }
}

impl Lifecycle for Orchestrator {
    type Api = Platform;
    const IMPORT: &[&str] = &["{id}"];
    const CREATION: Creation = Creation::Unrepeatable;

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        if self.id.is_empty() {
            return Err(Error::new("Give `id`: Harness cannot find one by name."));
        }
        get(api, &self.id).await
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        let api = api.at(&Scope::ACCOUNT);
        let reply = api.create_orchestrator().body(&body).await?;
        new_id(&reply, "response.id", "id")
    }

    async fn update(&self, _: &Platform, _: Document, _: &Self) -> Result<Option<Document>> {
        Err(Error::new("Harness cannot change an orchestrator."))
    }

    fn dependents(&self, _: &Platform) -> Option<Dependents> {
        Some(Dependents::new("its settings", []))
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        let api = api.at(&Scope::ACCOUNT);
        Ok(api.delete_orchestrator().identifier(&self.id).await?)
    }
}
