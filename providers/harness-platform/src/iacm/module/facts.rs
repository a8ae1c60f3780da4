//! The parts of a module that several types show.

use provider_core::Block;

#[derive(Block)]
#[tf(rename_all = "snake_case")]
pub struct Onboarding {
    /// The pipeline that reads its versions and documentation.
    onboarding_pipeline: Option<String>,
    /// The organization of that pipeline.
    onboarding_pipeline_org: Option<String>,
    /// The project of that pipeline.
    onboarding_pipeline_project: Option<String>,
    /// Keeps its versions in step with the repository. Each create and update then also asks
    /// Harness to read the tags that exist already.
    pub onboarding_pipeline_sync: Option<bool>,
}

#[derive(Block)]
#[tf(rename_all = "snake_case")]
pub struct Facts {
    /// The account that holds the module.
    #[tf(computed)]
    account: String,
    /// The name in the module's source address.
    #[tf(computed)]
    name: String,
    /// The provider that the module is written for.
    #[tf(computed)]
    system: String,
    /// What the module is for.
    #[tf(computed)]
    description: String,
    /// Words to find the module by.
    #[tf(computed)]
    tags: String,
    /// The repository that holds the module.
    #[tf(computed)]
    repository: String,
    /// The branch from which its documentation is read.
    #[tf(computed)]
    repository_branch: String,
    /// The tag from which its documentation is read.
    #[tf(computed)]
    repository_commit: String,
    /// The connector to the repository.
    #[tf(computed)]
    repository_connector: String,
    /// The module's folder in the repository.
    #[tf(computed)]
    repository_path: String,
    /// The address of the repository.
    #[tf(computed)]
    repository_url: String,
    /// When the module was made, in Unix time.
    #[tf(computed)]
    created: i64,
    /// When its tags were last read, in Unix time.
    #[tf(computed)]
    synced: i64,
}

#[derive(Block)]
pub struct HowTested {
    /// How the module's pull requests are tested.
    #[tf(data_source_only, lookup, at = "testing_metadata")]
    testing_metadata: Option<TestingMetadata>,
}

#[derive(Block)]
#[tf(rename_all = "snake_case")]
pub struct TestingMetadata {
    /// The account in which the tests run.
    #[tf(server_default)]
    account: Option<String>,
    /// The organization in which they run.
    #[tf(server_default)]
    org: Option<String>,
    /// The project in which they run.
    #[tf(server_default)]
    project: Option<String>,
    /// The pipelines that run them.
    #[tf(server_default)]
    pipelines: Vec<String>,
    /// The connector to the cloud that they use.
    #[tf(server_default)]
    provider_connector: Option<String>,
    /// The tool that they use.
    #[tf(server_default)]
    provisioner_type: Option<String>,
    /// The version of that tool.
    #[tf(server_default)]
    provisioner_version: Option<String>,
    /// The pipeline that releases a version.
    #[tf(server_default)]
    release_pipeline: Option<String>,
}
