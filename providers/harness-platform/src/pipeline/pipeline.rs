use harness_platform_api::{Address, Api, Operations, operations};
use provider_core::{
    Block, Dependents, Document, DocumentExt, Items, Json, Layout, Listing, Preflight, Prior,
    Resource, Result, Tags, Value, Yaml,
};
use serde::Serialize;

use super::header::{Header, omitted, tags_to_add};
use super::storage::{Import, NoExtras, Source, Storage};
use super::v1::{self, GitDetails};
use super::verdict;
use super::yaml_version::{is_v1_pipeline, stated_keys};
use crate::common::{
    Definition, IDENTIFIER, InProject, NAME, Note, ORG, PROJECT, Scoped, listed_by, preserve_yaml,
};
use crate::review;

use crate::git::{GitArguments, GitAware, GitStored, location_of};
use crate::to;

/// A pipeline builds or deploys software in stages. Adding `git_details` to one that Harness stores
/// moves it to Git. Destroying it deletes its input sets and triggers, and leaves its file in Git.
///
/// Its YAML may be of version 1, which is told by `version: 1`, or by a `pipeline.id` in place of
/// `pipeline.identifier`. Such YAML need not repeat the arguments. The account must have version 1
/// turned on.
#[derive(Resource)]
#[tf(name = "harness_pipeline", calls = GitAware::<Self>, data_source(identifier))]
#[tf(check(Self::check, needs()), check(Self::check_tags, needs(tags)))]
#[tf(on_send = Self::send_added_tags, rename_all = "snake_case")]
#[tf(preflight = Self::preflight)]
pub struct Pipeline {
    #[tf(flatten)]
    header: Header<InProject>,
    /// What it is for. If `yaml` has a description too, they must be the same.
    #[tf(derived = Self::omitted_description, follows(yaml))]
    description: Option<String>,
    /// Tags, each `key:value` or `key`. If you give any, `yaml` must have the same ones, unless it
    /// is of version 1 and has none.
    #[tf(no_default_tags, derived = Self::omitted_tags, follows(yaml))]
    tags: Tags,
    /// The provider's `default_tags`, if `default_tags_in_yaml` is on. Harness gets those whose
    /// key the YAML lacks.
    #[tf(computed, derived = Self::tags_to_add, follows(yaml), at = "tags")]
    #[tf(no_default_tags, resource_only)]
    added_tags: Tags,
    /// Its definition. Leave it out to import the pipeline from Git, and to edit it there.
    #[tf(server_default, volatile, mentions = to::in_yaml)]
    #[tf(layout = LAYOUT)]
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

#[derive(Block, Serialize)]
struct FromGit {
    /// The file that `import_from_git` imports.
    #[tf(suppress_diff, unread, unsent)]
    git_import_info: Option<Source>,
    /// How the imported pipeline is described.
    #[tf(suppress_diff, unread, unsent)]
    pipeline_import_request: Option<Naming>,
}

#[derive(Block, Clone, Default, Serialize)]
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

const LAYOUT: Layout = Layout {
    root: ROOT,
    names: &[IDENTIFIER, ORG, PROJECT, NAME],
    is_completed: |text| !is_v1_pipeline(Some(text)),
    added_tags: Some("added_tags"),
    review: review::pipeline,
};

impl Pipeline {
    fn omitted_description(&self, prior: &Prior<'_>) -> Result<Option<Value>> {
        omitted(Note::Description, self.yaml.as_deref(), ROOT, prior)
    }

    fn omitted_tags(&self, prior: &Prior<'_>) -> Result<Option<Value>> {
        let stated = Definition::read(self.yaml.as_deref(), ROOT)?.note(Note::Tags)?;
        // A request that has any tag must have all of the YAML's.
        if !prior.yaml_tags.is_zero() && !stated.is_null() {
            return Ok(Some(stated));
        }
        omitted(Note::Tags, self.yaml.as_deref(), ROOT, prior)
    }

    fn tags_to_add(&self, prior: &Prior<'_>) -> Result<Option<Value>> {
        tags_to_add(self.yaml.is_some(), prior)
    }

    /// Harness lists only the tags of the request.
    fn send_added_tags(&self, body: &mut Document) -> Result<()> {
        if !self.added_tags.0.is_empty() {
            body.put("tags", self.all_tags()?);
        }
        Ok(())
    }

    fn all_tags(&self) -> Result<Json> {
        let Tags(stated) = Definition::read(self.yaml.as_deref(), ROOT)?.tags()?;
        let mut all = self.added_tags.0.clone();
        all.extend(stated.into_iter().chain(self.tags.0.clone()));
        Ok(Json::from_iter(all))
    }

    fn check(&self) -> Result<()> {
        let definition = Definition::read(self.yaml.as_deref(), ROOT)?;
        if is_v1_pipeline(self.yaml.as_deref()) {
            definition.agrees("id", "identifier", Some(&self.header.identifier))?;
        }
        definition.agrees("description", "description", self.description.as_deref())
    }

