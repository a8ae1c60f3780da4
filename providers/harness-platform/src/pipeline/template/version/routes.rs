//! The calls that reach one version of a template.

use harness_platform_api::{self as client, ErrorKind, Git};
use serde_json::json;

use super::{ROOT, Version};
use crate::common::*;
use crate::git::{Client, GitArguments, Routes};
use crate::pipeline::v1;

const YAML: &str = "template_yaml";

impl Routes for Version {
    const IMPORT: &[&str] = &[
        "{identifier}/versions/{version}",
        "{org_id}/{identifier}/versions/{version}",
        "{org_id}/{project_id}/{identifier}/versions/{version}",
        "{identifier}/versions/{version}/{git_details.branch_name...}",
        "{org_id}/{identifier}/versions/{version}/{git_details.branch_name...}",
        "{org_id}/{project_id}/{identifier}/versions/{version}/{git_details.branch_name...}",
        "{identifier}",
        "{org_id}/{identifier}",
        "{org_id}/{project_id}/{identifier}",
    ];
    const CREATE_RETURNS_OBJECT: bool = true;
    /// A version can lose the stable flag and keep its time.
    const LIST: Option<Listing> = Some(Listing {
        by: &["org_id", "project_id"],
        items: Items::Stamped(&["template.updated", "template.stable_template"]),
    });

    fn scope(&self) -> Scope {
        self.header.place.scope()
    }

    fn storage(&self) -> &impl GitArguments {
        &self.storage
    }

    async fn get(&self, api: &Client) -> Result<Option<Document>> {
        let names = vec![self.header.name.clone()];
        let named = api.list_templates().names(&names).into_future();
        let Some(identifier) = self.header.identify(named).await? else {
            return Ok(None);
        };
        let branch = (self.found.branch_name.clone()).or_else(|| api.git().branch.clone());
        let may_fall_back = branch.is_none() && api.git().load_from_fallback_branch.is_some();
        let mut reply = self.read(api, &identifier, branch).await;
        // `/v1` cannot fall back to the branch that a template was made on, but the older API can.
        if may_fall_back && reply.as_ref().is_err_and(|e| e.kind == ErrorKind::Refused) {
            let version = Some(self.version.as_str()).filter(|version| !version.is_empty());
            let entity = api
                .get_template_entity()
                .identifier(&identifier)
                .version_label(version)
                .await;
            if let Some(branch) = entity
                .as_ref()
                .ok()
                .and_then(|e| e.text_at("gitDetails.branch"))
            {
                reply = self.read(api, &identifier, Some(branch.to_owned())).await;
            }
        }
        let Some(reply) = reply.found()? else {
            return Ok(None);
        };
        let template = unwrapped(ROOT, reply)?;
        Ok(Some(laid_out(template)))
    }

    async fn list(&self, api: &Client) -> Result<Vec<Document>> {
        let listed = api.list_templates().r#type("ALL").await?;
        Ok(placed_in(&self.scope(), listed)
            .into_iter()
            .map(laid_out)
            .collect())
    }

    async fn post(&self, api: &Client, body: Document) -> Result<Document> {
        let body = self.with_comments(v1::creation(body, YAML, api.git())?);
        Ok(laid_out(api.create_template().body(&body).await?))
    }

    async fn import(&self, api: &Client, _: Document) -> Result<Document> {
        let naming = self.storage.import.template_import_request.as_ref();
        let name = naming.and_then(|naming| naming.template_name.as_ref());
        let version = naming.and_then(|naming| naming.template_version.as_ref());
        let body = v1::object(json!({
            "git_import_details": self.storage.source(),
            "template_import_request": {
                "template_name": name.unwrap_or(&self.header.name),
                "template_version": version.unwrap_or(&self.version),
                "template_description": naming.and_then(|n| n.template_description.as_ref()),
            },
        }));
        Ok(api
            .import_template()
            .identifier(&self.header.identifier)
            .body(&body)
            .await?)
    }

    fn carry_yaml(&self, held: &Document, body: &mut Document) -> Result<()> {
        let held = v1::object(json!({"yaml": held.at("yaml"), "name": held.at("template.name")}));
        body.put("name", self.header.name.as_str());
        carry_yaml(ROOT, &held, body, &["name"])?;
        body.take("name");
        Ok(())
    }

    async fn put(&self, api: &Client, body: &Document) -> Result<()> {
        let git = api.git();
        let details = json!({
            "store_type": git.store_type,
            "connector_ref": git.connector_ref,
            "repo_name": git.repo_name,
            "file_path": git.file_path,
            "is_harness_code_repo": self.storage.is_in_harness_code(),
        });
        let body = self.with_comments(v1::edit(body, YAML, git, details)?);
        let reply = api
            .update_template()
            .identifier(&self.header.identifier)
            .version(&self.version)
            .body(&body);
        Ok(reply.await.map(drop)?)
    }

    async fn relocate(&self, api: &Client) -> Result<()> {
        let git = api.git();
        let body = v1::object(json!({
            "connectorRef": git.connector_ref,
            "repoName": git.repo_name,
            "filePath": git.file_path,
        }));
        let reply = api
            .update_template_git_location()
            .identifier(&self.header.identifier)
            .version(&self.version)
            .body(&body);
        Ok(reply.await?)
    }

    /// Harness's call for it takes no version, so it might move another one.
    async fn move_to_git(&self, _: &Client) -> Result<()> {
        let error = Error::new("A template that Harness stores cannot be moved to Git from here.");
        let hint = "Move it in Harness first, or make it anew with `-replace`.";
        Err(error.at("git_details").with_hint(hint))
    }

    async fn delete(&self, api: &Client) -> Result<()> {
        let (comments, force) = (self.comments.as_deref(), self.force.parameter());
        let reply = api
            .delete_template()
            .identifier(&self.header.identifier)
            .version(&self.version)
            .comments(comments)
            .force_delete(force);
        Ok(reply.await?)
    }
}

impl Version {
    async fn read(
        &self,
        api: &Client,
        identifier: &str,
        branch: Option<String>,
    ) -> Result<Document, client::Error> {
        let api = api.clone().in_git(&Git {
            branch,
            ..api.git().clone()
        });
        match self.version.as_str() {
            "" => api.get_stable_template().identifier(identifier).await,
            version => {
                api.get_template()
                    .identifier(identifier)
                    .version(version)
                    .await
            }
        }
    }

    fn with_comments(&self, mut body: Document) -> Document {
        body.extend(v1::object(json!({"comments": self.comments})));
        body
    }
}

/// The template, with its YAML and its place in Git beside it.
fn laid_out(template: Document) -> Document {
    let mut found = v1::storage_of(&template, "yaml");
    for (key, path) in [
        ("git.repoUrl", "git_details.repo_url"),
        ("git.fileUrl", "git_details.file_url"),
    ] {
        if let Some(address) = template.text_at(path) {
            found.put(key, address);
        }
    }
    found.put(ROOT, template);
    found
}
