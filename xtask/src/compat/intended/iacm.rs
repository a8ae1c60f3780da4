use super::{Intended, Kind};

pub const INTENDED: &[Intended] = &[
    Intended {
        subject: "harness_platform_infra_module_testing",
        path: "testing_metadata",
        kind: Kind::OtherSyntax,
        reason: "only an attribute can be filled in, and the CLI still takes a block for this one",
    },
    Intended {
        subject: "harness_platform_infra_provider_version_file",
        path: "resource",
        kind: Kind::Swap,
        reason: "the Go provider also stores the `filename` that it works out, then plans to replace the file",
    },
];
