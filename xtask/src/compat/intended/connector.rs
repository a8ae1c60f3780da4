use super::{Intended, Kind};

const ALIAS: &str = "Harness has this flag under its other name only, so the Go provider reads it \
                     as off and never settles";

pub const INTENDED: &[Intended] = &[
    Intended {
        subject: "harness_platform_connector_vault",
        path: "resource",
        kind: Kind::Swap,
        reason: "the Go provider also stores the `access_type` that Harness works out, then plans to clear it",
    },
    Intended {
        subject: "harness_platform_connector_vault",
        path: "full",
        kind: Kind::Swap,
        reason: "the Go provider's refresh reads `is_default` as off, which the stand-in's does not",
    },
    Intended {
        subject: "harness_platform_connector_vault",
        path: "agent",
        kind: Kind::Swap,
        reason: ALIAS,
    },
    Intended {
        subject: "harness_platform_connector_vault",
        path: "aws",
        kind: Kind::Swap,
        reason: ALIAS,
    },
];