    fn check_tags(&self) -> Result<()> {
        let definition = Definition::read(self.yaml.as_deref(), ROOT)?;
        match is_v1_pipeline(self.yaml.as_deref()) && definition.at("tags").is_none() {
            true => Ok(()),
            false => definition.agrees_with_tags(&self.tags),
        }
    }

    async fn preflight(&self, plan: &Preflight<'_>) -> Result<()> {
        verdict::check(plan, &self.header.place.scope()).await
    }

    /// Of a pipeline that fails validation, Harness returns only the YAML and its place in Git.
    fn complete_invalid(&self, pipeline: &mut Document) {
        if pipeline.at("valid") == Some(&Json::Bool(false)) && pipeline.at("name").is_none() {
            pipeline.put("name", self.header.name.as_str());
            pipeline.put("description", self.description.clone());
            let tags = self
                .added_tags
                .0
                .clone()
                .into_iter()
                .chain(self.tags.0.clone());
            pipeline.put("tags", Json::from_iter(tags));
        }
    }
}

fn with_version(mut body: Document) -> Document {
    if is_v1_pipeline(body.text_at("yaml")) {
        body.put("version", "1");
    }
    body
}

impl GitStored for Pipeline {
    const OPERATIONS: Operations = operations::PIPELINE;
    const IMPORT: &[&str] = &[
        "{org_id}/{project_id}/{identifier}",
        "{org_id}/{project_id}/{identifier}/{git_details.branch_name...}",
    ];
    const LIST: Option<Listing> = listed_by(
        &["org_id", "project_id"],
        Items::Stamped(&["created", "updated"]),
    );

    fn address(&self) -> Address {
        let is_applied = self.template_applied.filter(|on| *on);
        self.header.address().template_applied(is_applied)
    }

    fn storage(&self) -> &impl GitArguments {
        &self.storage
    }

    async fn get(&self, api: &Api) -> Result<Option<Document>> {
        let named = api.list_pipelines().name(&self.header.name);
        let Some(identifier) = self.header.identify(named).await? else {
            return Ok(None);
        };
        let Some(mut pipeline) = api.for_identifier(&identifier).get().await? else {
            return Ok(None);
        };
        self.complete_invalid(&mut pipeline);
        // Only the list tells the connector, which an import or a look-up does not know.
        if self.header.name.is_empty() && location_of(&pipeline)?.file_path.is_some() {
            let listed = api.list_pipelines().pipeline_identifiers([&identifier]);
            let mut listed = listed.await?.into_iter();
            let own = listed.find(|item| item.text_at("identifier") == Some(&identifier));
            pipeline.extend(own.and_then(|mut own| own.remove_entry("connector_ref")));
        }
        Ok(Some(v1::with_yaml_from(YAML, pipeline)))
    }

    fn is_expanded(&self) -> bool {
        self.template_applied == Some(true)
    }

    async fn create(&self, api: &Api, body: Document) -> Result<Document> {
        let body = v1::creation(with_version(body), YAML, api.git())?;
        Ok(api.create(body).await?)
    }

    async fn import(&self, api: &Api, _: Document) -> Result<Document> {
        let import = &self.storage.import;
        let mut naming = import.pipeline_import_request.clone().unwrap_or_default();
        naming.pipeline_name.get_or_insert(self.header.name.clone());
        naming.pipeline_description = naming.pipeline_description.or(self.description.clone());
        let body = FromGit {
            git_import_info: import.git_import_info.clone(),
            pipeline_import_request: Some(naming),
        };
        Ok(api.import(&body).await?)
    }

    /// Of version 1, an import stores only the name.
    async fn is_unfinished(&self, api: &Api) -> Result<bool> {
        if self.description.is_none() && self.tags.0.is_empty() {
            return Ok(false);
        }
        // The read that follows a create waits for the pipeline, and reports a failure.
        let imported = api.get().await.ok().flatten();
        Ok(imported.is_some_and(|it| is_v1_pipeline(it.text_at(YAML))))
    }

    fn preserve_yaml(&self, current: &Document, body: &mut Document) -> Result<()> {
        let mut keys = vec!["name", "description", "tags"];
        if is_v1_pipeline(current.text_at("yaml")) {
            keys = stated_keys(current, ROOT, &keys);
        }
        preserve_yaml(ROOT, current, body, &keys)
    }

    async fn update(&self, api: &Api, body: Document) -> Result<()> {
        let commit = GitDetails {
            is_harness_code_repo: self.storage.is_in_harness_code(),
            ..GitDetails::commit(api.git())
        };
        let body = v1::edit(with_version(body), YAML, api.git(), commit)?;
        Ok(api.update(body).await.map(drop)?)
    }

    async fn move_to_git(&self, api: &Api) -> Result<()> {
        Ok(api.move_to_git(v1::move_to_git(api.git())?).await?)
    }

    fn dependents(&self) -> Option<Dependents> {
        let (place, id) = (&self.header.place, &self.header.identifier);
        let searches = [
            place.children("harness_input_set", "pipeline_id", id),
            place.children("harness_overlay_input_set", "pipeline_id", id),
            place.children("harness_triggers", "target_id", id),
        ];
        Some(Dependents::new("its input sets and triggers", searches))
    }
}
