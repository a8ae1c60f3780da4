use harness_platform_api::{Client, ErrorKind, Git};

use super::{Named, as_patch};
use crate::common::*;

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
    #[tf(replace)]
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

impl Lifecycle for Policy {
    type Api = Platform;
    const IMPORT: &[&str] = AnyScope::IMPORT;
    const CREATE_RETURNS_OBJECT: bool = true;
    const CREATED_AT: Option<&str> = Some("created");
    const LIST: Option<Listing> = BY_SCOPE;

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        self.read_on(api, self.git_branch.clone()).await
    }

    async fn look_up(&self, api: &Platform) -> Result<Option<Document>> {
        if !self.named.identifier.is_empty() {
            return self.find(api).await;
        }
        with_name(&self.named.name, self.list(api, None).await?)
    }

    async fn list(&self, api: &Platform, page: Option<usize>) -> Result<Vec<Document>> {
        let scope = self.named.place.scope();
        let api = api.at(&scope).only(page);
        Ok(placed_in(&scope, api.list_policies().await?))
    }

    fn is_complete(&self, item: &Document) -> bool {
        item.text_at("git_path").is_none_or(str::is_empty)
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        let (api, body) = (self.client(api).in_git(&self.commit()), unscoped(body));
        Ok(api
            .create_policy()
            .git_import(self.git_import)
            .body(&body)
            .await?)
    }

    async fn update(
        &self,
        api: &Platform,
        body: Document,
        prior: &Self,
    ) -> Result<Option<Document>> {
        let mut body = as_patch(body);
        body.retain(|key, _| !key.starts_with("git_"));
        let mut git = Git {
            is_new_branch: None,
            last_commit_id: prior.git_commit_sha.clone(),
            last_object_id: prior.git_file_id.clone(),
            ..self.commit()
        };
        // The state's ids are those of another branch.
        if self.git_branch != prior.git_branch {
            git.is_new_branch = self.git_is_new_branch;
            let start = if git.is_new_branch == Some(true) {
                &git.base_branch
            } else {
                &git.branch
            };
            let file = self.read_on(api, start.clone()).await?.unwrap_or_default();
            git.last_commit_id = file.text_at("git_commit_sha").map(str::to_owned);
            git.last_object_id = file.text_at("git_file_id").map(str::to_owned);
        }
        let api = self.client(api).in_git(&git);
        api.update_policy()
            .identifier(&self.named.identifier)
            .body(&body)
            .await?;
        Ok(None)
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        Ok(self
            .client(api)
            .delete_policy()
            .identifier(&self.named.identifier)
            .await?)
    }
}

impl Policy {
    /// Any update of a policy that is kept in Git may be a commit.
    fn commits(_: &Self, new: &Self) -> bool {
        new.git_path.is_some()
    }

    fn client(&self, api: &Platform) -> Client {
        api.at(&self.named.place.scope())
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

    /// A branch goes when it is merged, and the policy does not: it is then read without one.
    async fn read_on(&self, api: &Platform, branch: Option<String>) -> Result<Option<Document>> {
        let identifier = &self.named.identifier;
        if branch.is_some() {
            let api = self.client(api).in_git(&Git {
                branch,
                ..Git::default()
            });
            match api.get_policy().identifier(identifier).await {
                Err(error) if matches!(error.kind, ErrorKind::NotFound | ErrorKind::Refused) => {}
                read => return Ok(Some(read?)),
            }
        }
        Ok(self
            .client(api)
            .get_policy()
            .identifier(identifier)
            .await
            .found()?)
    }
}
