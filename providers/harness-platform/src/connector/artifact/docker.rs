use provider_core::{Block, Document, DocumentExt, Resource, Result, Text};

use super::Login;
use crate::common::Trimmed;
use crate::connector::parts::{Delegates, OnDelegate, UsernamePassword};

use crate::connector::Connector;

/// A connection to a registry of container images.
#[derive(Resource)]
#[tf(name = "harness_connector_docker", calls = Connector, data_source)]
#[tf(is = "type = DockerRegistry", under = "spec", on_read = Self::repeat_choice)]
pub struct Docker {
    #[tf(flatten)]
    connector: Connector,
    /// The registry's address, such as `https://index.docker.io/v2/`.
    #[tf(at = "dockerRegistryUrl")]
    url: Text<Trimmed>,
    /// Who makes the registry: `DockerHub`, `Harbor`, `Quay` or `Other`.
    #[tf(at = "providerType")]
    r#type: String,
    #[tf(flatten, at = "spec")]
    login: Login<Credentials>,
    #[tf(flatten, at = "spec")]
    delegates: Delegates,
    #[tf(flatten, at = "spec")]
    on_delegate: OnDelegate,
}

impl Docker {
    fn repeat_choice(reply: &mut Document) -> Result<()> {
        let choice = reply.at("spec.executeOnDelegate").cloned();
        if reply.at("spec.auth.spec").is_some() {
            reply.put("spec.auth.spec.executeOnDelegate", choice);
        }
        Ok(())
    }
}

#[derive(Block)]
struct Credentials {
    #[tf(flatten)]
    login: UsernamePassword,
    /// The same as `execute_on_delegate` beside the block.
    #[tf(data_source_only)]
    execute_on_delegate: Option<bool>,
}
