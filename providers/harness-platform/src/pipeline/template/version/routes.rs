//! The calls that reach one version of a template.

use harness_platform_api::{
    self as client, Address, Api, Client, ErrorKind, Found, Git, Operations, operations,
};
use provider_core::{Document, DocumentExt, Error, Items, Json, Listing, Result};
use serde::{Deserialize, Serialize};

use super::{FromGit, ROOT, Version};
use crate::common::{Definition, listed_by, only, preserve_yaml};
use crate::pipeline::v1::{self, GitDetails};
use crate::pipeline::yaml_version::{is_v1_template, stated_keys};

use crate::git::{GitArguments, GitStored};

const YAML: &str = "template_yaml";

/// Where the body of an update has the default tags that were added before, if they have changed.
const EARLIER_TAGS: &str = "#earlier_tags";

/// What the older API says of a template.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct OlderTemplate {
    git_details: Branch,
}

#[derive(Deserialize)]
struct Branch {
    branch: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct File<'a> {
    connector_ref: Option<&'a str>,
    repo_name: Option<&'a str>,
    file_path: Option<&'a str>,
}

impl GitStored for Version {
    const OPERATIONS: Operations = operations::TEMPLATE;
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
    /// A version can lose the stable flag and keep its time.
    const LIST: Option<Listing> = listed_by(
        &["org_id", "project_id"],
        Items::Stamped(&["template.updated", "template.stable_template"]),
    );

    fn address(&self) -> Address {
        (self.header.address().version(&self.version))
            .comments(self.comments.as_ref())
            .force_delete(self.force.parameter())
    }

    fn storage(&self) -> &impl GitArguments {
        &self.storage
    }

    async fn get(&self, api: &Api) -> Result<Option<Document>> {
        let named = api.list_templates().names([&self.header.name]);
        let Some(identifier) = self.header.identify(named).await? else {
            return Ok(None);
        };
        let branch = (self.found.branch_name.clone()).or_else(|| api.git().branch.clone());
        let may_fall_back = branch.is_none() && api.git().load_from_fallback_branch.is_some();
        let mut reply = self.read(api, &identifier, branch).await;
        // `/v1` cannot fall back to the branch that a template was made on, but the older API can.
        if may_fall_back && reply.as_ref().is_err_and(|e| e.kind == ErrorKind::Refused) {
            let version = Some(&self.version).filter(|version| !version.is_empty());
            let older = api.get_template_entity().identifier(&identifier);
            if let Ok(OlderTemplate { git_details }) = older.version_label(version).parse().await {
                reply = self.read(api, &identifier, Some(git_details.branch)).await;
            }
        }
        Ok(reply.found()?.map(laid_out))
    }

    async fn list(&self, api: &Api, page: Option<usize>) -> Result<Vec<Document>> {
        let listed = api.only(page).list_templates().r#type("ALL").await?;
        Ok(listed.into_iter().map(laid_out).collect())
    }

    async fn create(&self, api: &Api, body: Document) -> Result<Document> {
        let body = v1::creation(self.with_names(body)?, YAML, api.git())?;
        Ok(laid_out(api.create(body).await?))
    }

    async fn import(&self, api: &Api, _: Document) -> Result<Document> {
        let import = &self.storage.import;
        let mut naming = import.template_import_request.clone().unwrap_or_default();
        naming.template_name.get_or_insert(self.header.name.clone());
        naming.template_version.get_or_insert(self.version.clone());
        let body = FromGit {
            git_import_details: import.git_import_details.clone(),
            template_import_request: Some(naming),
        };
        Ok(api.import(&body).await?)
    }

    fn preserve_yaml(&self, current: &Document, body: &mut Document) -> Result<()> {
        let template = current.get(ROOT).and_then(Json::as_object);
        let template = template.unwrap_or(current);
        let is_v1 = is_v1_template(template.text_at("yaml"));
        let keys = match is_v1 {
            true => stated_keys(template, ROOT, &["name"]),
            false => vec!["name"],
        };
        body.put("name", self.header.name.as_str());
        preserve_yaml(ROOT, template, body, &keys)?;
        // A new name need not change YAML of version 1, and must count as a change all the same.
        if !is_v1 || template.get("name") == body.get("name") {
            body.take("name");
        }
        // For `with_names`. As it is the same as in `current`, it counts as no change.
        body.put(ROOT, current.get(ROOT).cloned());
        Ok(())
    }

