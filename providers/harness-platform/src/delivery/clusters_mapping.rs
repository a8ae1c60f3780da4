use std::collections::HashSet;

use harness_platform_api::{Address, Api, Found, Operations, Parse};
use provider_core::{
    Block, Creation, Diagnostic, Document, DocumentExt, Resource, Result, Set, Text, TextKind, warn,
};
use serde::{Deserialize, Serialize};

use super::unprefixed;
use crate::common::{AnyScope, Scoped, wrapped};
use crate::rest::Rest;
use crate::to;

/// Links GitOps clusters to an environment, which can then deploy to them. An environment may have
/// several of these: each unlinks only the clusters that it lists. A link that exists already is
/// taken over, and a create warns of that.
///
/// State that was imported, or written by the Go provider, does not tell which those are. Until it
/// has been updated once, such a resource unlinks nothing, and says so.
#[derive(Resource)]
#[tf(name = "harness_environment_clusters_mapping", data_source(clusters))]
pub struct ClustersMapping {
    /// A label of your choice. Harness has no place for it, so an import leaves it empty.
    #[tf(no_effect, lookup)]
    identifier: String,
    /// The environment.
    #[tf(key, refers_to = to::ENVIRONMENT)]
    env_id: String,
    #[tf(flatten)]
    place: AnyScope,
    /// A cluster to link.
    #[tf(shared)]
    clusters: Set<Cluster>,
    /// The level of the environment: `ACCOUNT`, `ORGANIZATION` or `PROJECT`.
    #[tf(computed)]
    scope: String,
}

#[derive(Block)]
struct Cluster {
    /// The cluster's identifier in GitOps.
    #[tf(read_at = "clusterRef", refers_to = to::CLUSTER)]
    identifier: Option<Text<Unprefixed>>,
    /// The GitOps agent that manages it.
    #[tf(refers_to = to::AGENT)]
    agent_identifier: Option<String>,
    /// The cluster's name. Harness takes it from GitOps, so a difference is no change.
    #[tf(server_default, suppress_diff, kept)]
    name: Option<String>,
    /// Where the cluster is defined: `ACCOUNT`, `ORGANIZATION` or `PROJECT`. The default follows
    /// from the prefix of `identifier`.
    #[tf(server_default)]
    scope: Option<String>,
}

/// Harness puts a cluster's scope before its identifier.
struct Unprefixed;

impl TextKind for Unprefixed {
    fn canonical(text: &str) -> String {
        unprefixed(text).to_owned()
    }
}

/// A link between the environment and a cluster, as a request names it and as a reply does.
#[derive(Default, Deserialize, Serialize)]
#[serde(default, rename_all = "camelCase")]
struct Link {
    #[serde(rename(deserialize = "clusterRef"))]
    identifier: String,
    agent_identifier: Option<String>,
    scope: String,
    name: Option<String>,
}

impl Link {
    fn of(cluster: &Cluster) -> Self {
        let identifier = cluster.identifier.as_deref().unwrap_or_default();
        let implied = match identifier.split_once('.') {
            Some(("account", _)) => "ACCOUNT",
            Some(("org", _)) => "ORGANIZATION",
            _ => "PROJECT",
        };
        Self {
            identifier: unprefixed(identifier).to_owned(),
            agent_identifier: cluster.agent_identifier.clone(),
            scope: cluster.scope.as_deref().unwrap_or(implied).to_owned(),
            name: cluster.name.clone(),
        }
    }

    /// What tells one link from another.
    fn key(&self) -> (&str, Option<&str>, &str) {
        let agent = self.agent_identifier.as_deref();
        (unprefixed(&self.identifier), agent, &self.scope)
    }
}

#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
struct Links {
    clusters: Vec<Link>,
}

impl ClustersMapping {
    /// Its links that are among `others`, and then the rest.
    fn split_by(&self, others: &[Link]) -> (Vec<Link>, Vec<Link>) {
        let others: HashSet<_> = others.iter().map(Link::key).collect();
        (self.links().into_iter()).partition(|own| others.contains(&own.key()))
    }

    fn links(&self) -> Vec<Link> {
        self.clusters.iter().map(Link::of).collect()
    }

    async fn link(&self, api: &Api, clusters: Vec<Link>) -> Result<()> {
        if !clusters.is_empty() {
            let link = api.link_clusters().environment(&self.env_id);
            link.body(&Links { clusters }).await?;
        }
        Ok(())
    }

    async fn unlink(&self, api: &Api, clusters: Vec<Link>) -> Result<()> {
        if !clusters.is_empty() {
            let unlink = api.unlink_clusters().environment(&self.env_id);
            unlink.body(&Links { clusters }).await?;
        }
        Ok(())
    }
}

impl Rest for ClustersMapping {
    const OPERATIONS: Operations = Operations::NONE;
    const IMPORT: &[&str] = &[
        "{env_id}",
        "{org_id}/{env_id}",
        "{org_id}/{project_id}/{env_id}",
    ];
    const ID: &str = "{org_id}{project_id}{env_id}";
    const CREATION: Creation = Creation::Idempotent;

    fn address(&self) -> Address {
        self.place.address()
    }

    async fn find(&self, api: &Api) -> Result<Option<Document>> {
        let found = self.look_up(api).await?;
        Ok(found.filter(|found| found.at("clusters.0").is_some() || self.clusters.is_empty()))
    }

    async fn look_up(&self, api: &Api) -> Result<Option<Document>> {
        let list = api.list_environment_clusters();
        let links = list.environment_identifier(&self.env_id).await.found()?;
        let level = api.scope().by_level(["ACCOUNT", "ORGANIZATION", "PROJECT"]);
        Ok(links.map(|links| {
            let mut mapping = wrapped("clusters", links);
            mapping.put("scope", level);
            mapping
        }))
    }

    async fn create(&self, api: &Api, _: Document) -> Result<Document> {
        let linked: Links = self.look_up(api).await?.unwrap_or_default().parse()?;
        let (existing, _) = self.split_by(&linked.clusters);
        self.link(api, self.links()).await?;
        if !existing.is_empty() {
            let names = Vec::from_iter(existing.into_iter().map(|it| it.identifier)).join(", ");
            warn(Diagnostic::warning(
                format!("Took over links to the environment {:?}", self.env_id),
                format!(
                    "These clusters were linked already: {names}. Destroying this resource \
                     unlinks them."
                ),
            ));
        }
        Ok(Document::new())
    }

    async fn update(&self, api: &Api, _: Document, prior: &Self) -> Result<Option<Document>> {
        let (_, dropped) = prior.split_by(&self.links());
        let (_, added) = self.split_by(&prior.links());
        self.unlink(api, dropped).await?;
        self.link(api, added).await.map(|()| None)
    }

    async fn delete(&self, api: &Api) -> Result<()> {
        self.unlink(api, self.links()).await
    }
}
