//! What an outside secret manager is told about a text or a file.

use provider_core::{Block, Set};

#[derive(Block)]
pub struct Metadata {
    /// The settings. Several blocks add up to one.
    #[tf(merged)]
    values: Set<MetadataValues>,
}

#[derive(Block)]
struct MetadataValues {
    /// The version of the secret to refer to.
    version: Option<String>,
    /// The AWS KMS key that encrypts it.
    kms_key_id: Option<String>,
    /// The Google Cloud regions that it is replicated to, with commas between them.
    regions: Option<String>,
    /// The Google Cloud project that holds it.
    #[tf(at = "projectId")]
    gcp_project_id: Option<String>,
}
