use provider_core::{Block, Document, Resource, Result};

use super::Balancer;
use super::machine::Firewall;

/// An AWS Application Load Balancer that carries the HTTP traffic of AutoStopping rules. Harness
/// makes one, or takes on one that exists.
#[derive(Resource)]
#[tf(name = "harness_autostopping_aws_alb", calls = Balancer::<Alb>, data_source)]
pub(super) struct AwsAlb {
    #[tf(flatten)]
    balancer: Balancer<Alb>,
}

#[derive(Block)]
#[tf(under = "metadata", is = "type = aws", is = "kind = alb", on_send = Self::omit_kind)]
pub(super) struct Alb {
    #[tf(flatten)]
    firewall: Firewall,
    /// The ARN of the certificate that it serves HTTPS with.
    #[tf(lookup, at = "certificate_id")]
    certificate_id: Option<String>,
    /// The ARN of the load balancer. Set it to take on one that exists.
    #[tf(server_default, lookup)]
    alb_arn: Option<String>,
}

impl Alb {
    /// Harness fills it in.
    fn omit_kind(&self, body: &mut Document) -> Result<()> {
        body.remove("kind");
        Ok(())
    }
}
