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
    Intended {
        subject: "harness_platform_ccm_filters",
        path: "resource",
        kind: Kind::Swap,
        reason: "the Go provider too reads the default `filter_visibility`, and plans to remove it",
    },
];
