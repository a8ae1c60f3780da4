use super::{Intended, Kind};

pub const INTENDED: &[Intended] = &[
    Intended {
        subject: "harness_platform_feature_flag",
        path: "archived",
        kind: Kind::TakeOver,
        reason: "the update is refused: the Go provider too will not change an archived flag",
    },
    Intended {
        subject: "harness_platform_feature_flag_target_group",
        path: "rule.id",
        kind: Kind::Stricter,
        reason: "Harness chooses it, and the Go provider never sends one that is written",
    },
];
