use super::{Exception, properties};

pub const EXCEPTIONS: &[Exception] = &[
    properties(
        &["ProtectionDefStatusChecks"],
        &["require_uids"],
        "harness/harness: DefStatusChecks in verify_pullreq.go",
    ),
    properties(
        &["TypesRepository"],
        &["import_failed"],
        "harness/harness: RepositoryOutput in controller/repo/controller.go",
    ),
];
