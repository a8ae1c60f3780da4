use super::{Intended, Kind};

pub const INTENDED: &[Intended] = &[Intended {
    subject: "harness_platform_ccm_filters",
    path: "resource",
    kind: Kind::Swap,
    reason: "the Go provider too reads the default `filter_visibility`, and plans to remove it",
}];
