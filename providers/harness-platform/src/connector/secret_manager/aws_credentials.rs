use provider_core::{Block, Codec, Declared};

/// How the two secret managers of AWS sign in. They differ in the names of a few properties.
#[derive(Block)]
#[tf(exactly_one_of(manual, assume_role, inherit_from_delegate, oidc_authentication))]
pub struct AwsCredentials<AccessKey: Declared, ExternalId: Declared> {
    /// Signs in with an access key.
    #[tf(at = "spec", when = "type = ManualConfig")]
    manual: Option<AccessKey>,
    /// Has a delegate assume a role. It needs `delegate_selectors`.
    #[tf(at = "spec", when = "type = AssumeSTSRole")]
    assume_role: Option<AssumedRole<ExternalId>>,
    /// Uses the IAM role of the machine that a delegate runs on. It needs `delegate_selectors`.
    #[tf(at = "type", when = "type = AssumeIAMRole", with = OWN_ROLE)]
    inherit_from_delegate: Option<bool>,
    /// Assumes a role with a token that Harness issues.
    #[tf(at = "spec", when = "type = OidcAuthentication")]
    oidc_authentication: Option<Oidc>,
}

/// A flag that stands for a variant with no properties. Secrets Manager refuses a `spec` for it,
/// even an empty one.
const OWN_ROLE: Codec = Codec {
    encode: |_| Ok("AssumeIAMRole".into()),
    decode: |_| Ok(true.into()),
};

#[derive(Block)]
struct AssumedRole<ExternalId: Declared> {
    /// The role to assume.
    role_arn: String,
    #[tf(flatten)]
    external_id: ExternalId,
    /// How long a session lasts, in seconds.
    #[tf(at = "assumeStsRoleDuration", between = 900..=3600)]
    duration: i64,
}

#[derive(Block)]
struct Oidc {
    /// The role to assume. It must trust Harness as an identity provider.
    iam_role_arn: String,
}