    async fn update(&self, api: &Api, body: Document) -> Result<()> {
        let commit = GitDetails {
            store_type: api.git().store_type.as_deref(),
            is_harness_code_repo: self.storage.is_in_harness_code(),
            ..GitDetails::commit_to_file(api.git())
        };
        let body = v1::edit(self.with_names(body)?, YAML, api.git(), commit)?;
        Ok(api.update(body).await.map(drop)?)
    }

    async fn relocate(&self, api: &Api) -> Result<()> {
        let file = File {
            connector_ref: api.git().connector_ref.as_deref(),
            repo_name: api.git().repo_name.as_deref(),
            file_path: api.git().file_path.as_deref(),
        };
        let relocate = api.relocate_template().identifier(&self.header.identifier);
        Ok(relocate.version(&self.version).body(&file).await?)
    }

    /// Harness's call for it takes no version, so it might move another one.
    async fn move_to_git(&self, _: &Api) -> Result<()> {
        let error = Error::new("A template that Harness stores cannot be moved to Git from here.");
        let hint = "Move it in Harness first, or make it anew with `-replace`.";
        Err(error.at("git_details").with_hint(hint))
    }
}

impl Version {
    /// YAML of version 1 does not show a change of the default tags, so the body must.
    pub fn note_earlier_tags(&self, prior: &Self, body: &mut Document) {
        if self.added_tags != prior.added_tags && is_v1_template(self.template_yaml.as_deref()) {
            body.put(
                EARLIER_TAGS,
                Json::from_iter(prior.added_tags.0.keys().cloned()),
            );
        }
    }

    /// For version 1, adds what Harness reads from older YAML by itself. A description or tags
    /// that were given in Harness, and never in the YAML, stay.
    fn with_names(&self, mut body: Document) -> Result<Document> {
        let mut current = body.take_object(ROOT).unwrap_or_default();
        if !is_v1_template(body.text_at("yaml")) {
            body.take("name");
            return Ok(body);
        }
        let definition = Definition::read(body.text_at("yaml"), ROOT)?;
        body.put("yaml_version", "1");
        body.put("identifier", self.header.identifier.to_string());
        body.put("name", self.header.name.as_str());
        body.put("label", self.version.as_str());
        body.put("description", definition.text("description"));
        body.put("tags", Json::from_iter(definition.tags()?.0));
        let earlier = Definition::read(current.text_at("yaml"), ROOT).ok();
        for key in ["description", "tags"] {
            let is_in = |yaml: &Definition| yaml.at(key).is_some();
            if !is_in(&definition) && !earlier.as_ref().is_some_and(is_in) {
                body.extend(current.remove_entry(key));
            }
        }
        let earlier_tags = body.take(EARLIER_TAGS).unwrap_or_default();
        if let Some(Json::Object(tags)) = body.get_mut("tags") {
            let stated = definition.tags()?.0;
            let was_added = |key: &str| {
                earlier_tags
                    .as_array()
                    .is_some_and(|it| it.contains(&key.into()))
            };
            tags.retain(|key, _| stated.contains_key(key) || !was_added(key));
            let added = (self.added_tags.0.iter()).filter(|(key, _)| !stated.contains_key(*key));
            tags.extend(added.map(|(key, value)| (key.clone(), value.as_str().into())));
        }
        Ok(body)
    }

    async fn read(
        &self,
        api: &Client,
        identifier: &str,
        branch: Option<String>,
    ) -> Result<Document, client::Error> {
        let git = api.git().clone();
        let api = api.in_git(&Git { branch, ..git });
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
}

/// The template under its key, with its YAML and its place in Git beside it.
fn laid_out(template: Document) -> Document {
    let beside = ["yaml", "store_type", "connector_ref", "git_details"];
    let mut found = only(&beside, template.clone());
    found.insert(ROOT.to_owned(), template.into());
    found
}
