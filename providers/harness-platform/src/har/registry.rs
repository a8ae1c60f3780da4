use std::collections::BTreeMap;

use harness_platform_api::{Address, Api, ErrorKind, Operations, Parse, Scope, operations};
use provider_core::{
    Dependents, Document, DocumentExt, Error, Items, Json, Listing, Resource, Result, Text,
    TextKind, Undeclared, Unordered,
};
use serde::{Deserialize, Serialize};

use super::auth::SecretRef;
use super::config::Config;
use crate::common::listed_by;
use crate::rest::Rest;

/// A registry stores or caches artifacts of one type. Destroying it deletes them.
///
/// One that is on Harness's list of deleted registries fails the plan, until it is restored or
/// deleted permanently.
#[derive(Resource)]
#[tf(
    name = "harness_har_registry",
    data_source,
    check(
        Self::check,
        needs(package_type, metadata, "config.type", "config.source", "config.url")
    )
)]
pub struct Registry {
    /// Its name in addresses, unique within the account: lower-case letters and digits, with single
    /// `.`, `_` or `-` between them.
    #[tf(key)]
    identifier: Text<Name>,
    /// Its scope: the account's id, then any organization and project, with slashes between.
    #[tf(key, unread)]
    parent_ref: String,
    /// The scope in which the data source looks. The default is `parent_ref`.
    #[tf(server_default, suppress_diff, lookup, unsent)]
    space_ref: Option<String>,
    /// The type of its artifacts.
    #[tf(replace, lookup)]
    package_type: Text<PackageType>,
    /// What it is for.
    #[tf(lookup)]
    description: Option<String>,
    /// Where its artifacts come from. A new registry without this is `VIRTUAL`.
    #[tf(server_default, lookup)]
    config: Option<Config>,
    /// Lets anyone pull from it, with no sign-in.
    #[tf(default = false)]
    is_public: Option<bool>,
    /// Patterns of the only artifacts that it takes.
    #[tf(lookup)]
    allowed_pattern: Unordered<String>,
    /// Patterns of artifacts that it refuses.
    #[tf(lookup)]
    blocked_pattern: Unordered<String>,
    /// At most 49 labels. Keys and values may hold letters, digits and `_./=+-@`.
    #[tf(lookup, unsent, read_at = "metadata")]
    metadata: BTreeMap<String, String>,
    /// The address that clients push to and pull from. For an `UPSTREAM` registry, Harness gives
    /// that of its source.
    #[tf(computed, follows(config), changes_when = Self::changes_source)]
    url: String,
    /// When it was made, in milliseconds since 1970.
    #[tf(computed)]
    created_at: String,
}

struct Name;

impl TextKind for Name {
    /// A new name replaces the registry, so one that the create would refuse must fail the plan.
    fn check(text: &str) -> Result<()> {
        let is_allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit();
        let is_word = |word: &str| !word.is_empty() && word.chars().all(is_allowed);
        match text.split(['.', '_', '-']).all(is_word) {
            true => Ok(()),
            false => Err(Error::new(
                "It takes lower-case letters and digits, with single `.`, `_` or `-` between them.",
            )),
        }
    }
}

struct PackageType;

impl TextKind for PackageType {
    const ALLOWED: &[&str] = &[
        "ALPINE",
        "CARGO",
        "COMPOSER",
        "CONAN",
        "CONDA",
        "CRAN",
        "DART",
        "DEBIAN",
        "DOCKER",
        "GENERIC",
        "GO",
        "HELM",
        "HELM_HTTP",
        "HUGGINGFACE",
        "MAVEN",
        "NPM",
        "NUGET",
        "PUPPET",
        "PYTHON",
        "RAW",
        "RPM",
        "RUBY",
        "SWIFT",
        "TERRAFORM",
        "WOLFI",
    ];
}

impl Registry {
    /// Metadata is saved by a second call, so what would fail there is refused before the first.
    fn check(&self) -> Result<()> {
        let is_allowed = |c: char| c.is_alphanumeric() || "_./=+-@".contains(c);
        let is_valid = |text: &str| !text.is_empty() && text.chars().all(is_allowed);
        let mut entries = self.metadata.iter();
        if let Some((key, _)) = entries.find(|(key, value)| !is_valid(key) || !is_valid(value)) {
            let message = format!("The entry {key:?} may hold only letters, digits and `_./=+-@`.");
            return Err(Error::new(message).at("metadata"));
        }
        if self.metadata.len() > 49 {
            return Err(Error::new("It can have at most 49 entries.").at("metadata"));
        }
        let mut config = self.config.iter();
        config.try_for_each(|config| config.check_against(&self.package_type))
    }

    fn changes_source(&self, planned: &Self) -> bool {
        let configs = self.config.as_ref().zip(planned.config.as_ref());
        configs.is_some_and(|(prior, planned)| prior.has_other_source(planned))
    }

