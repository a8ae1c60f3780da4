use super::{Intended, Kind};

pub const INTENDED: &[Intended] = &[Intended {
    subject: "harness_platform_feature_flag",
    path: "archived",
    kind: Kind::TakeOver,
    reason: "the update is refused: the Go provider too will not change an archived flag",
}];
