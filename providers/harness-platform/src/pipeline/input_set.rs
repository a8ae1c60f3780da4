use harness_platform_api::Git;
use serde_json::json;

use super::header::{Header, omitted};
use super::storage::{Extras, Import, Source, Storage};
use super::v1;
use crate::common::*;
use crate::git::{Client, GitArguments, GitAware, Routes};

/// An input set holds values for the runtime inputs of one pipeline. It must be stored as its
/// pipeline is: both in Harness, or both in Git.
#[derive(Resource)]
#[tf(name = "harness_input_set", calls = GitAware::<Self>, data_source(identifier))]
#[tf(check = Self::check)]
pub struct InputSet {
    #[tf(flatten)]
    header: Header<InProject>,
    /// The pipeline that it is for.
    #[tf(key, unsent, unread)]
    pipeline_id: String,
    /// What it is for. If `yaml` has a description too, they must be the same.
    #[tf(derived = Self::omitted_description, follows(yaml))]
    description: Option<String>,
    /// Tags, each `key:value` or `key`. If you give any, they must include those of `yaml`.
    /// Harness wants the two to be the same, so the others, and the provider's `default_tags`, are
    /// added to the YAML that is sent.
    #[tf(derived = Self::omitted_tags, follows(yaml))]
    tags: Tags,
    /// Its definition. Leave it out to import the input set from Git, and to edit it there.
    #[tf(server_default, volatile)]
    yaml: Option<Yaml>,
    #[tf(flatten)]
    storage: Storage<FromGit>,
}

#[derive(Block)]
struct FromGit {
    /// The file that `import_from_git` imports.
    #[tf(suppress_diff, unread, unsent)]
    git_import_info: Option<Source>,
    /// How the imported input set is described.
    #[tf(suppress_diff, unread, unsent)]
    input_set_import_request: Option<Naming>,
}

#[derive(Block)]
struct Naming {
    /// Its name. The default is `name`.
    input_set_name: Option<String>,
    /// What it is for. The default is `description`.
    input_set_description: Option<String>,
}

#[derive(Block)]
struct PipelineFile {
    /// The Git connector of the pipeline.
    #[tf(server_default, local)]
    parent_entity_connector_ref: Option<String>,
    /// The repository of the pipeline.
    #[tf(server_default, local)]
    parent_entity_repo_name: Option<String>,
}

impl Import for FromGit {
    type Extras = PipelineFile;

    fn source(&self) -> Option<&Source> {
        self.git_import_info.as_ref()
    }
}

impl Extras for PipelineFile {
    fn add_to(&self, git: &mut Git) {
        (git.parent_connector_ref).clone_from(&self.parent_entity_connector_ref);
        (git.parent_repo_name).clone_from(&self.parent_entity_repo_name);
    }
}

const ROOT: &str = "inputSet";
const YAML: &str = "input_set_yaml";

impl InputSet {
    fn omitted_description(&self, prior: &Prior<'_>) -> Result<Option<Value>> {
        omitted(Note::Description, self.yaml.as_deref(), ROOT, prior)
    }

    fn omitted_tags(&self, prior: &Prior<'_>) -> Result<Option<Value>> {
        let stated = Definition::read(self.yaml.as_deref(), ROOT)?.note(Note::Tags)?;
        // A request that has any tag must have all of the YAML's.
        if prior.has_default_tags && !stated.is_null() {
            return Ok(Some(stated));
        }
        omitted(Note::Tags, self.yaml.as_deref(), ROOT, prior)
    }

    fn check(&self) -> Result<()> {
        let definition = Definition::read(self.yaml.as_deref(), ROOT)?;
        self.header.check(&definition)?;
        definition.agrees("description", "description", self.description.as_deref())?;
        let Tags(stated) = definition.tags()?;
        if (stated.iter()).any(|(key, value)| self.tags.0.get(key) != Some(value)) {
            definition.agrees_with_tags(&self.tags)?;
        }
        definition.agrees(
            "pipeline.identifier",
            "pipeline_id",
            Some(&self.pipeline_id),
        )
    }
}

fn tags_in(yaml: Option<&str>) -> Result<Document> {
    let Tags(stated) = Definition::read(yaml, ROOT)?.tags()?;
    Ok((stated.into_iter().map(|(key, value)| (key, value.into()))).collect())
}

fn with_tags(yaml: &str, tags: &Document) -> Result<String> {
    let change = Document::from_iter([("tags".to_owned(), tags.clone().into())]);
    edited_yaml(yaml, ROOT, &change)
}

/// Harness refuses a request that has tags unless its YAML has just the same ones.
fn share_tags(body: &mut Document) -> Result<()> {
    let sent = body.at("tags").and_then(Json::as_object);
    let (Some(sent), Some(yaml)) = (sent.filter(|it| !it.is_empty()), body.text_at("yaml")) else {
        return Ok(());
    };
    let stated = tags_in(Some(yaml))?;
    let all: Document = stated.clone().into_iter().chain(sent.clone()).collect();
    if all != stated {
        let yaml = with_tags(yaml, &all)?;
        body.put("yaml", yaml);
    }
    body.put("tags", all);
    Ok(())
}

/// The API lists only the tags that a request gave, so the YAML may have more. A change of the
/// default tags must not take those out of it.
fn keep_tags_of_yaml(held: &Document, body: &mut Document) -> Result<()> {
    let [listed, mut sent] = [held, body].map(|object| {
        let tags = object.at("tags").and_then(Json::as_object);
        tags.cloned().unwrap_or_default()
    });
    if body.at("yaml").is_some() || listed == sent {
        return Ok(());
    }
    let stated = tags_in(held.text_at("yaml"))?.into_iter();
    sent.extend(stated.filter(|(key, _)| !listed.contains_key(key)));
    body.put("tags", sent);
    Ok(())
}

