//! The generator that finds open pull requests.

use provider_core::{Block, Declared};

use super::generator::Polling;
use super::scm::{BitbucketServer, GitHub, Gitea, TokenHost};

#[derive(Block)]
pub struct PullRequests {
    /// Those of a GitHub repository.
    github: Option<Repository<GitHubOwner>>,
    /// Those of a GitLab project.
    gitlab: Option<GitLabProject>,
    /// Those of a Gitea repository.
    gitea: Option<Repository<Gitea>>,
    /// Those of a repository in Bitbucket Data Center.
    bitbucket_server: Option<Repository<BitbucketServer>>,
    /// A condition. A pull request needs to pass only one such block.
    #[tf(at = "filters")]
    filter: Vec<Filter>,
    #[tf(flatten)]
    polling: Polling,
}

#[derive(Block)]
struct Repository<H: Declared> {
    /// The name of the repository.
    repo: String,
    #[tf(flatten)]
    host: H,
}

#[derive(Block)]
struct GitHubOwner {
    /// The organization or the user.
    owner: String,
    /// Labels that a pull request must all have.
    labels: Vec<String>,
    #[tf(flatten)]
    host: GitHub,
}

#[derive(Block)]
struct GitLabProject {
    /// The id or the full path of the project.
    project: String,
    /// Labels that a merge request must all have.
    labels: Vec<String>,
    /// Only those that are `opened`, `closed`, `merged` or `locked`.
    pull_request_state: Option<String>,
    #[tf(flatten)]
    host: TokenHost,
}

#[derive(Block)]
struct Filter {
    /// A regular expression for the branch.
    branch_match: Option<String>,
}
