use super::{Intended, Kind};

pub const INTENDED: &[Intended] = &[Intended {
    subject: "harness_platform_feature_flag_target_group",
    path: "rule.id",
    kind: Kind::Stricter,
    reason: "Harness chooses it, and the Go provider never sends one that is written",
}];
