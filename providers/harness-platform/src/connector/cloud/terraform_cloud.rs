use provider_core::{Block, Resource};

use crate::connector::{Connector, SecretRef};

use crate::connector::parts::{Delegates, OnDelegateAtFirst};

/// A connection to HCP Terraform or Terraform Enterprise.
#[derive(Resource)]
#[tf(name = "harness_connector_terraform_cloud", calls = Connector, data_source)]
#[tf(is = "type = TerraformCloud", under = "spec")]
pub struct TerraformCloud {
    #[tf(flatten)]
    connector: Connector,
    /// The service's address, such as `https://app.terraform.io`.
    #[tf(at = "terraformCloudUrl")]
    url: String,
    /// How Harness signs in.
    #[tf(at = "credential")]
    credentials: Credentials,
    #[tf(flatten, at = "spec")]
    delegates: Delegates,
    #[tf(flatten, at = "spec")]
    on_delegate: OnDelegateAtFirst,
}

#[derive(Block)]
struct Credentials {
    /// Signs in with the API token of a user or a team.
    #[tf(at = "spec", when = "type = ApiToken")]
    api_token: ApiToken,
}

#[derive(Block)]
struct ApiToken {
    /// The secret that holds the token.
    #[tf(at = "apiToken")]
    api_token_ref: SecretRef,
}
