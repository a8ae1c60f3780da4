use harness_platform_api::{Address, Api, ErrorKind, Git, Operations, Parse, operations};
use provider_core::{Document, DocumentExt, Resource, Result};
use serde::Deserialize;

use super::Named;
use crate::common::with_name;
use crate::rest::Rest;
use crate::to;

/// A rule in Rego, the language of Open Policy Agent. It has no effect until a
/// `harness_policyset` holds it.
#[derive(Resource)]
#[tf(
    name = "harness_policy",
    data_source(identifier),
    rename_all = "snake_case"
)]
pub struct Policy {
    #[tf(flatten)]
    named: Named,
    /// Harness has no place for it, so only the state holds it.
    #[tf(no_effect, read_at = "description")]
    #[tf(warning = "Harness keeps no description of a policy.")]
    description: Option<String>,
    /// The source of the rule. With `git_import`, give what the file holds.
    #[tf(lookup)]
    rego: String,
    /// The connector to the repository, for a policy that is kept in Git.
    #[tf(replace, refers_to = to::CONNECTOR)]
    git_connector_ref: Option<String>,
    /// The name of that repository.
    #[tf(replace, lock = "git")]
    git_repo: Option<String>,
    /// The path of the file in it, such as `.harness/approvals.rego`.
    #[tf(replace)]
    git_path: Option<String>,
    /// The branch to read and to commit to. The default is the repository's.
    #[tf(unsent, unread)]
    git_branch: Option<String>,
    /// Makes `git_branch` with the first commit to it.
    #[tf(suppress_diff, unread, unsent)]
    git_is_new_branch: Option<bool>,
    /// The branch from which a new one starts.
    #[tf(suppress_diff, unread, unsent)]
    git_base_branch: Option<String>,
    /// The message of the commits that the provider makes.
    #[tf(suppress_diff, unread, unsent)]
    git_commit_msg: Option<String>,
    /// Takes the file that is in Git already, in place of committing a new one.
    #[tf(suppress_diff, unread, unsent)]
    git_import: Option<bool>,
    /// The last commit to the file.
    #[tf(server_default, volatile, changes_when = Self::commits, unsent)]
    #[tf(warning = "The provider keeps track of it, so leave it out.")]
    git_commit_sha: Option<String>,
    /// Git's id for the content of the file.
    #[tf(server_default, volatile, changes_when = Self::commits, unsent)]
    #[tf(warning = "The provider keeps track of it, so leave it out.")]
    git_file_id: Option<String>,
}

/// The version of the file that a commit builds on.
#[derive(Deserialize)]
struct Revision {
    git_commit_sha: Option<String>,
    git_file_id: Option<String>,
}

impl Rest for Policy {
    const OPERATIONS: Operations = operations::POLICY;

    fn address(&self) -> Address {
        self.named.address().git_import(self.git_import)
    }

    async fn find(&self, api: &Api) -> Result<Option<Document>> {
        read_on(api, self.git_branch.clone()).await
    }

    async fn look_up(&self, api: &Api) -> Result<Option<Document>> {
        match self.named.identifier.is_empty() {
            true => with_name(&self.named.name, api.list(None).await?),
            false => self.find(api).await,
        }
    }

    fn is_complete(&self, item: &Document) -> bool {
        item.text_at("git_path").is_none()
    }

    async fn create(&self, api: &Api, body: Document) -> Result<Document> {
        Ok(api.in_git(&self.commit()).create(body).await?)
    }

    async fn update(&self, api: &Api, body: Document, prior: &Self) -> Result<Option<Document>> {
        let mut git = Git {
            is_new_branch: None,
            last_commit_id: prior.git_commit_sha.clone(),
            last_object_id: prior.git_file_id.clone(),
            ..self.commit()
        };
        // The state's ids are those of another branch.
        if self.git_branch != prior.git_branch {
            // An import leaves no branch in the state, though the policy may be on this one already.
            let is_unrecorded = prior.git_branch.as_deref().is_none_or(str::is_empty);
            let is_there = is_unrecorded && only_on(api, self.git_branch.clone()).await?.is_some();
            git.is_new_branch = self.git_is_new_branch.filter(|_| !is_there);
            let start = if git.is_new_branch == Some(true) {
                &git.base_branch
            } else {
                &git.branch
            };
            let current = read_on(api, start.clone()).await?.unwrap_or_default();
            let revision: Revision = current.parse()?;
            git.last_commit_id = revision.git_commit_sha;
            git.last_object_id = revision.git_file_id;
        }
        Ok(api.in_git(&git).update(body).await?)
    }
}

impl Policy {
    /// Any update of a policy that is kept in Git may be a commit.
    fn commits(_: &Self, planned: &Self) -> bool {
        planned.git_path.is_some()
    }

    fn commit(&self) -> Git {
        Git {
            branch: self.git_branch.clone(),
            is_new_branch: self.git_is_new_branch,
            base_branch: self.git_base_branch.clone(),
            commit_message: self.git_commit_msg.clone(),
            ..Git::default()
        }
    }
}

/// A branch goes when it is merged, and the policy does not: it is then read without one.
async fn read_on(api: &Api, branch: Option<String>) -> Result<Option<Document>> {
    match only_on(api, branch).await? {
        Some(found) => Ok(Some(found)),
        None => Ok(api.get().await?),
    }
}

/// Harness refuses a read on a branch that does not exist.
async fn only_on(api: &Api, branch: Option<String>) -> Result<Option<Document>> {
    if branch.is_none() {
        return Ok(None);
    }
    let git = Git {
        branch,
        ..Git::default()
    };
    match api.in_git(&git).get().await {
        Err(error) if error.kind == ErrorKind::Refused => Ok(None),
        found => Ok(found?),
    }
}
