use provider_core::Resource;

use crate::connector::parts::{Delegates, Token};

use crate::connector::Connector;

/// A connection to the package feeds of Azure DevOps.
#[derive(Resource)]
#[tf(name = "harness_connector_azure_artifacts", calls = Connector, data_source)]
#[tf(is = "type = AzureArtifacts", under = "spec")]
pub struct AzureArtifacts {
    #[tf(flatten)]
    connector: Connector,
    /// The organization's address, such as `https://dev.azure.com/example`.
    #[tf(at = "azureArtifactsUrl")]
    url: String,
    /// Signs in with a personal access token.
    #[tf(at = "auth.spec.spec", when = "auth.spec.type = PersonalAccessToken")]
    credentials: Token,
    #[tf(flatten, at = "spec")]
    delegates: Delegates,
}
