use super::credential::{Content, Login};
use super::place::{IMPORT, OnAgent, by_agent};
use super::registry_token::RegistryToken;
use super::wire::{holding, request};
use crate::common::*;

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

const UPDATED: [&str; 5] = ["repo", "genType", "ecrGen", "gcrGen", "refreshInterval"];

impl Lifecycle for Repository {
    type Api = Platform;
    const IMPORT: &[&str] = IMPORT;
    const UNDECLARED: Undeclared = Undeclared::within(&["repo"]).except(&["repo.connectionState"]);
    const LIST: Option<Listing> = by_agent(Items::Whole);

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        let api = self.on.client(api);
        let reply = api
            .get_gitops_repository()
            .agent(&self.on.agent_id)
            .identifier(&self.identifier);
        let found = reply.await.found()?;
        found
            .map(|found| holding("repository.repo", found))
            .transpose()
    }

    async fn list(&self, api: &Platform, page: Option<usize>) -> Result<Vec<Document>> {
        let api = self.on.client(api).only(page);
        Ok(api
            .list_gitops_repositories()
            .agent(&self.on.agent_id)
            .await?)
    }

    fn upserts(&self) -> bool {
        self.upsert == Some(true)
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        let api = self.on.client(api);
        let body = request(body, &[&UPDATED[..], &["upsert", "credsOnly"]].concat());
        Ok(api
            .create_gitops_repository()
            .agent(&self.on.agent_id)
            .identifier(&self.identifier)
            .body(&body)
            .await?)
    }

    async fn update(&self, api: &Platform, body: Document, _: &Self) -> Result<Option<Document>> {
        let (api, body) = (self.on.client(api), request(body, &UPDATED));
        let reply = api
            .update_gitops_repository()
            .agent(&self.on.agent_id)
            .identifier(&self.identifier)
            .body(&body);
        Ok(Some(reply.await?))
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        let (api, agent) = (self.on.client(api), &self.on.agent_id);
        Ok(api
            .delete_gitops_repository()
            .agent(agent)
            .identifier(&self.identifier)
            .force_delete(self.force_delete)
            .await?)
    }
}
