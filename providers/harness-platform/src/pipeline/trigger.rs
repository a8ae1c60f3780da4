use harness_platform_api::{Address, Api, Operations, operations};
use provider_core::{
    Diagnostic, Document, DocumentExt, Items, Json, Layout, Listing, Name, Prior, Resource, Result,
    Tags, Value, Yaml, warn, yaml,
};

use super::header::{Header, NotesInYaml, tags_to_add};
use crate::common::{
    Definition, IDENTIFIER, InProject, NAME, ORG, PROJECT, edited_yaml, listed_by,
};
use crate::rest::Rest;
use crate::review;
use crate::to;

/// A trigger starts a pipeline on a schedule, on a webhook or when an artifact changes.
#[derive(Resource)]
#[tf(name = "harness_triggers", data_source(identifier), on_read = Self::list_tags)]
pub struct Trigger {
    #[tf(flatten)]
    header: Header<InProject>,
    /// The pipeline that it starts, which the YAML may state as `pipelineIdentifier`.
    #[tf(key, at = "targetIdentifier", refers_to = to::PIPELINE)]
    target_id: String,
    /// Its definition. Harness takes the name, the description, the tags and `enabled` from it. A
    /// trigger that is switched on or off in Harness shows as a change of `enabled` here.
    #[tf(mentions = to::in_yaml)]
    #[tf(layout = LAYOUT)]
    yaml: Yaml,
    #[tf(flatten)]
    notes: NotesInYaml,
    /// The provider's `default_tags`, if `default_tags_in_yaml` is on. Harness gets those whose
    /// key the YAML lacks.
    #[tf(computed, derived = Self::tags_to_add, at = "tags")]
    #[tf(no_default_tags, resource_only)]
    added_tags: Tags,
    /// Saves it even if its inputs do not fit the pipeline.
    #[tf(local, lookup)]
    ignore_error: Option<bool>,
    /// The version that an update or a delete expects. Harness refuses if it holds another.
    #[tf(local)]
    if_match: Option<String>,
    /// The address that a webhook trigger listens at. Harness sets it.
    #[tf(set_by_server, follows(yaml), changes_when = Self::changes_source)]
    webhook_url: Option<String>,
}

const LAYOUT: Layout = Layout {
    names: &[
        IDENTIFIER,
        ORG,
        PROJECT,
        NAME,
        Name::new("pipelineIdentifier", "target_id"),
    ],
    added_tags: Some("added_tags"),
    review: review::trigger,
    ..Layout::new("trigger")
};

impl Trigger {
    fn tags_to_add(&self, prior: &Prior<'_>) -> Result<Option<Value>> {
        tags_to_add(true, prior)
    }

    /// A reply has the tags only inside the YAML.
    fn list_tags(trigger: &mut Document) -> Result<()> {
        let stated = definition(trigger.text_at("yaml").unwrap_or_default());
        if let Ok(Tags(tags)) = stated.and_then(|stated| stated.tags()) {
            trigger.put("tags", Json::from_iter(tags));
        }
        Ok(())
    }

    /// Custom webhooks listen at addresses of their own, and all others at the account's.
    fn changes_source(&self, new: &Self) -> bool {
        let source = |trigger: &Self| {
            let definition = definition(&trigger.yaml).ok()?;
            Some(["source.type", "source.spec.type"].map(|path| definition.text(path)))
        };
        source(self) != source(new)
    }

    /// The reply to a save has Harness's print of the YAML, though it stores the text as it came.
    fn saved(&self, sent: Option<Json>, mut reply: Document) -> Document {
        let is_meant_to_run = is_enabled_in(&self.yaml) == Some(true);
        if is_meant_to_run && reply.at("enabled") == Some(&Json::Bool(false)) {
            warn(Diagnostic::warning(
                format!(
                    "Harness has switched the trigger off: {}",
                    &*self.header.identifier
                ),
                "It was saved, but failed Harness's validation, as when it polls an artifact \
                 whose path is a runtime input. The pipeline's list of triggers gives the reason.",
            ));
        }
        if reply.at("yaml").is_some() {
            reply.put("yaml", sent);
        }
        self.normalize(reply)
    }
}

fn definition(yaml: &str) -> Result<Definition> {
    Definition::read(Some(yaml), "trigger")
}

/// What `yaml` says of `enabled`, if that can be told.
fn is_enabled_in(yaml: &str) -> Option<bool> {
    let stated = definition(yaml).ok()?.text("enabled");
    stated.map_or(Some(true), |text| yaml::boolean(&text))
}

impl Rest for Trigger {
    const OPERATIONS: Operations = operations::TRIGGER;
    const IMPORT: &[&str] = &["{org_id}/{project_id}/{target_id}/{identifier}"];
    const LIST: Option<Listing> = listed_by(&["org_id", "project_id", "target_id"], Items::Whole);
    const CREATED_AT: Option<&str> = None;

    fn address(&self) -> Address {
        (self.header.address().target_identifier(&self.target_id))
            .ignore_error(self.ignore_error.filter(|on| *on))
            .if_match(self.if_match.as_ref())
    }

    async fn find(&self, api: &Api) -> Result<Option<Document>> {
        let Some(identifier) = self.header.identify(api.list(None)).await? else {
            return Ok(None);
        };
        let found = api.for_identifier(&identifier).get().await?;
        Ok(found.map(|trigger| self.normalize(trigger)))
    }

    /// Harness switches a trigger on and off without an edit of its YAML.
    fn normalize(&self, mut trigger: Document) -> Document {
        let enabled = trigger.at("enabled").and_then(Json::as_bool);
        if let Some((enabled, text)) = enabled.zip(trigger.text_at("yaml"))
            && is_enabled_in(text) == Some(!enabled)
        {
            let change = Document::from_iter([("enabled".to_owned(), enabled.into())]);
            if let Ok(edited) = edited_yaml(text, "trigger", &change) {
                trigger.put("yaml", edited);
            }
        }
        trigger
    }

    async fn create(&self, api: &Api, body: Document) -> Result<Document> {
        let sent = body.at("yaml").cloned();
        Ok(self.saved(sent, api.create(body).await?))
    }

    async fn update(&self, api: &Api, body: Document, _: &Self) -> Result<Option<Document>> {
        let sent = body.at("yaml").cloned();
        Ok(api.update(body).await?.map(|reply| self.saved(sent, reply)))
    }

    /// Saves that overlap each register a webhook with the Git host. Different connectors can
    /// reach one repository, so all webhook triggers take turns.
    fn lock(&self) -> Option<String> {
        let source = definition(&self.yaml).ok()?.text("source.type")?;
        (source == "Webhook").then(|| "trigger-webhooks".to_owned())
    }
}
