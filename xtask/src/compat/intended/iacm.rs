use super::{Intended, Kind};

pub const INTENDED: &[Intended] = &[Intended {
    subject: "harness_platform_infra_provider_version_file",
    path: "resource",
    kind: Kind::Swap,
    reason: "the Go provider also stores the `filename` that it works out, then plans to replace the file",
}];
