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

use crate::common::*;

pub fn types(types: &mut Types<Platform>) {
    types.family("Connectors: cloud providers");
    types.resource::<aws::Aws>();
    types.resource::<azure::Azure>();
    types.resource::<gcp::Gcp>();
    types.resource::<kubernetes::Kubernetes>();
    types.resource::<pdc::Pdc>();
    types.resource::<rancher::Rancher>();
    types.resource::<spot::Spot>();
    types.resource::<tas::Tas>();
    types.resource::<terraform_cloud::TerraformCloud>();
    types.data_source::<gcp_projects::GcpProjects>();
}

/// The delegates whose own identity a connector uses.
#[derive(Block)]
struct Lenders {
    /// The tags of the delegates that have the identity.
    #[tf(required)]
    delegate_selectors: Set<String>,
}

#[derive(Block)]
#[tf(under = "spec", on_send = Self::choose)]
struct OnDelegateIfInherited {
    /// Connects through a delegate, and not from Harness's own servers. Left out, it stays as it
    /// is, and a new connector does so only if it uses a delegate's identity.
    #[tf(server_default)]
    execute_on_delegate: Option<bool>,
}

impl OnDelegateIfInherited {
    fn choose(&self, body: &mut Document) -> Result<()> {
        let method = body.text_at("spec.credential.type");
        let inherits = matches!(method, Some("InheritFromDelegate" | "Irsa"));
        body.put(
            "spec.executeOnDelegate",
            self.execute_on_delegate.unwrap_or(inherits),
        );
        Ok(())
    }
}
