use std::collections::BTreeMap;

use harness_platform_api::{Address, Api, Operations, operations};
use provider_core::{
    Block, Document, DocumentExt, Items, Json, Listing, Resource, Result, Tags, Undeclared, Url,
};

use super::cluster_config::{Config, Info, Time};
use super::place::{IMPORT, OnAgent, by_agent};
use crate::rest::Rest;
use crate::to;

/// A Kubernetes cluster that a GitOps agent deploys to.
#[derive(Resource)]
#[tf(name = "harness_gitops_cluster", data_source)]
pub struct Cluster {
    #[tf(flatten)]
    on: OnAgent,
    /// The id by which applications refer to it.
    #[tf(key)]
    identifier: String,
    /// The cluster, and what Harness keeps beside it.
    #[tf(inline)]
    request: Option<Request>,
    /// Updates it even while applications use it.
    #[tf(local)]
    force_update: Option<bool>,
    /// Deletes it even while applications use it. It must be applied before the destroy.
    #[tf(local)]
    force_delete: Option<bool>,
}

#[derive(Block)]
struct Request {
    /// The cluster as Argo CD knows it. Harness may not return its `namespaces`, `labels` and
    /// `annotations`, and then a change made to them elsewhere does not show.
    cluster: Option<Details>,
    /// Tags, each `key:value` or `key`.
    #[tf(no_default_tags)]
    tags: Tags,
    /// Credentials that come from Harness secrets. A key is `username`, `password`, `bearerToken`,
    /// `certData`, `keyData` or `caData`, and its value a `<+secrets.getValue(...)>` expression.
    #[tf(refers_to = to::SECRET)]
    secret_expressions: BTreeMap<String, String>,
    /// Lets the create overwrite a cluster that exists.
    #[tf(suppress_diff, kept)]
    upsert: Option<bool>,
    /// Further fields for an update to name, by their names in the API. It is seldom needed.
    #[tf(suppress_diff, kept)]
    updated_fields: Vec<String>,
}

#[derive(Block)]
struct Details {
    /// The address of its API server. The agent's own is `https://kubernetes.default.svc`.
    server: Url,
    /// The name shown in Harness and Argo CD.
    name: Option<String>,
    /// How the agent signs in to it. A change to any of it replaces all of it, credentials too.
    /// Other updates leave them as they are.
    #[tf(required, omit_unchanged)]
    config: Option<Config>,
    /// Confines Argo CD to these namespaces. `[]` removes them.
    #[tf(server_default, kept)]
    namespaces: Vec<String>,
    /// Whether Argo CD manages cluster-wide resources although `namespaces` confines it.
    cluster_resources: Option<bool>,
    /// The Argo CD project that it belongs to.
    #[tf(server_default)]
    project: Option<String>,
    /// The number of the application controller that serves it.
    shard: Option<String>,
    /// Labels, which application sets can select it by.
    #[tf(kept)]
    labels: BTreeMap<String, String>,
    /// Annotations of the Kubernetes secret that holds it.
    #[tf(kept)]
    annotations: BTreeMap<String, String>,
    /// Has Argo CD rebuild a cache of the cluster that is older. Only a create acts on it.
    #[tf(server_default, suppress_diff, kept)]
    refresh_requested_at: Option<Time>,
    /// What the agent last saw of it.
    #[tf(computed, follows(server, config))]
    info: Option<Info>,
}

impl Details {
    /// A read may lack these. An update that named an unset one would clear what was set elsewhere.
    fn hidden_fields_in_use<'a>(&self) -> Vec<&'a str> {
        let fields = [
            ("annotations", self.annotations.is_empty()),
            ("labels", self.labels.is_empty()),
            ("namespaces", self.namespaces.is_empty()),
        ];
        let in_use = fields.into_iter().filter(|(_, is_empty)| !is_empty);
        in_use.map(|(name, _)| name).collect()
    }
}

/// An update changes only the fields that it names.
const ALWAYS_UPDATED: [&str; 6] = [
    "clusterResources",
    "name",
    "project",
    "secretExpressions",
    "shard",
    "tags",
];

impl Rest for Cluster {
    const OPERATIONS: Operations = operations::GITOPS_CLUSTER;
    const IMPORT: &[&str] = IMPORT;
    // Argo CD's own form of the IAM role, which follows from the rest.
    const UNDECLARED: Undeclared =
        Undeclared::within(&["cluster.config"]).except(&["cluster.config.awsAuthConfig"]);
    const LIST: Option<Listing> = by_agent(Items::Whole);

    fn address(&self) -> Address {
        (self.on.address().identifier(&self.identifier))
            .force_update(self.force_update)
            .force_delete(self.force_delete)
            .query_server(self.server())
    }

    fn upserts(&self) -> bool {
        self.request
            .iter()
            .any(|request| request.upsert == Some(true))
    }

    /// A request always has a `config`, though Harness takes it only if it is named.
    fn preserve(&self, current: &Document, body: &mut Document) {
        if !self.changes_config() {
            let config = current.at("cluster.config").and_then(Json::as_object);
            let mut config = config.cloned().unwrap_or_default();
            for path in Config::MASKED {
                config.take(path);
            }
            body.put("cluster.config", config);
        }
    }

    async fn update(
        &self,
        api: &Api,
        mut body: Document,
        prior: &Self,
    ) -> Result<Option<Document>> {
        body.put("updatedFields", self.updated_fields(prior));
        Ok(api.update(body).await?)
    }
}

impl Cluster {
    fn details(&self) -> Option<&Details> {
        self.request.as_ref()?.cluster.as_ref()
    }

    fn server(&self) -> Option<&str> {
        Some(&self.details()?.server)
    }

    /// In an update, the engine leaves out a `config` that has not changed.
    fn changes_config(&self) -> bool {
        self.details()
            .is_some_and(|details| details.config.is_some())
    }

    /// `config` is named only if it changed, so that the credentials in Harness stay.
    fn updated_fields(&self, prior: &Self) -> Vec<&str> {
        let extra = self
            .request
            .iter()
            .flat_map(|request| &request.updated_fields);
        let mut fields: Vec<_> = extra.map(String::as_str).chain(ALWAYS_UPDATED).collect();
        let sides = [self, prior].into_iter().filter_map(Self::details);
        fields.extend(sides.flat_map(Details::hidden_fields_in_use));
        fields.retain(|name| *name != "config");
        fields.extend(self.changes_config().then_some("config"));
        fields.extend((self.server() != prior.server()).then_some("server"));
        fields.sort_unstable();
        fields.dedup();
        fields
    }
}
