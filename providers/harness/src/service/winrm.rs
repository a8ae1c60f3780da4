use provider_core::{Choice, Resource};

use super::Service;

/// A service that deploys to Windows hosts over WinRM.
#[derive(Resource)]
#[tf(name = "harness_service_winrm", calls = Service, data_source)]
#[tf(is = "deploymentType = WINRM")]
pub struct WinRm {
    #[tf(flatten)]
    service: Service,
    /// The kind of artifact that it deploys, which decides the scripts that it starts with.
    #[tf(replace)]
    artifact_type: ArtifactType,
}

#[derive(Choice)]
#[tf(rename_all = "SCREAMING_SNAKE_CASE")]
enum ArtifactType {
    Iis,
    IisApp,
    #[tf(name = "IIS_VirtualDirectory")]
    IisVirtualDirectory,
    Docker,
    Other,
}
