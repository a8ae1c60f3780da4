//! What an application deploys, where to, and when.

use provider_core::{Block, Declared};

use super::renderers::{Directory, Helm, Kustomize, Plugin};

use crate::gitops::codecs::SINGLE;

/// An application and a template differ a little in their sources `S` and their sync policy `P`.
#[derive(Block)]
#[tf(at_most_one_of(source, sources))]
pub struct Spec<S: Declared, P: Declared> {
    /// The Argo CD project that it belongs to.
    #[tf(server_default)]
    project: Option<String>,
    /// Where its manifests come from.
    source: Option<S>,
    /// One of several places that its manifests come from.
    sources: Vec<S>,
    /// Where they are applied. Argo CD takes the cluster's address or its name, and not both.
    #[tf(merged, atomic)]
    destination: Vec<Destination>,
    /// When and how they are applied.
    sync_policy: Option<P>,
    /// How many past syncs are kept for rollbacks.
    #[tf(server_default)]
    revision_history_limit: Option<String>,
}

/// `V` holds Jsonnet's external variables, whose block has two spellings.
#[derive(Block)]
pub struct Source<V: Declared> {
    /// The address of the Git or Helm repository.
    #[tf(at = "repoURL")]
    repo_url: Option<String>,
    /// The branch, tag or commit, or the version of the chart.
    target_revision: Option<String>,
    /// The folder in a Git repository.
    path: Option<String>,
    /// The chart in a Helm repository.
    chart: Option<String>,
    /// A name by which other `sources` reach its files, as `$name/values.yaml`.
    r#ref: Option<String>,
    /// Renders it with Helm.
    #[tf(merged)]
    helm: Vec<Helm>,
    /// Renders it with Kustomize.
    #[tf(merged)]
    kustomize: Vec<Kustomize>,
    /// Takes plain manifests and Jsonnet from the folder.
    #[tf(merged)]
    directory: Vec<Directory<V>>,
    /// Renders it with a config management plugin.
    #[tf(merged)]
    plugin: Vec<Plugin>,
}

#[derive(Block)]
struct Destination {
    /// The address of the cluster's API server.
    server: Option<String>,
    /// The name of the cluster, in place of `server`.
    #[tf(server_default)]
    name: Option<String>,
    /// The namespace for manifests that name none.
    namespace: Option<String>,
}

#[derive(Block)]
pub struct SyncPolicy {
    /// Syncs whenever the source changes, even if the block is empty.
    #[tf(with = SINGLE)]
    automated: Vec<Automated>,
    /// Options such as `CreateNamespace=true`.
    sync_options: Vec<String>,
    /// Tries a failed sync again.
    retry: Option<Retry>,
}

#[derive(Block)]
struct Automated {
    /// Deletes what is no longer in the source.
    prune: Option<bool>,
    /// Undoes changes made in the cluster.
    self_heal: Option<bool>,
    /// Lets pruning delete everything.
    allow_empty: Option<bool>,
}

#[derive(Block)]
struct Retry {
    /// How many times.
    limit: Option<String>,
    /// The pauses between attempts.
    backoff: Option<Backoff>,
}

#[derive(Block)]
struct Backoff {
    /// The first pause, such as `5s`.
    duration: Option<String>,
    /// What each pause is multiplied by.
    factor: Option<String>,
    /// The longest pause.
    max_duration: Option<String>,
}
