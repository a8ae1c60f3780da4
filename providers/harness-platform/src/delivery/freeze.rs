use harness_platform_api::{Address, Operations, operations};
use provider_core::{Block, Document, DocumentExt, Layout, Listing, Resource, Set, Tags, Yaml};

use crate::common::{AnyScope, IDENTIFIER, Identifier, ORG, PROJECT, SUMMARIES_BY_SCOPE, Scoped};
use crate::rest::Rest;
use crate::review;

/// A freeze stops deployments of some services or environments for a time, once or again and again.
/// Its tags come from its YAML alone, so the provider's `default_tags` do not apply.
#[derive(Resource)]
#[tf(name = "harness_manual_freeze", data_source)]
pub struct Freeze {
    /// Its id, unique within its scope. If `yaml` states one, it must be the same.
    #[tf(key)]
    identifier: Identifier,
    /// The provider's account. Any other value is ignored, with a warning.
    #[tf(account, kept, lookup)]
    account_id: Option<String>,
    #[tf(flatten)]
    place: AnyScope,
    /// Its definition, under `freeze`: its name, `status`, `entityConfigs` and `windows`.
    #[tf(layout = LAYOUT)]
    yaml: Yaml,
    /// The name shown in Harness.
    #[tf(computed, follows(yaml))]
    name: String,
    /// What it is for.
    #[tf(computed, follows(yaml))]
    description: String,
    /// Its tags, each `key:value` or `key`.
    #[tf(computed, follows(yaml), no_default_tags)]
    tags: Tags,
    /// `Enabled` or `Disabled`.
    #[tf(computed, follows(yaml))]
    status: String,
    /// `MANUAL`, as opposed to the `GLOBAL` freeze that each scope has.
    #[tf(computed)]
    r#type: String,
    /// Its level: `account`, `org` or `project`.
    #[tf(computed, at = "freezeScope")]
    scope: String,
    /// Its schedule.
    #[tf(computed, follows(yaml), at = "windows")]
    freeze_windows: Set<Window>,
    /// The period that is in force, or else the next one. It is empty once the last has ended.
    #[tf(computed, volatile, at = "currentOrUpcomingWindow")]
    current_or_upcoming_windows: Option<Period>,
}

#[derive(Block)]
struct Window {
    /// The zone of its times, such as `Europe/London`.
    #[tf(computed)]
    time_zone: String,
    /// When it first starts, such as `2030-11-29 06:00 AM`.
    #[tf(computed)]
    start_time: String,
    /// How long it lasts, such as `4d`, unless it has an `end_time`.
    #[tf(computed)]
    duration: String,
    /// When it first ends, unless it has a `duration`.
    #[tf(computed)]
    end_time: String,
    /// How it repeats, if it does.
    #[tf(computed)]
    recurrence: Option<Recurrence>,
}

#[derive(Block)]
struct Recurrence {
    /// `Daily`, `Weekly`, `Monthly` or `Yearly`.
    #[tf(computed)]
    r#type: String,
    /// The limits of the repetition.
    #[tf(computed, at = "spec")]
    recurrence_spec: Option<RecurrenceSpec>,
}

#[derive(Block)]
struct RecurrenceSpec {
    /// When it stops repeating.
    #[tf(computed)]
    until: String,
    /// The number of months from one start to the next.
    #[tf(computed)]
    value: i64,
}

#[derive(Block)]
struct Period {
    /// Its start, in milliseconds since 1970.
    #[tf(computed)]
    start_time: i64,
    /// Its end, in milliseconds since 1970.
    #[tf(computed)]
    end_time: i64,
}

const ROOT: &str = "freeze";

/// Harness goes by the YAML's identifier, and by the request's scope.
const LAYOUT: Layout = Layout {
    names: &[IDENTIFIER, ORG.unchecked(), PROJECT.unchecked()],
    review: |document, _| review::root(document, ROOT),
    ..Layout::new(ROOT)
};

impl Rest for Freeze {
    const OPERATIONS: Operations = operations::FREEZE;
    const LIST: Option<Listing> = SUMMARIES_BY_SCOPE;

    fn address(&self) -> Address {
        self.place.address().identifier(&self.identifier)
    }

    fn manages(&self, freeze: &Document) -> bool {
        freeze.text_at("type") != Some("GLOBAL")
    }
}