impl Routes for InputSet {
    const IMPORT: &[&str] = &[
        "{org_id}/{project_id}/{pipeline_id}/{identifier}",
        "{org_id}/{project_id}/{pipeline_id}/{identifier}/{git_details.branch_name...}",
    ];
    const CREATE_RETURNS_OBJECT: bool = true;
    const CREATED_AT: Option<&str> = Some("created");
    const LIST: Option<Listing> = Some(Listing {
        by: &["org_id", "project_id", "pipeline_id"],
        items: Items::Whole,
    });

    fn scope(&self) -> Scope {
        self.header.place.scope()
    }

    fn storage(&self) -> &impl GitArguments {
        &self.storage
    }

    async fn get(&self, api: &Client) -> Result<Option<Document>> {
        let listed = api
            .list_input_sets()
            .pipeline(&self.pipeline_id)
            .into_future();
        let Some(identifier) = self.header.identify(listed).await? else {
            return Ok(None);
        };
        let reply = api
            .get_input_set()
            .identifier(&identifier)
            .pipeline(&self.pipeline_id);
        let found = reply.await.found()?;
        Ok(found.map(|found| v1::with_storage(found, YAML)))
    }

    async fn list(&self, api: &Client) -> Result<Vec<Document>> {
        let listed = api.list_input_sets().pipeline(&self.pipeline_id).await?;
        let listed = listed.into_iter().map(|item| v1::with_storage(item, YAML));
        Ok(placed_in(&self.scope(), listed.collect()))
    }

    /// Gives our own YAML for one to which [`share_tags`] has added. A change of those tags shows
    /// in `tags` and `tags_all`.
    fn normalize(&self, mut object: Document) -> Document {
        let is_ours_with_tags = |ours: &str| {
            let listed = object.at("tags").and_then(Json::as_object)?;
            let mut sent = Document::from_iter([
                ("yaml".to_owned(), ours.into()),
                ("tags".to_owned(), listed.clone().into()),
            ]);
            share_tags(&mut sent).ok()?;
            let [sent, held] =
                [&sent, &object].map(|it| Definition::read(it.text_at("yaml"), ROOT));
            Some(sent.ok()?.is_same_as(&held.ok()?))
        };
        if let Some(ours) = self.yaml.as_deref()
            && object.text_at("yaml") != Some(ours)
            && is_ours_with_tags(ours) == Some(true)
        {
            object.put("yaml", ours);
        }
        object
    }

    async fn post(&self, api: &Client, mut body: Document) -> Result<Document> {
        share_tags(&mut body)?;
        let body = v1::creation(body, YAML, api.git())?;
        let reply = api
            .create_input_set()
            .pipeline(&self.pipeline_id)
            .body(&body);
        Ok(v1::with_storage(reply.await?, YAML))
    }

    async fn import(&self, api: &Client, _: Document) -> Result<Document> {
        let naming = self.storage.import.input_set_import_request.as_ref();
        let name = naming.and_then(|naming| naming.input_set_name.as_ref());
        let description = naming.and_then(|naming| naming.input_set_description.as_ref());
        let body = v1::object(json!({
            "git_import_info": self.storage.source(),
            "input_set_import_request": {
                "input_set_name": name.unwrap_or(&self.header.name),
                "input_set_description": description.or(self.description.as_ref()),
            },
        }));
        let reply = api
            .import_input_set()
            .identifier(&self.header.identifier)
            .pipeline(&self.pipeline_id)
            .body(&body);
        Ok(reply.await?)
    }

    fn carry_yaml(&self, held: &Document, body: &mut Document) -> Result<()> {
        if self.tags.0.is_empty() {
            keep_tags_of_yaml(held, body)?;
        }
        carry_yaml(ROOT, held, body, &["name", "description", "tags"])?;
        share_tags(body)
    }

    async fn put(&self, api: &Client, body: &Document) -> Result<()> {
        let details = json!({
            "parent_entity_connector_ref": api.git().parent_connector_ref,
            "parent_entity_repo_name": api.git().parent_repo_name,
            "isHarnessCodeRepo": self.storage.is_in_harness_code(),
        });
        let body = v1::edit(body, YAML, api.git(), details)?;
        let reply = api
            .update_input_set()
            .identifier(&self.header.identifier)
            .pipeline(&self.pipeline_id)
            .body(&body);
        Ok(reply.await.map(drop)?)
    }

    async fn relocate(&self, api: &Client) -> Result<()> {
        let reply = api
            .update_input_set_git_location()
            .identifier(&self.header.identifier)
            .pipeline_identifier(&self.pipeline_id);
        Ok(reply.await?)
    }

    async fn move_to_git(&self, api: &Client) -> Result<()> {
        let identifier = &*self.header.identifier;
        let names =
            json!({"pipeline_identifier": self.pipeline_id, "input_set_identifier": identifier});
        let body = v1::move_to_git(names, api.git());
        Ok(api
            .move_input_set()
            .identifier(identifier)
            .body(&body)
            .await?)
    }

    async fn delete(&self, api: &Client) -> Result<()> {
        let reply = api
            .delete_input_set()
            .identifier(&self.header.identifier)
            .pipeline(&self.pipeline_id);
        Ok(reply.await?)
    }
}
