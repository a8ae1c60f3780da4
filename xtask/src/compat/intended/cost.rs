use super::{Intended, Kind};

const NEVER_READ: &str = "SDKv2 lets `id` be written, and the Go provider ignores it";

pub const INTENDED: &[Intended] = &[
    Intended {
        subject: "data.harness_autostopping_rules",
        path: "id",
        kind: Kind::Stricter,
        reason: NEVER_READ,
    },
    Intended {
        subject: "data.harness_cluster_orchestrator_config",
        path: "id",
        kind: Kind::Stricter,
        reason: NEVER_READ,
    },
];
