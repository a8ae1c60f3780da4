//! The hours in which nodes may be replaced.

use provider_core::{Block, Text, TextKind, Unordered};

use crate::cost::clock::{DAY_NUMBERS, Day, HOUR_MINUTE, TimeOfDay};

#[derive(Block)]
#[tf(rename_all = "snake_case")]
pub(super) struct Replacement {
    /// `Custom` takes its hours from `window_details`.
    #[tf(at = "replacement_window_type")]
    window_type: Text<WindowType>,
    /// The kinds of replacement that keep to it.
    applies_to: Causes,
    /// The hours of a `Custom` window.
    window_details: Option<Window>,
}

struct WindowType;

impl TextKind for WindowType {
    const ALLOWED: &[&str] = &["Always", "Never", "Custom"];

    fn canonical(text: &str) -> String {
        text.to_lowercase()
    }
}

#[derive(Block)]
#[tf(rename_all = "snake_case")]
struct Causes {
    /// Moving pods off nodes that are little used.
    harness_pod_eviction: bool,
    /// Removing nodes that are no longer needed.
    consolidation: bool,
    /// Going back to spot nodes.
    reverse_fallback: bool,
}

#[derive(Block)]
#[tf(rename_all = "snake_case")]
struct Window {
    /// The days, each one of `SUN`, `MON`, `TUE`, `WED`, `THU`, `FRI` and `SAT`.
    #[tf(required, between = 1..=7, with = DAY_NUMBERS)]
    days: Unordered<Day>,
    /// The zone of its times, such as `Europe/London`.
    time_zone: String,
    /// Whether it is open for the whole of those days.
    all_day: Option<bool>,
    /// When it opens.
    #[tf(default = "00:00", with = HOUR_MINUTE)]
    start_time: TimeOfDay,
    /// When it closes.
    #[tf(default = "23:59", with = HOUR_MINUTE)]
    end_time: TimeOfDay,
}
