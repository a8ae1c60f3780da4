//! Connectors to clouds and clusters.

mod aws;
mod aws_backoff;
mod azure;
mod azure_identity;
mod gcp;
mod gcp_projects;
mod kubernetes;
mod pdc;
mod rancher;
mod spot;
mod tas;
mod terraform_cloud;

use harness_platform_api::Platform;
use provider_core::{Block, Document, DocumentExt, Result, Set, Types};

use crate::rest::RestTypes;

pub fn types(types: &mut Types<Platform>) {
    types.family("Connectors: cloud providers");
    types.rest::<aws::Aws>();
    types.rest::<azure::Azure>();
    types.rest::<gcp::Gcp>();
    types.rest::<kubernetes::Kubernetes>();
    types.rest::<pdc::Pdc>();
    types.rest::<rancher::Rancher>();
    types.rest::<spot::Spot>();
    types.rest::<tas::Tas>();
    types.rest::<terraform_cloud::TerraformCloud>();
    types.data_source::<gcp_projects::GcpProjects>();
}

/// The delegates whose own identity a connector uses.
#[derive(Block)]
struct Lenders {
    /// The tags of the delegates that have the identity.
    #[tf(required)]
    delegate_selectors: Set<String>,
}

/// Where nothing has chosen, a connector runs on a delegate only if it uses a delegate's identity.
fn on_delegate_if_inherited<T>(_: &T, body: &mut Document) -> Result<()> {
    if body.at("spec.executeOnDelegate").is_none() {
        let method = body.text_at("spec.credential.type");
        let inherits = matches!(method, Some("InheritFromDelegate" | "Irsa"));
        body.put("spec.executeOnDelegate", inherits);
    }
    Ok(())
}
