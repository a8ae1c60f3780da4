//! Chaos Engineering and service discovery.

use super::{Intended, Kind, swap};

pub const INTENDED: &[Intended] = &[
    Intended {
        subject: "data.harness_chaos_infrastructure_v2",
        path: "image_registry.identifier",
        kind: Kind::OtherSyntax,
        reason: "no configuration could write it, and an expression reads a block in the same way",
    },
    Intended {
        subject: "harness_chaos_experiment",
        path: "*",
        kind: Kind::TakeOver,
        reason: "the update is refused: the Go provider too will not change an experiment",
    },
    swap(
        "harness_service_discovery_agent",
        "*",
        "the Go provider also stores the server's `installation_type`, then plans to clear it",
    ),
];
