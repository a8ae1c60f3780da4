use harness_platform_api::{Address, Api, Git, Operations, operations};
use provider_core::{
    Block, Document, DocumentExt, Items, Json, Layout, Listing, Name, Prior, Resource, Result,
    Tags, Value, Yaml,
};
use serde::Serialize;

use super::header::{Header, omitted};
use super::storage::{Extras, Import, Source, Storage};
use super::v1::{self, GitDetails};
use crate::common::{
    Definition, IDENTIFIER, InProject, NAME, Note, ORG, PROJECT, edited_yaml, listed_by,
    preserve_yaml,
};
use crate::review;

use crate::git::{GitArguments, GitAware, GitStored};
use crate::to;

/// An input set holds values for the runtime inputs of one pipeline. It must be stored as its
/// pipeline is: both in Harness, or both in Git.
#[derive(Resource)]
#[tf(name = "harness_input_set", calls = GitAware::<Self>, data_source(identifier))]
#[tf(check(Self::check, needs()), check(Self::check_tags, needs(tags)))]
pub struct InputSet {
    #[tf(flatten)]
    header: Header<InProject>,
    /// The pipeline that it is for.
    #[tf(key, unsent, unread, refers_to = to::PIPELINE)]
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
    #[tf(server_default, volatile, mentions = to::in_yaml)]
    #[tf(layout = LAYOUT)]
    yaml: Option<Yaml>,
    #[tf(flatten)]
    storage: Storage<FromGit>,
}

#[derive(Block, Serialize)]
struct FromGit {
    /// The file that `import_from_git` imports.
    #[tf(suppress_diff, unread, unsent)]
    git_import_info: Option<Source>,
    /// How the imported input set is described.
    #[tf(suppress_diff, unread, unsent)]
    input_set_import_request: Option<Naming>,
}

#[derive(Block, Clone, Default, Serialize)]
struct Naming {
    /// Its name. The default is `name`.
    input_set_name: Option<String>,
    /// What it is for. The default is `description`.
    input_set_description: Option<String>,
}

#[derive(Block)]
struct PipelineFile {
    /// The Git connector of the pipeline.
    #[tf(server_default, local, refers_to = to::CONNECTOR)]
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

const LAYOUT: Layout = Layout {
    names: &[
        IDENTIFIER,
        ORG,
        PROJECT,
        NAME.unchecked(),
        Name::new("pipeline.identifier", "pipeline_id"),
    ],
    review: |document, _| review::root(document, ROOT),
    ..Layout::new(ROOT)
};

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
        definition.agrees("description", "description", self.description.as_deref())
    }

    fn check_tags(&self) -> Result<()> {
        let definition = Definition::read(self.yaml.as_deref(), ROOT)?;
        let Tags(stated) = definition.tags()?;
        if (stated.iter()).any(|(key, value)| self.tags.0.get(key) != Some(value)) {
            definition.agrees_with_tags(&self.tags)?;
        }
        Ok(())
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
fn keep_tags_of_yaml(current: &Document, body: &mut Document) -> Result<()> {
    let [listed, mut sent] = [current, body].map(|object| {
        let tags = object.at("tags").and_then(Json::as_object);
        tags.cloned().unwrap_or_default()
    });
    if body.at("yaml").is_some() || listed == sent {
        return Ok(());
    }
    let stated = tags_in(current.text_at("yaml"))?.into_iter();
    sent.extend(stated.filter(|(key, _)| !listed.contains_key(key)));
    body.put("tags", sent);
    Ok(())
}

impl GitStored for InputSet {
    const OPERATIONS: Operations = operations::INPUT_SET;
    const IMPORT: &[&str] = &[
        "{org_id}/{project_id}/{pipeline_id}/{identifier}",
        "{org_id}/{project_id}/{pipeline_id}/{identifier}/{git_details.branch_name...}",
    ];
    const LIST: Option<Listing> = listed_by(&["org_id", "project_id", "pipeline_id"], Items::Whole);

    fn address(&self) -> Address {
        self.header.address().pipeline(&self.pipeline_id)
    }

    fn storage(&self) -> &impl GitArguments {
        &self.storage
    }

    async fn get(&self, api: &Api) -> Result<Option<Document>> {
        let Some(identifier) = self.header.identify(api.list(None)).await? else {
            return Ok(None);
        };
        let found = api.for_identifier(&identifier).get().await?;
        Ok(found.map(|found| v1::with_yaml_from(YAML, found)))
    }

    async fn list(&self, api: &Api, page: Option<usize>) -> Result<Vec<Document>> {
        let listed = api.list(page).await?.into_iter();
        Ok(listed.map(|it| v1::with_yaml_from(YAML, it)).collect())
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
            let current = LAYOUT.without_names(ours, object.text_at("yaml")?, |_, _| true);
            let [sent, current] =
                [sent.text_at("yaml"), Some(&current)].map(|it| Definition::read(it, ROOT));
            Some(sent.ok()?.is_same_as(&current.ok()?))
        };
        if let Some(ours) = self.yaml.as_deref()
            && object.text_at("yaml") != Some(ours)
            && is_ours_with_tags(ours) == Some(true)
        {
            object.put("yaml", ours);
        }
        object
    }

    async fn create(&self, api: &Api, mut body: Document) -> Result<Document> {
        share_tags(&mut body)?;
        let created = api.create(v1::creation(body, YAML, api.git())?).await?;
        Ok(v1::with_yaml_from(YAML, created))
    }

    async fn import(&self, api: &Api, _: Document) -> Result<Document> {
        let import = &self.storage.import;
        let mut naming = import.input_set_import_request.clone().unwrap_or_default();
        naming
            .input_set_name
            .get_or_insert(self.header.name.clone());
        naming.input_set_description = naming.input_set_description.or(self.description.clone());
        let body = FromGit {
            git_import_info: import.git_import_info.clone(),
            input_set_import_request: Some(naming),
        };
        Ok(api.import(&body).await?)
    }

    fn preserve_yaml(&self, current: &Document, body: &mut Document) -> Result<()> {
        if self.tags.0.is_empty() {
            keep_tags_of_yaml(current, body)?;
        }
        preserve_yaml(ROOT, current, body, &["name", "description", "tags"])?;
        share_tags(body)
    }

    async fn update(&self, api: &Api, body: Document) -> Result<()> {
        let git = api.git();
        let commit = GitDetails {
            parent_entity_connector_ref: git.parent_connector_ref.as_deref(),
            parent_entity_repo_name: git.parent_repo_name.as_deref(),
            is_in_harness_code: self.storage.is_in_harness_code(),
            ..GitDetails::commit(git)
        };
        let body = v1::edit(body, YAML, git, commit)?;
        Ok(api.update(body).await.map(drop)?)
    }

    async fn move_to_git(&self, api: &Api) -> Result<()> {
        Ok(api.move_to_git(v1::move_to_git(api.git())?).await?)
    }
}
