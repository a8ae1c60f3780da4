use serde_json::json;

use super::header::{Header, omitted};
use super::storage::{Import, NoExtras, Source, Storage};
use super::v1;
use crate::common::*;
use crate::git::{Client, GitArguments, GitAware, Routes};

/// A pipeline builds or deploys software in stages. Adding `git_details` to one that Harness stores
/// moves it to Git. Destroying it deletes its input sets and triggers, and leaves its file in Git.
#[derive(Resource)]
#[tf(name = "harness_pipeline", calls = GitAware::<Self>, data_source(identifier))]
#[tf(check = Self::check, rename_all = "snake_case")]
pub struct Pipeline {
    #[tf(flatten)]
    header: Header<InProject>,
    /// What it is for. If `yaml` has a description too, they must be the same.
    #[tf(derived = Self::omitted_description, follows(yaml))]
    description: Option<String>,
    /// Tags, each `key:value` or `key`. If you give any, `yaml` must have the same ones.
    #[tf(no_default_tags, derived = Self::omitted_tags, follows(yaml))]
    tags: Tags,
    /// Its definition. Leave it out to import the pipeline from Git, and to edit it there.
    #[tf(server_default, volatile)]
    yaml: Option<Yaml>,
    /// Asks for `template_applied_pipeline_yaml`.
    #[tf(local, lookup)]
    template_applied: Option<bool>,
    /// The definition with its templates filled in. Harness sets it, if `template_applied` is on.
    #[tf(set_by_server, follows(yaml, name, description, tags))]
    template_applied_pipeline_yaml: Option<String>,
    #[tf(flatten)]
    storage: Storage<FromGit>,
}

#[derive(Block)]
struct FromGit {
    /// The file that `import_from_git` imports.
    #[tf(suppress_diff, unread, unsent)]
    git_import_info: Option<Source>,
    /// How the imported pipeline is described.
    #[tf(suppress_diff, unread, unsent)]
    pipeline_import_request: Option<Naming>,
}

#[derive(Block)]
struct Naming {
    /// Its name. The default is `name`.
    pipeline_name: Option<String>,
    /// What it is for. The default is `description`.
    pipeline_description: Option<String>,
}

impl Import for FromGit {
    type Extras = NoExtras;

    fn source(&self) -> Option<&Source> {
        self.git_import_info.as_ref()
    }
}

const ROOT: &str = "pipeline";
const YAML: &str = "pipeline_yaml";

impl Pipeline {
    fn omitted_description(&self, prior: &Prior<'_>) -> Result<Option<Value>> {
        omitted(Note::Description, self.yaml.as_deref(), ROOT, prior)
    }

    fn omitted_tags(&self, prior: &Prior<'_>) -> Result<Option<Value>> {
        omitted(Note::Tags, self.yaml.as_deref(), ROOT, prior)
    }

    fn check(&self) -> Result<()> {
        let definition = Definition::read(self.yaml.as_deref(), ROOT)?;
        self.header.check(&definition)?;
        definition.agrees("name", "name", Some(&self.header.name))?;
        definition.agrees("description", "description", self.description.as_deref())?;
        definition.agrees_with_tags(&self.tags)
    }

    /// Of a pipeline that fails validation, Harness returns only the YAML and its place in Git.
    fn complete_invalid(&self, pipeline: &mut Document) {
        if pipeline.at("valid") == Some(&Json::Bool(false)) && pipeline.at("name").is_none() {
            let (name, tags) = (&self.header.name, &self.tags.0);
            let known = json!({"name": name, "description": self.description, "tags": tags});
            pipeline.extend(v1::object(known));
        }
    }
}

impl Routes for Pipeline {
    const IMPORT: &[&str] = &[
        "{org_id}/{project_id}/{identifier}",
        "{org_id}/{project_id}/{identifier}/{git_details.branch_name...}",
    ];
    const CREATED_AT: Option<&str> = Some("created");
    const LIST: Option<Listing> = Some(Listing {
        by: &["org_id", "project_id"],
        items: Items::Stamped(&["created", "updated"]),
    });

