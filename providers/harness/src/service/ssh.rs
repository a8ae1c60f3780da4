use provider_core::{Choice, Resource};

use super::Service;

/// A service that deploys to Linux hosts by running scripts over SSH.
#[derive(Resource)]
#[tf(name = "harness_service_ssh", calls = Service, data_source)]
#[tf(is = "deploymentType = SSH")]
pub struct Ssh {
    #[tf(flatten)]
    service: Service,
    /// The kind of artifact that it deploys, which decides the scripts that it starts with.
    #[tf(replace)]
    artifact_type: ArtifactType,
}

#[derive(Choice)]
#[tf(rename_all = "SCREAMING_SNAKE_CASE")]
enum ArtifactType {
    Docker,
    Jar,
    War,
    Rpm,
    Tar,
    Zip,
    Other,
}
