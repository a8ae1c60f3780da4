use super::rule::{EventDetails, Rule};
use crate::common::*;

/// A rule that tells notification channels of events in pipelines, with no change to any pipeline.
#[derive(Resource)]
#[tf(name = "harness_pipeline_central_notification_rule", data_source)]
#[tf(calls = Rule::<AsBlock>)]
pub struct PipelineRule {
    #[tf(flatten)]
    rule: Rule<AsBlock>,
}

#[derive(Block)]
#[tf(rename_all = "snake_case")]
pub struct AsBlock {
    /// Narrows the event down.
    #[tf(merged)]
    notification_event_data: Vec<Narrowing>,
}

#[derive(Block)]
#[tf(rename_all = "snake_case")]
struct Narrowing {
    /// The kind of entity.
    #[tf(default = "PIPELINE")]
    r#type: Option<Subject>,
    /// The only organizations or projects whose pipelines count.
    scope_identifiers: Unordered<String>,
}

#[derive(Choice)]
#[tf(rename_all = "SCREAMING_SNAKE_CASE")]
enum Subject {
    Pipeline,
}

impl EventDetails for AsBlock {
    fn describes(entity: &str) -> bool {
        entity == "PIPELINE"
    }
}
