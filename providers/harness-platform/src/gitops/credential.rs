//! Credentials, which GitOps takes by value and shows only as a mask.

use provider_core::schema::Shape;
use provider_core::{Attribute, Block, Codec, Json, Secret, TextKind, Value};

/// A secret whose mask is never read. Its field is `kept`.
pub struct Masked;

impl Attribute for Masked {
    fn shape() -> Shape {
        let mut shape = Secret::shape();
        shape.codec = Some(Codec {
            encode: Ok,
            decode: |_| Ok(Json::Null),
        });
        // The Go provider stores the mask of a secret that the configuration leaves out.
        shape.canonical = Some(|text| {
            let is_mask = text.chars().all(|letter| letter == '*');
            if is_mask { "" } else { text }.to_owned()
        });
        shape
    }

    fn from_value(_: &Value) -> Self {
        Self
    }
}

/// The ways of signing in to a repository.
#[derive(Block)]
pub struct Login {
    /// The user name, over HTTPS.
    #[tf(resource_only)]
    username: Option<String>,
    #[tf(flatten)]
    looked_up: HiddenUser,
    /// The password or access token of `username`.
    #[tf(kept)]
    password: Option<Masked>,
    /// The private key, over SSH, in PEM form.
    #[tf(kept)]
    ssh_private_key: Option<Masked>,
    /// The client certificate, in PEM form and then base64.
    #[tf(kept)]
    tls_client_cert_data: Option<Masked>,
    /// The key of the client certificate, in PEM form and then base64.
    #[tf(kept)]
    tls_client_cert_key: Option<Masked>,
    /// The id of the GitHub App to sign in as.
    #[tf(kept, at = "githubAppID")]
    github_app_id: Option<Masked>,
    /// The id of that app's installation.
    #[tf(kept, at = "githubAppInstallationID")]
    github_app_installation_id: Option<Masked>,
    /// That app's private key, in PEM form.
    #[tf(kept)]
    github_app_private_key: Option<Masked>,
    /// The address of the API, for an app on GitHub Enterprise.
    github_app_enterprise_base_url: Option<String>,
    /// Whether Helm charts come from an OCI registry.
    #[tf(at = "enableOCI")]
    enable_oci: Option<bool>,
}

#[derive(Block)]
struct HiddenUser {
    /// The user name, which with some hosts is a token.
    #[tf(data_source_only, sensitive)]
    username: Option<String>,
}

/// What a repository holds.
pub struct Content;

impl TextKind for Content {
    const ALLOWED: &[&str] = &["git", "helm"];
}
