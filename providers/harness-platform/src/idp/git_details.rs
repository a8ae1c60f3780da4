//! Where a catalog entity is in Git.

use provider_core::{Block, Choice};

use crate::to;

#[derive(Block)]
#[tf(rename_all = "snake_case")]
pub struct GitDetails {
    /// `REMOTE` stores the entity in Git and `INLINE` in Harness. A `file_path` implies `REMOTE`.
    #[tf(server_default, kept)]
    store_type: Option<Store>,
    /// The connector of the Git host. A repository in Harness Code needs none.
    #[tf(server_default, kept, refers_to = to::CONNECTOR)]
    connector_ref: Option<String>,
    /// Whether the entity's repository is in Harness Code.
    #[tf(server_default, suppress_diff, kept)]
    is_harness_code_repo: Option<bool>,
    /// The name of the repository.
    #[tf(server_default, kept, lock = "git")]
    repo_name: Option<String>,
    /// Where the entity's YAML is in the repository. After a change to this, to `repo_name` or to
    /// `connector_ref`, the file must be at the new place already.
    #[tf(server_default, kept)]
    file_path: Option<String>,
    /// The branch that is read and committed to.
    #[tf(server_default, kept)]
    pub branch_name: Option<String>,
    /// The branch from which a new `branch_name` starts.
    #[tf(server_default, suppress_diff, kept)]
    base_branch: Option<String>,
    /// The message of the commits that Harness makes.
    #[tf(server_default, suppress_diff, kept)]
    commit_message: Option<String>,
    /// The file's latest commit. If you set it, an edit fails when Git has a later one.
    #[tf(server_default, volatile, suppress_diff, kept, read_at = "commit_id")]
    last_commit_id: Option<String>,
    /// Git's id of the file's content. If you set it, an edit fails when the file has another.
    #[tf(server_default, volatile, suppress_diff, kept, read_at = "object_id")]
    last_object_id: Option<String>,
}

#[derive(Choice)]
#[tf(rename_all = "SCREAMING_SNAKE_CASE")]
enum Store {
    Inline,
    Remote,
}

impl GitDetails {
    pub fn is_remote(&self) -> bool {
        match self.store_type {
            Some(Store::Remote) => true,
            Some(Store::Inline) => false,
            None => self.file_path.is_some(),
        }
    }

    pub fn is_inline(&self) -> bool {
        matches!(self.store_type, Some(Store::Inline))
    }

    /// Whether `prior` has the same file elsewhere. What either leaves open has not moved.
    pub fn has_moved_from(&self, prior: &Self) -> bool {
        let mut pairs = self.location().into_iter().zip(prior.location());
        pairs.any(|pair| matches!(pair, (Some(planned), Some(prior)) if planned != prior))
    }

    fn location(&self) -> [&Option<String>; 3] {
        [&self.connector_ref, &self.repo_name, &self.file_path]
    }
}
