//! The link from a workspace to its template, as a resource and as a block of the workspace.

use harness_platform_api::{Address, Api, Client, Found, Operations, Parse, operations};
use provider_core::{Block, Document, Items, Listing, Resource, Result};
use serde::{Deserialize, Serialize};

use super::Current;
use crate::common::{InProject, Scoped, listed_by};
use crate::rest::Rest;
use crate::to;

/// Makes a workspace follow a version of a workspace template. Leave `associated_template` out of
/// a workspace that is linked in this way.
#[derive(Resource)]
#[tf(name = "harness_iacm_workspace_template", rename_all = "snake_case")]
pub struct TemplateLink {
    #[tf(flatten)]
    place: InProject,
    /// The workspace, which can have one template.
    #[tf(key, refers_to = to::WORKSPACE)]
    workspace_id: String,
    /// The template that it follows.
    #[tf(key, refers_to = to::TEMPLATE)]
    template_id: String,
    /// The label of the template's version.
    #[tf(always)]
    version: String,
    /// When the link was made, in Unix time.
    #[tf(computed)]
    created_at: i64,
    /// When it last changed, in Unix time.
    #[tf(computed, volatile)]
    updated_at: i64,
}

#[derive(Deserialize)]
struct Key {
    workspace_id: String,
}

impl Rest for TemplateLink {
    const OPERATIONS: Operations = operations::WORKSPACE_TEMPLATE_LINK;
    const IMPORT: &[&str] = &["{org_id}/{project_id}/{template_id}/{workspace_id}"];
    const ID: &str = "{template_id}/{workspace_id}";
    const LIST: Option<Listing> = listed_by(&["org_id", "project_id", "template_id"], Items::Whole);

    fn address(&self) -> Address {
        let address = self.place.address().template(&self.template_id);
        address.identifier(&self.workspace_id)
    }

    async fn find(&self, api: &Api) -> Result<Option<Document>> {
        let is_same = |key: Key| key.workspace_id == self.workspace_id;
        let mut links = self.list(api, None).await?.into_iter();
        Ok(links.find(|link| link.parse().is_ok_and(is_same)))
    }

    async fn list(&self, api: &Api, _: Option<usize>) -> Result<Vec<Document>> {
        Ok(api.list(None).await.found()?.unwrap_or_default())
    }
}

#[derive(Block, PartialEq)]
#[tf(rename_all = "snake_case")]
pub struct AssociatedTemplate {
    /// The identifier of the template.
    #[tf(refers_to = to::TEMPLATE)]
    template_id: String,
    /// The label of its version.
    version: Option<String>,
}

#[derive(Serialize)]
struct Link<'a> {
    template_id: &'a str,
    workspace_id: &'a str,
    version: &'a str,
}

/// Takes a workspace from whatever link Harness has to the one that is `planned`.
pub async fn relink(
    api: &Client,
    workspace: &str,
    planned: Option<&AssociatedTemplate>,
) -> Result<()> {
    let current: Current = api.get_workspace().identifier(workspace).parse().await?;
    let linked = current.associated_template.template_id.as_deref();
    let stays = linked == planned.map(|planned| &*planned.template_id);
    if let Some(template) = linked.filter(|_| !stays) {
        let call = api.delete_workspace_template_link().template(template);
        call.identifier(workspace).await?;
    }
    let Some(planned) = planned else {
        return Ok(());
    };
    let link = Link {
        template_id: &planned.template_id,
        workspace_id: workspace,
        version: planned.version.as_deref().unwrap_or_default(),
    };
    if stays {
        let call = api.update_workspace_template_link().identifier(workspace);
        call.template(link.template_id).body(&link).await?;
    } else {
        api.create_workspace_template_link().body(&link).await?;
    }
    Ok(())
}
