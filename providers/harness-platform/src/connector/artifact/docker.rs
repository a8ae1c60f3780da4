use super::Login;
use crate::common::*;
use crate::connector::Connector;
use crate::connector::parts::{Delegates, OnDelegate};

/// A connection to a registry of container images.
#[derive(Resource)]
#[tf(name = "harness_connector_docker", calls = Connector, data_source)]
#[tf(is = "type = DockerRegistry", under = "spec")]
pub struct Docker {
    #[tf(flatten)]
    connector: Connector,
    /// The registry's address, such as `https://index.docker.io/v2/`.
    #[tf(at = "dockerRegistryUrl")]
    url: String,
    /// Who makes the registry: `DockerHub`, `Harbor`, `Quay` or `Other`.
    #[tf(at = "providerType")]
    r#type: String,
    #[tf(flatten, at = "spec")]
    login: Login,
    #[tf(flatten, at = "spec")]
    delegates: Delegates,
    #[tf(flatten, at = "spec")]
    on_delegate: OnDelegate,
}
