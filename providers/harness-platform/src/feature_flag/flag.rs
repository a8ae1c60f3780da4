use harness_platform_api::{Address, Api, Found, Operations, operations};
use provider_core::{
    Block, Codec, Document, DocumentExt, Error, Json, Resource, Result, Unordered, codec,
};

use super::environment::Environment;
use crate::common::{InProject, Scoped, without};
use crate::rest::Rest;

/// A feature flag lets an application choose between variations while it runs.
///
/// Only the environments that have a block here are read and changed, and an import has none.
#[derive(Resource)]
#[tf(name = "harness_feature_flag")]
pub struct Flag {
    /// The id by which SDKs ask for it.
    #[tf(key)]
    identifier: String,
    /// The name shown in Harness.
    name: String,
    /// What it is for.
    #[tf(always)]
    description: Option<String>,
    #[tf(flatten)]
    place: InProject,
    /// The type of its values: `boolean`, `int`, `string` or `json`.
    #[tf(replace)]
    kind: String,
    /// Who answers for it. Harness may keep the owner that it was made with.
    #[tf(server_default, with = OWNERS)]
    owner: Option<String>,
    /// Whether it is meant to stay, so that Harness never calls it stale.
    permanent: bool,
    /// An archived flag is not served and cannot be changed. Restoring it takes an `environment`.
    #[tf(unsent)]
    archived: Option<bool>,
    /// The values that it can have.
    #[tf(required, between = 2..=i64::MAX, at = "variations")]
    variation: Vec<Variation>,
    /// The variation served while it is on.
    default_on_variation: String,
    /// The variation served while it is off.
    default_off_variation: String,
    /// Labels to find it by.
    #[tf(always)]
    tags: Unordered<Tag>,
    /// What it serves in an environment. Removing the block leaves that environment as it is.
    #[tf(never_removed, at = "environments")]
    environment: Vec<Environment>,
}

#[derive(Block)]
struct Variation {
    /// The id by which defaults and rules refer to it.
    identifier: String,
    /// Its name in Harness.
    name: String,
    /// What it means.
    description: String,
    /// What an SDK gets, written as text.
    #[tf(always)]
    value: String,
}

#[derive(Block)]
#[tf(on_send = Self::add_name)]
struct Tag {
    /// The label.
    #[tf(read_at = "name")]
    identifier: String,
}

impl Tag {
    fn add_name(&self, body: &mut Document) -> Result<()> {
        body.put("name", self.identifier.clone());
        Ok(())
    }
}

/// One text in a request, and a list in a reply.
const OWNERS: Codec = Codec {
    encode: Ok,
    decode: |json| match json {
        Json::Array(_) => (codec::COMMA_SEPARATED.encode)(json.clone()),
        other => codec::unchanged(other),
    },
};

impl Rest for Flag {
    const OPERATIONS: Operations = operations::FLAG;
    const IMPORT: &[&str] = InProject::IMPORT;
    const SET_AFTER_CREATE: &[&str] = &["environment"];

    fn address(&self) -> Address {
        let address = self.place.address().identifier(&self.identifier);
        address.force_delete(true)
    }

    /// A read tells of one environment. A missing environment must not pass for a missing flag.
    async fn find(&self, api: &Api) -> Result<Option<Document>> {
        let (mut flag, mut environments) = (None, Vec::new());
        for environment in &self.environment {
            let get = api.get_flag().identifier(&self.identifier);
            if let Some(mut found) = get.environment(&environment.identifier).await.found()? {
                let properties = found.take("envProperties");
                environments.extend(properties.map(|found| environment.with_target_rules(found)));
                flag = Some(found);
            }
        }
        let Some(mut flag) = flag else {
            return Ok(api.get().await?);
        };
        flag.put("environments", environments);
        Ok(Some(flag))
    }

    fn is_complete(&self, _: &Document) -> bool {
        self.environment.is_empty()
    }

    /// A flag is made live, with no tags and with its defaults in every environment.
    async fn after_create(&self, api: &Api, body: Document) -> Result<()> {
        if !self.tags.is_empty() || !self.environment.is_empty() {
            self.save(api, without(&["owner"], body)).await?;
        }
        self.archive_if_asked(api).await
    }

    async fn update(
        &self,
        api: &Api,
        mut body: Document,
        prior: &Self,
    ) -> Result<Option<Document>> {
        if prior.archived == Some(true) {
            self.restore(api, prior).await?;
        }
        if self.owner == prior.owner {
            body.remove("owner");
        }
        for (at, planned) in self.environment.iter().enumerate() {
            if (prior.environment.iter()).any(|prior| planned.drops_rules_of(prior)) {
                body.put(&format!("environments.{at}.rules"), Json::Array(Vec::new()));
            }
        }
        self.save(api, body).await?;
        self.archive_if_asked(api).await?;
        Ok(None)
    }
}

impl Flag {
    async fn save(&self, api: &Api, mut body: Document) -> Result<()> {
        if self.environment.is_empty() {
            body.remove("environments");
        }
        api.update(body).await?;
        Ok(())
    }

    /// A delete that is not forced archives.
    async fn archive_if_asked(&self, api: &Api) -> Result<()> {
        if self.archived == Some(true) {
            let delete = api.delete_flag().identifier(&self.identifier);
            delete.force_delete(false).await?;
        }
        Ok(())
    }

    async fn restore(&self, api: &Api, prior: &Self) -> Result<()> {
        if self.archived == Some(true) {
            let hint = "Set `archived = false` to restore it with this change.";
            return Err(Error::new("An archived flag cannot be changed.")
                .with_hint(hint)
                .at("archived"));
        }
        let Some(environment) = self.environment.first().or(prior.environment.first()) else {
            let hint = "Add an `environment` block. Its `identifier` is enough.";
            let error = Error::new("Harness restores a flag only through an environment.");
            return Err(error.with_hint(hint).at("archived"));
        };
        let restore = api.restore_flag().identifier(&self.identifier);
        Ok(restore.environment(&environment.identifier).await?)
    }
}
