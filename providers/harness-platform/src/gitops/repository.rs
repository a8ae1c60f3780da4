use harness_platform_api::{Address, Operations, operations};
use provider_core::{Block, Items, Listing, Resource, Text, TextKind, Undeclared};

use super::credential::{Content, Login};
use super::place::{IMPORT, OnAgent, by_agent};
use super::registry_token::RegistryToken;
use crate::rest::Rest;

/// A Git or Helm repository that a GitOps agent takes manifests from.
#[derive(Resource)]
#[tf(name = "harness_gitops_repository", data_source)]
pub struct Repository {
    #[tf(flatten)]
    on: OnAgent,
    /// The id by which applications refer to it.
    #[tf(key)]
    identifier: String,
    /// Where it is, and how the agent signs in. An update replaces all of it, and Harness returns
    /// no credentials, so write any that it has here.
    #[tf(read_at = "repository")]
    repo: Details,
    #[tf(flatten)]
    token: RegistryToken,
    /// Lets the create overwrite a repository that exists.
    #[tf(suppress_diff, unread)]
    upsert: Option<bool>,
    /// Makes the create store the credentials alone.
    #[tf(suppress_diff, unread)]
    creds_only: Option<bool>,
    /// Deletes it even while applications use it. It must be applied before the destroy.
    #[tf(local)]
    force_delete: Option<bool>,
    /// It has no effect.
    #[tf(no_effect)]
    #[tf(deprecated = "An update sends the whole repository. Remove this block.")]
    update_mask: Vec<Mask>,
    /// Whether it is an OCI registry.
    #[tf(data_source_only, at = "repository.enableOCI")]
    enable_oci: bool,
}

#[derive(Block)]
struct Details {
    /// Its address.
    #[tf(replace)]
    repo: String,
    /// How the agent connects.
    connection_type: Text<Connection>,
    /// The name shown in Harness. A Helm repository needs one.
    name: Option<String>,
    /// What it holds. The default is `git`.
    #[tf(server_default, at = "type")]
    type_: Option<Text<Content>>,
    /// The Argo CD project that it belongs to.
    #[tf(server_default)]
    project: Option<String>,
    #[tf(flatten)]
    login: Login,
    /// Accepts any certificate or SSH key from the host.
    insecure: Option<bool>,
    /// Accepts any SSH key from the host. `insecure` supersedes it.
    insecure_ignore_host_key: Option<bool>,
    /// Fetches files from Git LFS.
    #[tf(default = false)]
    enable_lfs: bool,
    /// The proxy through which the agent reaches it.
    proxy: Option<String>,
    /// Whether its credentials come from a `harness_gitops_repo_cred`.
    #[tf(computed, follows(connection_type, username))]
    inherited_creds: bool,
}

struct Connection;

impl TextKind for Connection {
    const ALLOWED: &[&str] = &[
        "HTTPS",
        "HTTPS_ANONYMOUS",
        "SSH",
        "GITHUB",
        "GITHUB_ENTERPRISE",
    ];
}

#[derive(Block)]
struct Mask {
    /// Names of fields.
    paths: Vec<String>,
}

impl Rest for Repository {
    const OPERATIONS: Operations = operations::GITOPS_REPOSITORY;
    const IMPORT: &[&str] = IMPORT;
    const UNDECLARED: Undeclared = Undeclared::within(&["repo"]).except(&["repo.connectionState"]);
    const LIST: Option<Listing> = by_agent(Items::Whole);

    fn address(&self) -> Address {
        let address = self.on.address().identifier(&self.identifier);
        address.force_delete(self.force_delete)
    }

    fn upserts(&self) -> bool {
        self.upsert == Some(true)
    }
}
