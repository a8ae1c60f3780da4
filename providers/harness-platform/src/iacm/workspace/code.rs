use provider_core::Block;

use crate::to;

/// Where a workspace's code is. A template may supply any of it.
#[derive(Block)]
#[tf(
    rename_all = "snake_case",
    at_most_one_of(repository_branch, repository_commit, repository_sha)
)]
pub struct Code {
    /// The repository that holds the code. The default is the template's.
    #[tf(server_default, follows(associated_template))]
    repository: Option<String>,
    /// The connector to that repository. Leave it out for Harness Code.
    #[tf(server_default, follows(associated_template))]
    #[tf(refers_to = to::CONNECTOR)]
    repository_connector: Option<String>,
    /// The folder of the root module.
    #[tf(server_default, follows(associated_template))]
    repository_path: Option<String>,
    /// The branch to run. Without a template, give this, a tag or a commit.
    #[tf(
        server_default,
        follows(associated_template, repository_commit, repository_sha)
    )]
    repository_branch: Option<String>,
    /// The tag to run.
    #[tf(
        server_default,
        follows(associated_template, repository_branch, repository_sha)
    )]
    repository_commit: Option<String>,
    /// The commit to run.
    #[tf(
        server_default,
        follows(associated_template, repository_branch, repository_commit)
    )]
    repository_sha: Option<String>,
}