    fn scope(&self) -> Scope {
        self.header.place.scope()
    }

    fn storage(&self) -> &impl GitArguments {
        &self.storage
    }

    async fn get(&self, api: &Client) -> Result<Option<Document>> {
        let named = api.list_pipelines().name(&self.header.name);
        let Some(identifier) = self.header.identify(named.into_future()).await? else {
            return Ok(None);
        };
        let reply = api
            .get_pipeline()
            .identifier(&identifier)
            .template_applied(self.template_applied.filter(|on| *on));
        let Some(mut pipeline) = reply.await.found()? else {
            return Ok(None);
        };
        self.complete_invalid(&mut pipeline);
        pipeline.extend(v1::storage_of(&pipeline, YAML));
        // Only the list tells the connector, which an import or a look-up does not know.
        if self.header.name.is_empty() && pipeline.text_at("git_details.file_path").is_some() {
            let identifiers = vec![identifier.clone()];
            let listed = api.list_pipelines().pipeline_identifiers(&identifiers);
            let mut listed = listed.await?.into_iter();
            let own = listed.find(|item| item.text_at("identifier") == Some(&identifier));
            pipeline.put(
                "connectorRef",
                own.and_then(|mut own| own.take("connector_ref")),
            );
        }
        Ok(Some(pipeline))
    }

    async fn list(&self, api: &Client) -> Result<Vec<Document>> {
        let listed = api.list_pipelines().await?;
        let listed = listed.into_iter().map(|item| v1::with_storage(item, YAML));
        Ok(placed_in(&self.scope(), listed.collect()))
    }

    fn is_expanded(&self) -> bool {
        self.template_applied == Some(true)
    }

    async fn post(&self, api: &Client, body: Document) -> Result<Document> {
        let body = v1::creation(body, YAML, api.git())?;
        Ok(api.create_pipeline().body(&body).await?)
    }

    async fn import(&self, api: &Client, _: Document) -> Result<Document> {
        let naming = self.storage.import.pipeline_import_request.as_ref();
        let name = naming.and_then(|naming| naming.pipeline_name.as_ref());
        let description = naming.and_then(|naming| naming.pipeline_description.as_ref());
        let body = v1::object(json!({
            "git_import_info": self.storage.source(),
            "pipeline_import_request": {
                "pipeline_name": name.unwrap_or(&self.header.name),
                "pipeline_description": description.or(self.description.as_ref()),
            },
        }));
        Ok(api
            .import_pipeline()
            .identifier(&self.header.identifier)
            .body(&body)
            .await?)
    }

    fn carry_yaml(&self, held: &Document, body: &mut Document) -> Result<()> {
        carry_yaml(ROOT, held, body, &["name", "description", "tags"])
    }

    async fn put(&self, api: &Client, body: &Document) -> Result<()> {
        let details = json!({"is_harness_code_repo": self.storage.is_in_harness_code()});
        let body = v1::edit(body, YAML, api.git(), details)?;
        let reply = api
            .update_pipeline()
            .identifier(&self.header.identifier)
            .body(&body);
        Ok(reply.await.map(drop)?)
    }

    async fn relocate(&self, api: &Client) -> Result<()> {
        Ok(api
            .update_pipeline_git_location()
            .identifier(&self.header.identifier)
            .await?)
    }

    async fn move_to_git(&self, api: &Client) -> Result<()> {
        let identifier = &*self.header.identifier;
        let body = v1::move_to_git(json!({"pipeline_identifier": identifier}), api.git());
        Ok(api
            .move_pipeline()
            .identifier(identifier)
            .body(&body)
            .await?)
    }

    fn dependents(&self) -> Option<Dependents> {
        let (place, id) = (&self.header.place, &self.header.identifier);
        let searches = [
            place.children("harness_input_set", "pipeline_id", id),
            place.children("harness_triggers", "target_id", id),
        ];
        Some(Dependents::new("its input sets and triggers", searches))
    }

    async fn delete(&self, api: &Client) -> Result<()> {
        Ok(api
            .delete_pipeline()
            .identifier(&self.header.identifier)
            .await?)
    }
}
