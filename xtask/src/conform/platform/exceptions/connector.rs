use super::{Exception, properties};

pub const EXCEPTIONS: &[Exception] = &[
    properties(
        &["AzureArtifactsConnector", "BitbucketConnector"],
        &["executeOnDelegate"],
        "harness-core: AzureArtifactsConnectorDTO and BitbucketConnectorDTO",
    ),
    properties(
        &["VaultConnector"],
        &["enableCache"],
        "harness-core: VaultConnectorDTO",
    ),
];
