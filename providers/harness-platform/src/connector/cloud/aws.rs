use provider_core::{Block, Declared, Resource, Unordered};

use super::aws_backoff::Backoff;
use super::{Lenders, on_delegate_if_inherited};
use crate::connector::{Connector, SecretRef};

use crate::connector::parts::{Delegates, Nothing};

/// A connection to an AWS account.
#[derive(Resource)]
#[tf(name = "harness_connector_aws", calls = Connector, data_source)]
#[tf(is = "type = Aws", under = "spec")]
#[tf(exactly_one_of(manual, irsa, inherit_from_delegate, oidc_authentication))]
#[tf(on_send = on_delegate_if_inherited)]
pub struct Aws {
    #[tf(flatten)]
    connector: Connector,
    /// Connects through a delegate, and not from Harness's own servers. Left out, it stays as it
    /// is, and a new connector does so only if it uses a delegate's identity.
    #[tf(unstored_server_default)]
    execute_on_delegate: Option<bool>,
    /// Signs in with an access key.
    #[tf(inline, when = "credential.type = ManualConfig")]
    manual: Option<Credential<AccessKey, Delegates>>,
    /// Uses the IAM role of a delegate's Kubernetes service account.
    #[tf(inline, when = "credential.type = Irsa")]
    irsa: Option<Credential<Nothing, Lenders>>,
    /// Uses the IAM role of the machine that a delegate runs on.
    #[tf(inline, when = "credential.type = InheritFromDelegate")]
    inherit_from_delegate: Option<Credential<Nothing, Lenders>>,
    /// Assumes a role with a token that Harness issues.
    #[tf(inline, when = "credential.type = OidcAuthentication")]
    oidc_authentication: Option<Credential<Oidc, Delegates>>,
    /// A role, often of another account, to assume once signed in.
    #[tf(at = "credential.crossAccountAccess")]
    cross_account_access: Option<CrossAccount>,
    #[tf(flatten, at = "spec.awsSdkClientBackOffStrategyOverride")]
    backoff: Backoff,
}

#[derive(Block)]
struct Credential<Proof: Declared, Selectors: Declared> {
    #[tf(flatten, at = "credential.spec")]
    proof: Proof,
    #[tf(flatten)]
    selectors: Selectors,
    /// The region in which Harness tests the connection. Set it for GovCloud.
    #[tf(at = "credential.region")]
    region: Option<String>,
}

#[derive(Block)]
#[tf(exactly_one_of(access_key, access_key_ref))]
struct AccessKey {
    /// The id of the access key.
    access_key: Option<String>,
    /// The same as `access_key`.
    #[tf(data_source_only, at = "accessKey")]
    access_key_plain_text: Option<String>,
    /// The secret that holds the id of the access key.
    access_key_ref: Option<SecretRef>,
    /// The secret that holds the secret access key.
    secret_key_ref: SecretRef,
    /// The secret that holds the session token of a temporary key.
    session_token_ref: Option<SecretRef>,
}

#[derive(Block)]
struct Oidc {
    /// The role to assume. It must trust Harness as an identity provider.
    iam_role_arn: String,
    /// The claims that AWS receives as session tags, such as `pipeline_id`.
    oidc_session_tag_keys: Unordered<String>,
}

#[derive(Block)]
struct CrossAccount {
    /// The role to assume.
    #[tf(at = "crossAccountRoleArn")]
    role_arn: String,
    /// The external id that the role's trust policy asks for.
    external_id: Option<String>,
}
