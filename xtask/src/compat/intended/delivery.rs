use super::{Intended, Kind};

pub const INTENDED: &[Intended] = &[
    Intended {
        subject: "harness_platform_service",
        path: "from_git",
        kind: Kind::Swap,
        reason: "the Go provider also stores the file's description and tags, then plans to clear them",
    },
    Intended {
        subject: "harness_platform_infrastructure",
        path: "from_git",
        kind: Kind::Swap,
        reason: "the Go provider also stores the file's YAML, then plans to clear it",
    },
];
