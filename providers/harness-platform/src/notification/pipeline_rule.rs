use provider_core::{Block, Choice, Document, DocumentExt, Resource, Result, Unordered};

use super::rule::{EventDetails, Rule};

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
    #[tf(resource_only, merged)]
    notification_event_data: Vec<Narrowing>,
    #[tf(flatten)]
    looked_up: LookedUp,
}

#[derive(Block)]
#[tf(on_read = Self::always_one)]
struct LookedUp {
    /// Narrows the event down. There is always one, also where nothing is narrowed.
    #[tf(data_source_only, at = "narrowings")]
    notification_event_data: Vec<Narrowing>,
}

impl LookedUp {
    fn always_one(event: &mut Document) -> Result<()> {
        let details = event.at("notification_event_data").cloned();
        let details = details.unwrap_or_else(|| Document::new().into());
        event.put("narrowings", vec![details]);
        Ok(())
    }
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
