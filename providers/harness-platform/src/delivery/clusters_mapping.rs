use std::collections::HashSet;

use serde_json::json;

use super::unprefixed;
use crate::common::*;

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
    #[tf(key)]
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
    #[tf(read_at = "clusterRef")]
    identifier: Option<Text<Unprefixed>>,
    /// The GitOps agent that manages it.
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

impl Cluster {
    /// What tells one link from another.
    fn address(&self) -> (&str, Option<&str>, &str) {
        let identifier = self.identifier.as_deref().unwrap_or_default();
        let implied = match identifier.split_once('.') {
            Some(("account", _)) => "ACCOUNT",
            Some(("org", _)) => "ORGANIZATION",
            _ => "PROJECT",
        };
        let scope = self.scope.as_deref().unwrap_or(implied);
        (
            unprefixed(identifier),
            self.agent_identifier.as_deref(),
            scope,
        )
    }

    fn to_json(&self) -> Json {
        let (identifier, agent, scope) = self.address();
        json!({"identifier": identifier, "agentIdentifier": agent, "scope": scope, "name": self.name})
    }
}

impl ClustersMapping {
    /// The body that names those of its clusters that are not among `others`, if there are any.
    fn batch_without(&self, others: &[Cluster]) -> Option<Document> {
        let others: HashSet<_> = others.iter().map(Cluster::address).collect();
        let is_extra = |own: &&Cluster| !others.contains(&own.address());
        let clusters: Vec<_> = self
            .clusters
            .iter()
            .filter(is_extra)
            .map(Cluster::to_json)
            .collect();
        let mut batch = Document::new();
        batch.put("orgIdentifier", self.place.org_id.clone());
        batch.put("projectIdentifier", self.place.project_id.clone());
        batch.retain(|_, name| !name.is_null());
        batch.put("envRef", self.env_id.as_str());
        (!clusters.is_empty()).then(|| {
            batch.put("clusters", clusters);
            batch
        })
    }

    async fn link(&self, api: &Platform, except: &[Cluster]) -> Result<()> {
        if let Some(batch) = self.batch_without(except) {
            api.at(&self.place.scope())
                .link_clusters()
                .body(&batch)
                .await?;
        }
        Ok(())
    }

    /// Those of its clusters that Harness has linked.
    async fn linked_already(&self, api: &Platform) -> Result<Vec<&str>> {
        let found = self.look_up(api).await?.unwrap_or_default();
        let linked: HashSet<_> = objects_at(&found, "clusters")
            .filter_map(|link| {
                let identifier = unprefixed(link.text_at("clusterRef")?);
                Some((
                    identifier,
                    link.text_at("agentIdentifier"),
                    link.text_at("scope")?,
                ))
            })
            .collect();
        let addresses = self.clusters.iter().map(Cluster::address);
        let existing = addresses.filter(|address| linked.contains(address));
        Ok(existing.map(|(identifier, ..)| identifier).collect())
    }

    async fn unlink(&self, api: &Platform, except: &[Cluster]) -> Result<()> {
        if let Some(batch) = self.batch_without(except) {
            api.at(&self.place.scope())
                .unlink_clusters()
                .body(&batch)
                .await?;
        }
        Ok(())
    }
}

impl Lifecycle for ClustersMapping {
    type Api = Platform;
    const IMPORT: &[&str] = &[
        "{env_id}",
        "{org_id}/{env_id}",
        "{org_id}/{project_id}/{env_id}",
    ];
    const ID: &str = "{org_id}{project_id}{env_id}";
    const CREATION: Creation = Creation::Idempotent;

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        let found = self.look_up(api).await?;
        Ok(found.filter(|found| found.at("clusters.0").is_some() || self.clusters.is_empty()))
    }

    async fn look_up(&self, api: &Platform) -> Result<Option<Document>> {
        let api = api.at(&self.place.scope());
        let links = api
            .list_environment_clusters()
            .environment_identifier(&self.env_id)
            .await;
        let level = match (&self.place.org_id, &self.place.project_id) {
            (_, Some(_)) => "PROJECT",
            (Some(_), None) => "ORGANIZATION",
            (None, None) => "ACCOUNT",
        };
        Ok(links.found()?.map(|links| {
            let mut mapping = Document::new();
            mapping.put("clusters", links);
            mapping.put("scope", level);
            mapping
        }))
    }

    async fn create(&self, api: &Platform, _: Document) -> Result<Document> {
        let existing = self.linked_already(api).await?;
        self.link(api, &[]).await?;
        if !existing.is_empty() {
            warn(Diagnostic::warning(
                format!("Took over links to the environment {:?}", self.env_id),
                format!(
                    "These clusters were linked already: {}. Destroying this resource unlinks them.",
                    existing.join(", ")
                ),
            ));
        }
        Ok(Document::new())
    }

    async fn update(&self, api: &Platform, _: Document, old: &Self) -> Result<Option<Document>> {
        old.unlink(api, &self.clusters).await?;
        self.link(api, &old.clusters).await.map(|()| None)
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        self.unlink(api, &[]).await
    }
}
