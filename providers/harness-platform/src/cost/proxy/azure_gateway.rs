use provider_core::{Block, Error, Resource, Result};

use super::Balancer;

/// An Azure Application Gateway that carries the HTTP traffic of AutoStopping rules. Harness makes
/// one, or takes on one that exists.
#[derive(Resource)]
#[tf(name = "harness_autostopping_azure_gateway", calls = Balancer::<Gateway>, data_source)]
pub(super) struct AzureGateway {
    #[tf(flatten)]
    balancer: Balancer<Gateway>,
}

#[derive(Block)]
#[tf(
    under = "metadata",
    rename_all = "snake_case",
    check(Self::check, needs(app_gateway_id, subnet_id, frontend_ip, sku_size))
)]
#[tf(is = "type = azure", is = "kind = app_gateway")]
pub(super) struct Gateway {
    /// The resource group that holds it.
    #[tf(kept, lookup)]
    resource_group: String,
    /// The region for the Azure function that starts stopped machines.
    #[tf(kept, lookup, at = "func_region")]
    azure_func_region: String,
    /// The resource id of a gateway that exists, to take on.
    #[tf(server_default, kept, lookup)]
    app_gateway_id: Option<String>,
    /// The id of that gateway's certificate, for rules that use HTTPS.
    #[tf(lookup)]
    certificate_id: Option<String>,
    /// The resource id of its subnet. A new gateway needs it.
    #[tf(server_default, kept, lookup)]
    subnet_id: Option<String>,
    /// The resource id of its public address. A new gateway needs it.
    #[tf(server_default, kept, lookup, at = "fe_ip_id")]
    frontend_ip: Option<String>,
    /// Its tier, such as `Standard_v2`. A new gateway needs it.
    #[tf(server_default, kept, lookup, at = "size")]
    sku_size: Option<String>,
}

impl Gateway {
    fn check(&self) -> Result<()> {
        let needs = [
            ("subnet_id", &self.subnet_id),
            ("frontend_ip", &self.frontend_ip),
            ("sku_size", &self.sku_size),
        ];
        match needs.into_iter().find(|(_, value)| value.is_none()) {
            Some((name, _)) if self.app_gateway_id.is_none() => {
                Err(Error::new(format!("A new gateway needs `{name}`."))
                    .at(name)
                    .with_hint("To take on a gateway that exists, set `app_gateway_id`."))
            }
            _ => Ok(()),
        }
    }
}
