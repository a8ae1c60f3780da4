use provider_core::{Block, Resource};

use super::{AwsCredentials, MayBeDefault};
use crate::connector::{Connector, SecretRef};

use crate::connector::parts::{Delegates, OnDelegate};

/// Keeps secrets in AWS Secrets Manager.
#[derive(Resource)]
#[tf(name = "harness_connector_aws_secret_manager", calls = Connector)]
#[tf(data_source(recovery_window_in_days, force_delete_without_recovery))]
#[tf(is = "type = AwsSecretManager", under = "spec")]
pub struct AwsSecretManager {
    #[tf(flatten)]
    connector: Connector,
    /// The region that holds the secrets.
    region: String,
    /// How Harness signs in to AWS.
    #[tf(at = "credential")]
    credentials: AwsCredentials<AccessKey, ExternalId>,
    /// What Harness puts before the name of each secret that it stores.
    secret_name_prefix: Option<String>,
    /// Changes a secret with `PutSecretValue`, and not with `UpdateSecret`.
    #[tf(default = false)]
    use_put_secret: bool,
    /// For how many days AWS can restore a secret that Harness deletes.
    recovery_window_in_days: Option<i64>,
    /// Deletes secrets at once, so that AWS cannot restore them.
    force_delete_without_recovery: Option<bool>,
    #[tf(flatten, at = "spec")]
    default: MayBeDefault,
    #[tf(flatten, at = "spec")]
    delegates: Delegates,
    #[tf(flatten, at = "spec")]
    on_delegate: OnDelegate,
}

#[derive(Block)]
struct AccessKey {
    /// The secret that holds the id of the access key.
    #[tf(at = "accessKey")]
    access_key_ref: Option<SecretRef>,
    /// The id of the access key, in place of `access_key_ref`.
    access_key_plain_text: Option<String>,
    /// The secret that holds the secret access key.
    #[tf(at = "secretKey")]
    secret_key_ref: SecretRef,
}

#[derive(Block)]
struct ExternalId {
    /// The external id that the role's trust policy asks for.
    external_id: Option<String>,
}