    fn secrets(&self) -> Vec<SecretRef<'_>> {
        let auth = self.config.as_ref().and_then(|config| config.auth.as_ref());
        auth.map_or_else(Vec::new, |auth| auth.secrets(&self.parent_ref))
    }

    fn space(&self) -> &str {
        self.space_ref.as_deref().unwrap_or(&self.parent_ref)
    }

    fn reference(&self) -> String {
        format!("{}/{}", self.parent_ref, self.identifier)
    }

    async fn save_metadata(&self, api: &Api, registry: &Document) -> Result<()> {
        let entries = self.metadata.iter().map(|(key, value)| Entry {
            key: key.clone(),
            value: value.clone(),
            r#type: None,
        });
        let body = BTreeMap::from([("metadata", Vec::from_iter(entries))]);
        let uuid = registry.parse::<Status>()?.uuid()?;
        let call = api.save_registry_metadata().identifier(uuid);
        Ok(call.body(&body).await?)
    }
}

/// What Harness keeps of a registry beside its settings.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Status {
    uuid: Option<String>,
    deleted_at: Option<String>,
}

impl Status {
    /// A deleted registry keeps its name for a while, so it can be neither used nor made anew.
    fn refuse_deleted(&self) -> Result<()> {
        if self.deleted_at.is_none() {
            return Ok(());
        }
        let error = Error::new("It was deleted, and Harness still keeps it and its name.");
        Err(error.with_hint(
            "Restore it in Harness, from the list of deleted registries, or delete it permanently there.",
        ))
    }

    fn uuid(self) -> Result<String> {
        let lacking = || Error::new("Harness's reply lacks the `uuid` that leads to the metadata.");
        self.uuid.ok_or_else(lacking)
    }
}

#[derive(Deserialize)]
struct Metadata {
    #[serde(default)]
    data: Vec<Entry>,
}

#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
struct Entry {
    key: String,
    value: String,
    /// `MANUAL` if a user set it.
    #[serde(skip_serializing)]
    r#type: Option<String>,
}

/// Harness has no default for it.
fn with_type(mut body: Document) -> Document {
    if body.at("config.type").is_none() {
        body.put("config.type", "VIRTUAL");
    }
    body
}

impl Rest for Registry {
    const OPERATIONS: Operations = operations::REGISTRY;
    const IMPORT: &[&str] = &["{parent_ref...}/{identifier}"];
    const UNDECLARED: Undeclared =
        Undeclared::within(&["cleanupPolicy", "config", "labels", "scanners"]).except(&[
            // Harness works these out from the secrets' paths.
            "config.auth.accessKeySecretSpaceId",
            "config.auth.secretKeySpaceId",
            "config.auth.secretSpaceId",
        ]);
    const LIST: Option<Listing> = listed_by(&["parent_ref"], Items::Summaries);

    fn address(&self) -> Address {
        let address = Address::new(Scope::ACCOUNT).identifier(self.reference());
        address.space(&self.parent_ref).space_ref(self.space())
    }

    async fn find(&self, api: &Api) -> Result<Option<Document>> {
        let Some(mut registry) = api.get().await? else {
            return Ok(None);
        };
        let status: Status = registry.parse()?;
        status.refuse_deleted()?;
        if let Some(config) = &self.config {
            config.restore_unused(&mut registry)?;
        }
        if status.uuid.is_some() || !self.metadata.is_empty() {
            let call = api.get_registry_metadata().identifier(status.uuid()?);
            let Metadata { mut data } = call.parse().await?;
            data.retain(|entry| entry.r#type.as_deref() == Some("MANUAL") && !entry.key.is_empty());
            let entries = data.into_iter().map(|entry| (entry.key, entry.value));
            registry.put("metadata", entries.collect::<Json>());
        }
        Ok(Some(registry))
    }

    async fn look_up(&self, api: &Api) -> Result<Option<Document>> {
        let reference = format!("{}/{}", self.space(), self.identifier);
        self.find(&api.for_identifier(&reference)).await
    }

    async fn create(&self, api: &Api, body: Document) -> Result<Document> {
        for secret in self.secrets() {
            secret.check(api).await?;
        }
        let created = api.create(with_type(body)).await;
        if matches!(&created, Err(error) if error.kind == ErrorKind::AlreadyExists)
            && let Ok(Some(existing)) = api.get().await
        {
            existing.parse::<Status>()?.refuse_deleted()?;
        }
        Ok(created?)
    }

    async fn after_create(&self, api: &Api, body: Document) -> Result<()> {
        // Only an update sets a generic registry's upstreams, and in some regions the firewall.
        let upstreams = (&*self.package_type == "GENERIC").then_some("config.upstreamProxies");
        let mut late = Vec::from_iter(upstreams.into_iter().chain(["config.firewallMode"]));
        late.retain(|path| body.at(path).is_some());
        if self.metadata.is_empty() && late.is_empty() {
            return Ok(());
        }
        let registry = api.get_registry().identifier(self.reference()).await?;
        if late.iter().any(|path| registry.at(path) != body.at(path)) {
            api.update(body).await?;
        }
        match self.metadata.is_empty() {
            true => Ok(()),
            false => self.save_metadata(api, &registry).await,
        }
    }

    async fn update(&self, api: &Api, body: Document, prior: &Self) -> Result<Option<Document>> {
        let mut added = self.secrets();
        added.retain(|secret| !prior.secrets().contains(secret));
        for secret in added {
            secret.check(api).await?;
        }
        let registry = api.update(with_type(body)).await?.unwrap_or_default();
        if self.metadata != prior.metadata {
            self.save_metadata(api, &registry).await?;
        }
        Ok(None)
    }

    fn dependents(&self, _: &Api) -> Option<Dependents> {
        Some(Dependents::new("its artifacts", []))
    }
}
