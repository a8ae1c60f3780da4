//! Connectors to the places that hold images, charts and packages.

mod artifactory;
mod azure_artifacts;
mod docker;
mod helm;
mod jenkins;
mod nexus;
mod oci_helm;

use harness_platform_api::Platform;
use provider_core::{Block, Declared, Types};

use crate::rest::RestTypes;

pub fn types(types: &mut Types<Platform>) {
    types.family("Connectors: artifact repositories");
    types.rest::<artifactory::Artifactory>();
    types.rest::<azure_artifacts::AzureArtifacts>();
    types.rest::<docker::Docker>();
    types.rest::<helm::Helm>();
    types.rest::<jenkins::Jenkins>();
    types.rest::<nexus::Nexus>();
    types.rest::<oci_helm::OciHelm>();
}

#[derive(Block)]
struct Login<Credentials: Declared> {
    /// How Harness signs in. Without it, Harness reads anonymously.
    #[tf(at = "auth.spec", when = "auth.type = UsernamePassword")]
    #[tf(otherwise = "auth.type = Anonymous")]
    credentials: Option<Credentials>,
}
