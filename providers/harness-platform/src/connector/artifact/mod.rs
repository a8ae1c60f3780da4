//! Connectors to the places that hold images, charts and packages.

mod artifactory;
mod azure_artifacts;
mod docker;
mod helm;
mod jenkins;
mod nexus;
mod oci_helm;

use crate::common::*;

pub fn types(types: &mut Types<Platform>) {
    types.family("Connectors: artifact repositories");
    types.resource::<artifactory::Artifactory>();
    types.resource::<azure_artifacts::AzureArtifacts>();
    types.resource::<docker::Docker>();
    types.resource::<helm::Helm>();
    types.resource::<jenkins::Jenkins>();
    types.resource::<nexus::Nexus>();
    types.resource::<oci_helm::OciHelm>();
}

#[derive(Block)]
struct Login<Credentials: Declared> {
    /// How Harness signs in. Without it, Harness reads anonymously.
    #[tf(at = "auth.spec", when = "auth.type = UsernamePassword")]
    #[tf(otherwise = "auth.type = Anonymous")]
    credentials: Option<Credentials>,
}
