use super::{Exception, properties};

pub const EXCEPTIONS: &[Exception] = &[properties(
    &["SecretFileSpe"],
    &["additionalMetadata"],
    "terraform-provider-harness: internal/service/platform/secret/file.go",
)];
