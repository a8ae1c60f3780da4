//! The sources of a set's parameters. Generators combine others, two levels deep.

use std::collections::BTreeMap;

use provider_core::{Block, Declared};

use super::pull_request::PullRequests;
use super::scm::Repositories;
use super::template::Template;
use crate::gitops::codecs::{RAW_MAPS, SINGLE, SINGLE_RAW};

use crate::gitops::argo::metadata::Selector;

#[derive(Block)]
pub struct Generator {
    #[tf(flatten)]
    simple: Simple,
    /// Every combination of the results of two generators.
    #[tf(with = SINGLE)]
    matrix: Vec<Matrix<Nested>>,
    /// The results of one generator, overridden by the matching results of others.
    #[tf(with = SINGLE)]
    merge: Vec<Merge<Nested>>,
}

/// The API takes a combination within a combination as free-form JSON.
#[derive(Block)]
struct Nested {
    #[tf(flatten)]
    simple: Simple,
    /// Every combination of the results of two generators.
    #[tf(with = SINGLE_RAW)]
    matrix: Vec<Matrix<Simple>>,
    /// The results of one generator, overridden by the matching results of others.
    #[tf(with = SINGLE_RAW)]
    merge: Vec<Merge<Simple>>,
}

#[derive(Block)]
struct Simple {
    /// Results that are written out.
    #[tf(with = SINGLE)]
    list: Vec<List>,
    /// A result for each cluster of the agent.
    #[tf(with = SINGLE)]
    clusters: Vec<Clusters>,
    /// A result for each folder or file in a repository.
    #[tf(with = SINGLE)]
    git: Vec<Git>,
    /// A result for each repository of an organization.
    #[tf(with = SINGLE)]
    scm_provider: Vec<Repositories>,
    /// A result for each open pull request.
    #[tf(with = SINGLE)]
    pull_request: Vec<PullRequests>,
    /// A result for each cluster that a Kubernetes resource names in its status.
    #[tf(with = SINGLE)]
    cluster_decision_resource: Vec<Decisions>,
    /// Keeps only the results whose parameters match.
    selector: Option<Selector>,
}

#[derive(Block)]
pub struct Overrides {
    /// What differs from the set's template, for this generator's applications.
    template: Option<Template>,
}

/// For a generator that asks something outside Argo CD.
#[derive(Block)]
pub struct Polling {
    /// How many seconds pass before it is asked again.
    requeue_after_seconds: Option<String>,
    #[tf(flatten)]
    overrides: Overrides,
}

#[derive(Block)]
struct Matrix<G: Declared> {
    /// One of the two.
    #[tf(required, at = "generators", between = 2..=2)]
    generator: Vec<G>,
    #[tf(flatten)]
    overrides: Overrides,
}

#[derive(Block)]
struct Merge<G: Declared> {
    /// The base, and then each that overrides it.
    #[tf(required, at = "generators")]
    generator: Vec<G>,
    /// The parameters by which results are matched.
    #[tf(required)]
    merge_keys: Vec<String>,
    #[tf(flatten)]
    overrides: Overrides,
}

#[derive(Block)]
struct List {
    /// The parameters of each application.
    #[tf(required, with = RAW_MAPS)]
    elements: Vec<BTreeMap<String, String>>,
    #[tf(flatten)]
    overrides: Overrides,
}

#[derive(Block)]
struct Clusters {
    /// It has no effect: the block turns the generator on.
    #[tf(default = true, no_effect)]
    enabled: bool,
    /// Keeps only the clusters whose labels match.
    selector: Option<Selector>,
    /// Further parameters, which the template finds under `values`.
    values: BTreeMap<String, String>,
    #[tf(flatten)]
    overrides: Overrides,
}

#[derive(Block)]
struct Git {
    /// The address of the repository.
    #[tf(at = "repoURL")]
    repo_url: String,
    /// The branch, tag or commit to search.
    revision: Option<String>,
    /// Folders that each give a result.
    #[tf(at = "directories")]
    directory: Vec<Folders>,
    /// JSON or YAML files that each hold parameters.
    #[tf(at = "files")]
    file: Vec<Files>,
    /// A prefix for the `path` parameters, to tell two Git generators apart.
    path_param_prefix: Option<String>,
    #[tf(flatten)]
    overrides: Overrides,
}

#[derive(Block)]
struct Files {
    /// A pattern for their paths.
    path: String,
}

#[derive(Block)]
struct Folders {
    #[tf(flatten)]
    matching: Files,
    /// Leaves them out, though another block matches them.
    #[tf(default = false)]
    exclude: bool,
}

#[derive(Block)]
struct Decisions {
    /// The config map that says which kind of resource to read, and how.
    config_map_ref: String,
    /// The name of the resource.
    name: Option<String>,
    /// Selects resources by their labels, in place of `name`.
    label_selector: Option<Selector>,
    /// Further parameters, which the template finds under `values`.
    values: BTreeMap<String, String>,
    #[tf(flatten)]
    polling: Polling,
}
