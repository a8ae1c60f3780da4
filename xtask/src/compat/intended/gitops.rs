use super::{Intended, Kind};

pub const INTENDED: &[Intended] = &[Intended {
    subject: "data.harness_platform_gitops_repo_cred",
    path: "creds",
    kind: Kind::Stricter,
    reason: "it is a result, of which there is one; the Go provider ignores any that are written",
}];
