use provider_core::{Block, Choice, Resource, Result};

use super::azure_identity::{Inherited, Manual, Oidc};
use crate::connector::parts::{AzureCloud, Delegates, OffDelegate, selects};

use crate::connector::Connector;

/// A connection to Microsoft Azure.
#[derive(Resource)]
#[tf(name = "harness_connector_azure_cloud_provider", calls = Connector, data_source)]
#[tf(is = "type = Azure", under = "spec")]
pub struct Azure {
    #[tf(flatten)]
    connector: Connector,
    /// How Harness signs in.
    #[tf(at = "credential")]
    credentials: Credentials,
    #[tf(flatten, at = "spec")]
    cloud: AzureCloud,
    #[tf(flatten, at = "spec")]
    delegates: Delegates,
    #[tf(flatten, at = "spec")]
    off_delegate: OffDelegate,
}

#[derive(Block)]
#[tf(check(Self::check, needs(r#type)))]
#[tf(exactly_one_of(
    azure_manual_details,
    azure_inherit_from_delegate_details,
    azure_oidc_spec
))]
struct Credentials {
    /// Which of the blocks beside it is used.
    r#type: Method,
    /// Signs in as an app registration, with its secret or its certificate.
    #[tf(at = "spec", when = "type = ManualConfig")]
    azure_manual_details: Option<Manual>,
    /// Uses a managed identity of the machine that a delegate runs on.
    #[tf(at = "spec", when = "type = InheritFromDelegate")]
    azure_inherit_from_delegate_details: Option<Inherited>,
    /// Signs in as an app registration, with a token that Harness issues.
    #[tf(at = "spec", when = "type = OidcAuthentication")]
    azure_oidc_spec: Option<Oidc>,
}

impl Credentials {
    fn check(&self) -> Result<()> {
        let inherits = self.azure_inherit_from_delegate_details.is_some();
        let blocks = [
            (Method::ManualConfig, self.azure_manual_details.is_some()),
            (Method::InheritFromDelegate, inherits),
            (Method::OidcAuthentication, self.azure_oidc_spec.is_some()),
        ];
        selects("type", &self.r#type, &blocks)
    }
}

#[derive(Choice, PartialEq)]
enum Method {
    ManualConfig,
    InheritFromDelegate,
    OidcAuthentication,
}
