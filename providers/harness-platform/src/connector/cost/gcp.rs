use provider_core::{Block, Resource};

use super::Features;

use crate::connector::Connector;

/// Gives Cloud Cost Management the bill and the resources of a Google Cloud project.
#[derive(Resource)]
#[tf(name = "harness_connector_gcp_cloud_cost", calls = Connector, data_source)]
#[tf(is = "type = GcpCloudCost", under = "spec")]
pub struct GcpCost {
    #[tf(flatten)]
    connector: Connector,
    /// The id of the Google Cloud project.
    #[tf(at = "projectId")]
    gcp_project_id: String,
    /// The service account of Harness's to which you have given access.
    service_account_email: String,
    #[tf(flatten, at = "spec")]
    features: Features,
    /// Where in BigQuery Google exports the bill. Harness stores it only with `BILLING`.
    #[tf(kept)]
    billing_export_spec: Option<Export>,
}

#[derive(Block)]
struct Export {
    /// The dataset that receives the export.
    #[tf(at = "datasetId")]
    data_set_id: String,
    /// The table in that dataset.
    table_id: String,
}
