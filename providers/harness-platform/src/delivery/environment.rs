use harness_platform_api::{Address, Api, Client, Found, Git, Operations, operations};
use provider_core::{
    Choice, Dependents, Document, DocumentExt, Error, Json, Layout, Prior, Resource, Result, Tags,
    Value,
};
use serde::Deserialize;

use super::header::{Defined, Header};
use crate::common::{
    Definition, IDENTIFIER, NAME, ORG, PROJECT, Scoped, edited_yaml, preserve_yaml,
};
use crate::review;

use crate::git::{GitArguments, GitAware, GitStored, ImportInDetails};

/// An environment is a stage that services are deployed to, such as QA or production. Destroying
/// it deletes its infrastructures, overrides and links to clusters.
#[derive(Resource)]
#[tf(name = "harness_environment", calls = GitAware::<Self>, data_source, check(Self::check, needs(r#type, yaml, "git_details.import_from_git")))]
pub struct Environment {
    #[tf(flatten)]
    header: Header<Environment>,
    /// Whether it serves real users. The default is the type in `yaml`.
    #[tf(derived = Self::type_in_yaml, follows(yaml))]
    r#type: Option<EnvironmentType>,
    /// Tags, each `key:value` or `key`. The default is those in `yaml`.
    #[tf(derived = Self::tags_in_yaml, follows(yaml, git_details))]
    tags: Tags,
    /// The colour of its label in Harness, such as `#0063F7`.
    #[tf(server_default)]
    color: Option<String>,
}

#[derive(Choice)]
enum EnvironmentType {
    PreProduction,
    Production,
}

const KEY: &str = "environment";

impl Defined for Environment {
    type Storage = ImportInDetails;
    const LAYOUT: Layout = Layout {
        names: &[IDENTIFIER, NAME, ORG, PROJECT],
        review: |document, _| review::entity(document, KEY),
        ..Layout::new(KEY)
    };
}

impl Environment {
    fn check(&self) -> Result<()> {
        let definition = self.header.definition()?;
        let given = self.r#type.as_ref().map(ToString::to_string);
        if given.is_none() && definition.text("type").is_none() && !self.storage().imports() {
            return Err(Error::new("Give `type`, as an argument or in `yaml`."));
        }
        definition.agrees("type", "type", given.as_deref())
    }

    fn type_in_yaml(&self, _: &Prior<'_>) -> Result<Option<String>> {
        Ok(self.header.definition()?.text("type"))
    }

    fn tags_in_yaml(&self, prior: &Prior<'_>) -> Result<Option<Value>> {
        self.header.tags_in_yaml(prior)
    }

    /// Harness replaces an environment's global override with the variables and overrides in its
    /// YAML. Those of a definition that is only carried may be older, so they are left out.
    async fn sparing_global_override(&self, api: &Client, mut body: Document) -> Result<Document> {
        let Some(carried) = body.text_at("yaml").filter(|_| self.header.yaml.is_none()) else {
            return Ok(body);
        };
        let definition = Definition::read(Some(carried), KEY)?;
        let parts = ["variables", "overrides"].into_iter();
        let parts = parts.filter(|part| definition.at(part).is_some());
        let removals: Document = parts.map(|part| (part.to_owned(), Json::Null)).collect();
        if !removals.is_empty()
            && self.has_global_override(api).await?
            && !are_overrides_v2_off(api).await
        {
            body.put("yaml", edited_yaml(carried, KEY, &removals)?);
        }
        Ok(body)
    }

    async fn has_global_override(&self, api: &Client) -> Result<bool> {
        let prefix = api.scope().by_level(["account_", "org_", ""]);
        // The override has its own place in Git, if any.
        let api = api.in_git(&Git {
            load_from_fallback_branch: Some(true),
            ..Git::default()
        });
        let identifier = format!("{prefix}{}", self.header.identifier()?);
        let reply = api.get_service_override().identifier(&identifier).await;
        Ok(reply.found()?.is_some())
    }
}

#[derive(Deserialize)]
struct Setting {
    identifier: Option<String>,
    value: Option<String>,
}

/// Then the definition's own variables are the ones that count, and the override is left alone.
/// A key need not be allowed to read the setting.
async fn are_overrides_v2_off(api: &Client) -> bool {
    let settings = api.list_settings().category("CD").parse::<Vec<Setting>>();
    settings.await.unwrap_or_default().iter().any(|it| {
        (it.identifier.as_deref(), it.value.as_deref())
            == (Some("service_override_v2"), Some("false"))
    })
}

impl GitStored for Environment {
    const OPERATIONS: Operations = operations::ENVIRONMENT;

    fn address(&self) -> Address {
        self.header.address()
    }

    fn storage(&self) -> &impl GitArguments {
        &self.header.storage
    }

    /// A `yaml` that was never given stays out of the state, or the Go provider would erase it.
    fn normalize(&self, mut environment: Document) -> Document {
        if self.header.yaml.is_none() && !self.header.is_address_only() {
            environment.take("yaml");
        }
        environment
    }

    fn preserve_yaml(&self, current: &Document, body: &mut Document) -> Result<()> {
        preserve_yaml(KEY, current, body, &["name", "description", "tags", "type"])
    }

    async fn update(&self, api: &Api, body: Document) -> Result<()> {
        let body = self.sparing_global_override(api, body).await?;
        Ok(api.update(body).await.map(drop)?)
    }

    fn dependents(&self) -> Option<Dependents> {
        let (place, id) = (&self.header.place, self.header.identifier().ok()?);
        let types = ["harness_infrastructure", "harness_overrides"];
        let searches = types.map(|type_name| place.children(type_name, "env_id", id));
        Some(Dependents::new(
            "its infrastructures, overrides and links to clusters",
            searches,
        ))
    }
}
