//! The link from a workspace to its template, as a resource and as a block of the workspace.

use super::*;

/// Makes a workspace follow a version of a workspace template. Leave `associated_template` out of
/// a workspace that is linked in this way.
#[derive(Resource)]
#[tf(name = "harness_iacm_workspace_template", rename_all = "snake_case")]
pub struct TemplateLink {
    #[tf(flatten)]
    place: InProject,
    /// The workspace, which can have one template.
    #[tf(key)]
    workspace_id: String,
    /// The template that it follows.
    #[tf(key)]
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

impl Lifecycle for TemplateLink {
    type Api = Platform;
    const IMPORT: &[&str] = &["{org_id}/{project_id}/{template_id}/{workspace_id}"];
    const ID: &str = "{template_id}/{workspace_id}";
    const LIST: Option<Listing> = Some(Listing {
        by: &["org_id", "project_id", "template_id"],
        items: Items::Whole,
    });

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        let mut links = self.list(api, None).await?.into_iter();
        Ok(links.find(|link| link.text_at("workspace_id") == Some(&self.workspace_id)))
    }

    async fn list(&self, api: &Platform, _: Option<usize>) -> Result<Vec<Document>> {
        let scope = self.place.scope();
        let links = api
            .at(&scope)
            .list_workspace_template_links()
            .template(&self.template_id)
            .await
            .found()?;
        Ok(placed(&scope, links.unwrap_or_default()))
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        Ok(api
            .at(&self.place.scope())
            .link_workspace_template()
            .body(&unscoped(body))
            .await?)
    }

    async fn update(&self, api: &Platform, _: Document, _: &Self) -> Result<Option<Document>> {
        let (api, body) = (
            api.at(&self.place.scope()),
            document([("version", self.version.as_str().into())]),
        );
        api.update_workspace_template_link()
            .template(&self.template_id)
            .identifier(&self.workspace_id)
            .body(&body)
            .await?;
        Ok(None)
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        let api = api.at(&self.place.scope());
        Ok(api
            .unlink_workspace_template()
            .template(&self.template_id)
            .identifier(&self.workspace_id)
            .await?)
    }
}

#[derive(Block, PartialEq)]
#[tf(rename_all = "snake_case")]
pub struct AssociatedTemplate {
    /// The identifier of the template.
    template_id: String,
    /// The label of its version.
    version: Option<String>,
}

/// Takes a workspace from whatever link Harness has to the one that is `wanted`.
pub async fn relink(
    api: &Client,
    workspace: &str,
    wanted: Option<&AssociatedTemplate>,
) -> Result<()> {
    let held = api.get_workspace().identifier(workspace).await?;
    let linked = held.text_at("associated_template.template_id");
    let stays = linked == wanted.map(|wanted| &*wanted.template_id);
    if let Some(template) = linked.filter(|_| !stays) {
        api.unlink_workspace_template()
            .template(template)
            .identifier(workspace)
            .await?;
    }
    let Some(AssociatedTemplate {
        template_id,
        version,
    }) = wanted
    else {
        return Ok(());
    };
    let mut body = document([("version", version.clone().unwrap_or_default().into())]);
    if stays {
        api.update_workspace_template_link()
            .template(template_id)
            .identifier(workspace)
            .body(&body)
            .await?;
    } else {
        body.put("template_id", template_id.as_str());
        body.put("workspace_id", workspace);
        api.link_workspace_template().body(&body).await?;
    }
    Ok(())
}
