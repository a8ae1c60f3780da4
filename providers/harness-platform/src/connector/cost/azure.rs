use provider_core::{Block, Document, DocumentExt, Json, Resource, Result};

use super::Features;

use crate::connector::Connector;

/// Gives Cloud Cost Management the bill and the resources of an Azure subscription.
#[derive(Resource)]
#[tf(name = "harness_connector_azure_cloud_cost", calls = Connector, data_source)]
#[tf(is = "type = CEAzure", under = "spec", on_read = Self::show_missing_export)]
pub struct AzureCost {
    #[tf(flatten)]
    connector: Connector,
    /// The id of the subscription's directory (tenant).
    tenant_id: String,
    /// The id of the subscription.
    subscription_id: String,
    #[tf(flatten, at = "spec")]
    features: Features,
    /// Where Azure exports the bill. Harness stores it only with `BILLING`.
    #[tf(kept)]
    billing_export_spec: Option<Export>,
    /// A second export, so that Harness has both the actual and the amortized cost.
    #[tf(kept, at = "billingExportSpec2")]
    billing_export_spec2: Option<Export>,
}

impl AzureCost {
    /// With `BILLING`, a second export that the reply lacks has been removed.
    fn show_missing_export(reply: &mut Document) -> Result<()> {
        let features = reply.at("spec.featuresEnabled").and_then(Json::as_array);
        if features.is_some_and(|features| features.contains(&"BILLING".into())) {
            reply.put("spec.billingExportSpec2", Document::new());
        }
        Ok(())
    }
}

#[derive(Block)]
struct Export {
    /// The subscription that holds the storage account.
    subscription_id: String,
    /// The storage account that receives the export.
    storage_account_name: String,
    /// The container in that account.
    container_name: String,
    /// The directory in that container.
    directory_name: String,
    /// The name of the export.
    report_name: String,
    /// Which cost it holds: `ACTUAL` or `AMORTIZED`.
    billing_type: String,
}
