use super::header::{Header, NotesInYaml};
use crate::common::*;

/// A trigger starts a pipeline on a schedule, on a webhook or when an artifact changes.
#[derive(Resource)]
#[tf(name = "harness_triggers", data_source(identifier), check = Self::check)]
pub struct Trigger {
    #[tf(flatten)]
    header: Header<InProject>,
    /// The pipeline that it starts, which the YAML states as `pipelineIdentifier`.
    #[tf(key, at = "targetIdentifier")]
    target_id: String,
    /// Its definition. Harness takes the name, the description, the tags and `enabled` from it. A
    /// trigger that is switched on or off in Harness shows as a change of `enabled` here.
    yaml: Yaml,
    #[tf(flatten)]
    notes: NotesInYaml,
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

impl Trigger {
    fn check(&self) -> Result<()> {
        let definition = definition(&self.yaml)?;
        self.header.check(&definition)?;
        definition.agrees("name", "name", Some(&self.header.name))?;
        definition.agrees("pipelineIdentifier", "target_id", Some(&self.target_id))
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
    fn saved(&self, mut reply: Document) -> Document {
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
            reply.put("yaml", self.yaml.to_string());
        }
        self.normalize(reply)
    }

    fn ignores_errors(&self) -> Option<bool> {
        self.ignore_error.filter(|on| *on)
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

impl Lifecycle for Trigger {
    type Api = Platform;
    const IMPORT: &[&str] = &["{org_id}/{project_id}/{target_id}/{identifier}"];
    const CREATE_RETURNS_OBJECT: bool = true;
    const LIST: Option<Listing> = Some(Listing {
        by: &["org_id", "project_id", "target_id"],
        items: Items::Whole,
    });

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        let api = api.at(&self.header.place.scope());
        let listed = api
            .list_triggers()
            .target_identifier(&self.target_id)
            .into_future();
        let Some(identifier) = self.header.identify(listed).await? else {
            return Ok(None);
        };
        let found = api
            .get_trigger()
            .identifier(&identifier)
            .target_identifier(&self.target_id)
            .await;
        Ok(found.found()?.map(|trigger| self.normalize(trigger)))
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

    /// The reply has the tags only inside the YAML.
    async fn look_up(&self, api: &Platform) -> Result<Option<Document>> {
        let Some(mut trigger) = self.find(api).await? else {
            return Ok(None);
        };
        let Tags(tags) = definition(trigger.text_at("yaml").unwrap_or_default())?.tags()?;
        trigger.put("tags", Json::from_iter(tags));
        Ok(Some(trigger))
    }

    async fn list(&self, api: &Platform, page: Option<usize>) -> Result<Vec<Document>> {
        let scope = self.header.place.scope();
        let api = api.at(&scope).only(page);
        let mut listed = api
            .list_triggers()
            .target_identifier(&self.target_id)
            .await?;
        for trigger in &mut listed {
            trigger.put("targetIdentifier", self.target_id.as_str());
        }
        Ok(placed_in(&scope, listed))
    }

    async fn create(&self, api: &Platform, _: Document) -> Result<Document> {
        let (api, yaml) = (api.at(&self.header.place.scope()), self.yaml.to_string());
        let reply = api
            .create_trigger()
            .ignore_error(self.ignores_errors())
            .target_identifier(&self.target_id)
            .with_service_v2(true)
            .body(&yaml);
        Ok(self.saved(reply.await?))
    }

    async fn update(&self, api: &Platform, _: Document, _: &Self) -> Result<Option<Document>> {
        let api = api.at(&self.header.place.scope());
        let reply = api
            .update_trigger()
            .identifier(&self.header.identifier)
            .ignore_error(self.ignores_errors())
            .target_identifier(&self.target_id)
            .if_match(self.if_match.as_deref())
            .body(&self.yaml);
        Ok(Some(self.saved(reply.await?)))
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        let (api, version) = (api.at(&self.header.place.scope()), self.if_match.as_deref());
        let reply = api
            .delete_trigger()
            .identifier(&self.header.identifier)
            .target_identifier(&self.target_id)
            .if_match(version);
        Ok(reply.await?)
    }

    /// Saves that overlap each register a webhook with the Git host. Different connectors can
    /// reach one repository, so all webhook triggers take turns.
    fn lock(&self) -> Option<String> {
        let source = definition(&self.yaml).ok()?.text("source.type")?;
        (source == "Webhook").then(|| "trigger-webhooks".to_owned())
    }
}
