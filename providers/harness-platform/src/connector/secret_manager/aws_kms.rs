use provider_core::{Block, Document, DocumentExt, Resource, Result};

use super::{AwsCredentials, MayBeDefault};
use crate::connector::{Connector, SecretRef};

use crate::connector::parts::{Delegates, OnDelegate};

/// Keeps secrets in Harness, encrypted with a key of AWS KMS.
#[derive(Resource)]
#[tf(name = "harness_connector_awskms", calls = Connector, data_source)]
#[tf(is = "type = AwsKms", under = "spec")]
#[tf(on_send = Self::repeat_selectors)]
pub struct AwsKms {
    #[tf(flatten)]
    connector: Connector,
    /// The secret that holds the key's ARN.
    #[tf(at = "kmsArn")]
    arn_ref: Option<SecretRef>,
    /// The key's ARN, in place of `arn_ref`.
    #[tf(at = "kmsArnInPlainText")]
    arn_plaintext: Option<String>,
    /// The key's region.
    region: String,
    /// How Harness signs in to AWS.
    #[tf(at = "credential")]
    credentials: AwsCredentials<AccessKey, ExternalId>,
    #[tf(flatten, at = "spec")]
    default: MayBeDefault,
    #[tf(flatten, at = "spec")]
    delegates: Delegates,
    #[tf(flatten, at = "spec")]
    on_delegate: OnDelegate,
}

impl AwsKms {
    /// Every credential needs a `spec`. Harness checks the selectors there, and stores those beside it.
    fn repeat_selectors(&self, body: &mut Document) -> Result<()> {
        body.put("spec.credential.spec", Document::new());
        if let Some(selectors) = body.at("spec.delegateSelectors").cloned() {
            body.put("spec.credential.spec.delegateSelectors", selectors);
        }
        Ok(())
    }
}

#[derive(Block)]
struct AccessKey {
    /// The secret that holds the id of the access key.
    #[tf(at = "accessKey")]
    access_key_ref: SecretRef,
    /// The secret that holds the secret access key.
    #[tf(at = "secretKey")]
    secret_key_ref: SecretRef,
}

#[derive(Block)]
struct ExternalId {
    /// The external id that the role's trust policy asks for.
    #[tf(at = "externalName")]
    external_id: Option<String>,
}
