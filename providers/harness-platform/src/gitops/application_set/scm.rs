//! The generator that finds repositories, and the ways of reaching a Git host.

use provider_core::{Block, Declared};

use super::generator::Polling;

#[derive(Block)]
pub struct Repositories {
    /// Searches a GitHub organization.
    github: Option<Search<GitHubOrganization>>,
    /// Searches a GitLab group.
    gitlab: Option<Search<GitLabGroup>>,
    /// Searches a Gitea organization.
    gitea: Option<Search<Gitea>>,
    /// Searches a project of Bitbucket Data Center.
    bitbucket_server: Option<Search<BitbucketServer>>,
    /// Searches a workspace of Bitbucket Cloud.
    #[tf(at = "bitbucket")]
    bitbucket_cloud: Option<Search<BitbucketCloud>>,
    /// Searches a project of Azure DevOps.
    #[tf(at = "azureDevOps")]
    azure_devops: Option<Search<AzureDevOps>>,
    /// The protocol of the addresses that it gives: `ssh` or `https`.
    clone_protocol: Option<String>,
    /// Conditions that must all hold. A repository needs to pass only one such block.
    #[tf(at = "filters")]
    filter: Vec<Filter>,
    #[tf(flatten)]
    polling: Polling,
}

#[derive(Block)]
struct Search<H: Declared> {
    #[tf(flatten)]
    host: H,
    /// Gives a result for every branch, not only the default one.
    all_branches: Option<bool>,
}

#[derive(Block)]
struct Filter {
    /// A regular expression for the repository's name.
    repository_match: Option<String>,
    /// A regular expression for the branch.
    branch_match: Option<String>,
    /// A regular expression for one of the repository's labels.
    label_match: Option<String>,
    /// Paths that must be there.
    paths_exist: Vec<String>,
    /// Paths that must not be there.
    paths_do_not_exist: Vec<String>,
}

#[derive(Block)]
struct Endpoint {
    /// The address of the host's API. A public service needs none.
    api: Option<String>,
}

#[derive(Block)]
pub struct TokenHost {
    #[tf(flatten)]
    endpoint: Endpoint,
    /// Where the access token is.
    token_ref: Option<SecretKey>,
}

#[derive(Block)]
pub struct GitHub {
    #[tf(flatten)]
    host: TokenHost,
    /// The Kubernetes secret with a GitHub App's credentials, in place of a token.
    app_secret_name: Option<String>,
}

#[derive(Block)]
struct GitHubOrganization {
    /// The name of the organization.
    organization: String,
    #[tf(flatten)]
    host: GitHub,
}

#[derive(Block)]
struct GitLabGroup {
    /// The id or the full path of the group.
    group: String,
    /// Also searches the groups within it.
    include_subgroups: Option<bool>,
    /// Where the certificate authorities to trust are.
    ca_ref: Option<ConfigMapKey>,
    #[tf(flatten)]
    host: TokenHost,
}

#[derive(Block)]
pub struct Gitea {
    /// The organization or the user.
    owner: String,
    /// Accepts any certificate from the host.
    insecure: Option<bool>,
    #[tf(flatten)]
    host: TokenHost,
}

#[derive(Block)]
pub struct BitbucketServer {
    /// The key of the project.
    project: String,
    /// The user to sign in as.
    basic_auth: Option<BasicAuth>,
    #[tf(flatten)]
    endpoint: Endpoint,
}

#[derive(Block)]
struct BasicAuth {
    /// The user's name.
    username: Option<String>,
    /// Where the password or the access token is.
    password_ref: Option<SecretKey>,
}

#[derive(Block)]
struct BitbucketCloud {
    /// The workspace.
    owner: String,
    /// The user to sign in as.
    user: String,
    /// Where that user's app password is.
    app_password_ref: Option<SecretKey>,
}

#[derive(Block)]
struct AzureDevOps {
    /// The name of the organization.
    organization: String,
    /// The name of the project.
    team_project: String,
    /// Where the personal access token is.
    access_token_ref: Option<SecretKey>,
    #[tf(flatten)]
    endpoint: Endpoint,
}

#[derive(Block)]
struct SecretKey {
    /// The Kubernetes secret, in the agent's namespace.
    secret_name: String,
    /// The key within it.
    key: String,
}

#[derive(Block)]
struct ConfigMapKey {
    /// The config map, in the agent's namespace.
    config_map_name: String,
    /// The key within it.
    key: String,
}
