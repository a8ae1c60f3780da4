//! What a project lets its applications do.

use provider_core::{Block, Text, TextKind, Unordered};

use super::metadata::GroupKind;
use crate::to;

#[derive(Block)]
pub struct Rules {
    /// What the project is for.
    description: Option<String>,
    /// The repositories that applications may use. `*` matches anything.
    source_repos: Vec<String>,
    /// The namespaces that may hold the applications themselves.
    source_namespaces: Vec<String>,
    /// A place that applications may deploy to.
    destinations: Vec<Destination>,
    /// Lets applications deploy only to the clusters that belong to the project.
    permit_only_project_scoped_clusters: Option<bool>,
    /// A cluster-wide kind that applications may create.
    cluster_resource_whitelist: Vec<GroupKind>,
    /// A cluster-wide kind that they may not.
    cluster_resource_blacklist: Vec<GroupKind>,
    /// A namespaced kind that applications may create. With none, they may create all.
    namespace_resource_whitelist: Vec<GroupKind>,
    /// A namespaced kind that they may not.
    namespace_resource_blacklist: Vec<GroupKind>,
    /// Watches for resources that belong to no application.
    #[tf(merged)]
    orphaned_resources: Vec<Orphans>,
    /// A role within the project.
    roles: Vec<Role>,
    /// A key that commits must be signed with.
    signature_keys: Vec<SignatureKey>,
    /// A time in which syncs are allowed or denied. Removing the last block removes its window. While
    /// there is none, windows that are set in Argo CD stay.
    #[tf(server_default)]
    pub sync_windows: Vec<SyncWindow>,
}

#[derive(Block)]
struct Destination {
    /// A pattern for the address of the cluster.
    server: Option<String>,
    /// A pattern for the name of the cluster.
    name: Option<String>,
    /// A pattern for the namespace.
    namespace: Option<String>,
}

#[derive(Block)]
struct Orphans {
    /// Shows a warning on the applications of their namespace.
    warn: Option<bool>,
    /// Resources to pass over.
    ignore: Vec<Ignored>,
}

#[derive(Block)]
struct Ignored {
    #[tf(flatten)]
    kind: GroupKind,
    /// A pattern for their names.
    name: Option<String>,
}

#[derive(Block)]
struct Role {
    /// Its name.
    name: String,
    /// What it is for.
    description: Option<String>,
    /// What it may do, as lines of Argo CD's RBAC policy.
    policies: Vec<Text<Policy>>,
    /// The single sign-on groups that have it. `[]` removes them.
    #[tf(server_default)]
    groups: Vec<String>,
    /// A token that has been issued for it.
    jwt_tokens: Unordered<Token>,
}

/// Argo CD puts one space after each comma.
struct Policy;

impl TextKind for Policy {
    fn canonical(text: &str) -> String {
        Vec::from_iter(text.split(',').map(str::trim)).join(", ")
    }
}

#[derive(Block)]
struct Token {
    /// Its id. The default is `iat`.
    #[tf(server_default)]
    id: Option<String>,
    /// When it was issued, in seconds since 1970.
    iat: Option<String>,
    /// When it expires, in seconds since 1970.
    exp: Option<String>,
}

#[derive(Block)]
struct SignatureKey {
    /// The `identifier` of a `harness_gitops_gnupg`.
    #[tf(at = "keyID", refers_to = to::GNUPG_KEY)]
    key_id: Option<String>,
}

#[derive(Block)]
pub struct SyncWindow {
    /// `allow` or `deny`.
    kind: Option<String>,
    /// When it opens, as a cron expression.
    schedule: Option<String>,
    /// How long it stays open, such as `8h`.
    duration: Option<String>,
    /// The time zone of `schedule`. The default is UTC.
    #[tf(server_default)]
    time_zone: Option<String>,
    /// Patterns for the applications that it covers.
    #[tf(server_default)]
    applications: Vec<String>,
    /// Patterns for the namespaces that it covers.
    #[tf(server_default)]
    namespaces: Vec<String>,
    /// Patterns for the clusters that it covers.
    #[tf(server_default)]
    clusters: Vec<String>,
    /// Lets people sync by hand regardless.
    #[tf(server_default)]
    manual_sync: Option<bool>,
}
