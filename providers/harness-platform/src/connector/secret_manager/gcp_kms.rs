use provider_core::{Block, Document, DocumentExt, Resource, Result};

use super::MayBeDefault;
use crate::connector::{Connector, SecretRef};

use crate::connector::parts::{Delegates, GcpOidc, OnDelegate};

/// Keeps secrets in Harness, encrypted with a key of Google Cloud KMS.
#[derive(Resource)]
#[tf(name = "harness_connector_gcp_kms", calls = Connector, data_source)]
#[tf(is = "type = GcpKms", under = "spec")]
#[tf(exactly_one_of(manual, oidc_authentication), on_read = Self::tell_method)]
pub struct GcpKms {
    #[tf(flatten)]
    connector: Connector,
    /// The id of the Google Cloud project that holds the key.
    #[tf(at = "projectId")]
    gcp_project_id: String,
    /// The location of the key ring, such as `europe-west1`.
    region: String,
    /// The name of the key ring.
    key_ring: String,
    /// The name of a symmetric key on that ring.
    key_name: String,
    /// Signs in with a service account's key.
    #[tf(inline, read_at = "/manual")]
    manual: Option<Manual>,
    /// Signs in through workload identity federation, with a token that Harness issues.
    #[tf(inline, merged, read_at = "/oidc")]
    oidc_authentication: Vec<Oidc>,
    #[tf(flatten, at = "spec")]
    default: MayBeDefault,
    #[tf(flatten, at = "spec")]
    on_delegate: OnDelegate,
}

impl GcpKms {
    /// No property names the way of signing in, and both ways have `delegateSelectors`.
    fn tell_method(reply: &mut Document) -> Result<()> {
        let method = match reply.at("spec.oidcDetails") {
            Some(_) => "oidc",
            None => "manual",
        };
        reply.put(method, reply.at("spec").cloned());
        Ok(())
    }
}

#[derive(Block)]
struct Manual {
    /// The file secret that holds the key's JSON file.
    credentials: SecretRef,
    #[tf(flatten)]
    delegates: Delegates,
}

#[derive(Block)]
struct Oidc {
    #[tf(flatten, at = "oidcDetails")]
    federation: GcpOidc,
    #[tf(flatten)]
    delegates: Delegates,
}
