use harness_platform_api::{self as client, Address, Api, Git, Operations, operations};
use provider_core::{Document, DocumentExt, Error, Items, Listing, Resource, Result, yaml};

use super::storage::WithoutImport;
use super::v1;
use crate::common::{Definition, Entity, InProject, listed_by, wrapped};
use crate::git::{GitArguments, GitAware, GitStored, is_remote, location_of};
use crate::to;

/// An overlay input set combines input sets of one pipeline, and can be used wherever one of them
/// can. It must be stored as its pipeline is: both in Harness, or both in Git.
#[derive(Resource)]
#[tf(name = "harness_overlay_input_set", calls = GitAware::<Self>, data_source)]
#[tf(check(Self::check, needs(input_set_references)))]
pub struct OverlayInputSet {
    #[tf(flatten)]
    entity: Entity<InProject>,
    /// The pipeline that it is for.
    #[tf(key, at = "pipelineIdentifier", refers_to = to::PIPELINE)]
    pipeline_id: String,
    /// The identifiers of the input sets, none of which may be an overlay. Where several give a
    /// value for one input, the last wins.
    #[tf(required, refers_to = to::INPUT_SET)]
    input_set_references: Vec<String>,
    #[tf(flatten)]
    storage: WithoutImport,
}

const ROOT: &str = "overlayInputSet";
const YAML: &str = "overlayInputSetYaml";

impl OverlayInputSet {
    fn check(&self) -> Result<()> {
        if self.input_set_references.is_empty() {
            let error = Error::new("An overlay needs at least one input set.");
            return Err(error.at("input_set_references"));
        }
        Ok(())
    }

    /// Harness refuses to read an overlay in Git once one of its input sets is gone, and so no
    /// apply could mend it. The list still has its names, and Harness's proposal for a repair has
    /// its commit and, if any reference is left, its YAML.
    async fn get_unvalidated(&self, api: &Api) -> Result<Option<Document>> {
        let identifier: &str = &self.entity.identifier;
        let mut listed = api.list(None).await?.into_iter();
        let Some(mut overlay) = listed.find(|it| it.text_at("identifier") == Some(identifier))
        else {
            return Ok(None);
        };
        let repair = api.get_input_set_repair().identifier(identifier);
        let mut repair = repair.pipeline(&self.pipeline_id).await?;
        overlay.put(YAML, repair.take("oldYAML"));
        overlay.put("gitDetails", repair.take("gitDetails"));
        Ok(Some(overlay))
    }
}

impl GitStored for OverlayInputSet {
    const OPERATIONS: Operations = Operations {
        relocate: operations::INPUT_SET.relocate,
        r#move: operations::INPUT_SET.r#move,
        ..operations::OVERLAY_INPUT_SET
    };
    const IMPORT: &[&str] = &[
        "{org_id}/{project_id}/{pipeline_id}/{identifier}",
        "{org_id}/{project_id}/{pipeline_id}/{identifier}/{git_details.branch_name...}",
    ];
    const LIST: Option<Listing> =
        listed_by(&["org_id", "project_id", "pipeline_id"], Items::Summaries);
    const CREATED_AT: Option<&str> = None;

    fn address(&self) -> Address {
        self.entity.address().pipeline(&self.pipeline_id)
    }

    fn storage(&self) -> &impl GitArguments {
        &self.storage
    }

    async fn get(&self, api: &Api) -> Result<Option<Document>> {
        let found = match api.get().await {
            Err(error) if has_bad_references(&error) => {
                let overlay = self.get_unvalidated(api).await.ok().flatten();
                Some(overlay.ok_or_else(|| explained(error))?)
            }
            found => found?,
        };
        let Some(mut overlay) = found.map(with_usual_git_details) else {
            return Ok(None);
        };
        // The route answers for any input set, and an update would make an overlay of it.
        let plain = Definition::read(overlay.text_at(YAML), "inputSet")?;
        if plain.at("pipeline").is_some() {
            let error = Error::new("It is an input set, and not an overlay.");
            return Err(error.with_hint("Use `harness_input_set` for it."));
        }
        if is_remote(&location_of(&overlay)?) {
            follow_the_file(&mut overlay)?;
        }
        Ok(Some(overlay))
    }

    async fn create(&self, api: &Api, body: Document) -> Result<Document> {
        // The account's default may be Git.
        let inline = Git {
            store_type: Some("INLINE".to_owned()),
            ..Git::default()
        };
        let api = api.in_git(
            Some(api.git())
                .filter(|git| is_remote(git))
                .unwrap_or(&inline),
        );
        let created = api.create(as_yaml(body)).await.map_err(explained)?;
        Ok(with_usual_git_details(created))
    }

    /// The arguments say all that its YAML can.
    fn preserve_yaml(&self, _: &Document, _: &mut Document) -> Result<()> {
        Ok(())
    }

    async fn update(&self, api: &Api, body: Document) -> Result<()> {
        api.update(as_yaml(body)).await.map(drop).map_err(explained)
    }

    async fn move_to_git(&self, api: &Api) -> Result<()> {
        Ok(api.move_to_git(v1::move_to_git(api.git())?).await?)
    }
}

fn as_yaml(body: Document) -> Document {
    let definition = wrapped(ROOT, body).into();
    wrapped("yaml", yaml::print(&definition, yaml::Charset::Unicode))
}

fn with_usual_git_details(mut overlay: Document) -> Document {
    let details = overlay.take("gitDetails");
    overlay.put("entityGitDetails", details);
    overlay
}

/// A commit made straight to Git changes the YAML of the reply, and not its other properties.
fn follow_the_file(overlay: &mut Document) -> Result<()> {
    let Some(text) = overlay.text_at(YAML) else {
        return Ok(());
    };
    let file = yaml::read(text)?.to_json()?;
    if let Some(stated) = file.get(ROOT) {
        for key in ["name", "description", "tags", "inputSetReferences"] {
            overlay.put(key, stated.get(key).cloned());
        }
    }
    Ok(())
}

fn has_bad_references(error: &client::Error) -> bool {
    error.message.contains("Overlay Input Set are invalid")
}

/// Harness's message does not say what is invalid.
fn explained(error: client::Error) -> Error {
    if !has_bad_references(&error) {
        return error.into();
    }
    let hint = "Each must be an input set of this pipeline that is up to date, and not an overlay.";
    (Error::from(error).at("input_set_references")).with_hint(hint)
}
