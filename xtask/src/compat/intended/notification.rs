use super::{Intended, Kind};

pub const INTENDED: &[Intended] = &[Intended {
    subject: "data.harness_platform_central_notification_channel",
    path: "channel",
    kind: Kind::Stricter,
    reason: "a channel has one such block, and the Go provider overwrites those that are written",
}];
