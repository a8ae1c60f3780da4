use super::{Intended, Kind};

pub const INTENDED: &[Intended] = &[
    Intended {
        subject: "harness_platform_apikey",
        path: "resource",
        kind: Kind::Swap,
        reason: "the Go provider also stores the server's default lifetime, then plans to clear it",
    },
    Intended {
        subject: "harness_platform_ip_allowlist",
        path: "resource",
        kind: Kind::Swap,
        reason: "the Go provider also stores the server's default sources, then plans to clear them",
    },
];
