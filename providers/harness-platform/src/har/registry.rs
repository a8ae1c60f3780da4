use std::collections::BTreeMap;

use serde_json::json;

use super::config::Config;
use crate::common::*;

/// A registry stores or caches artifacts of one type. Destroying it deletes them.
#[derive(Resource)]
#[tf(name = "harness_har_registry", data_source, check = Self::check)]
pub struct Registry {
    /// Its name in addresses, unique within the account.
    #[tf(key)]
    identifier: String,
    /// Its scope: the account's id, then any organization and project, with slashes between.
    #[tf(key, unread)]
    parent_ref: String,
    /// The scope in which it is created, and in which the data source looks. The default is
    /// `parent_ref`.
    #[tf(server_default, action, lookup, unsent, read_at = "spaceRef")]
    space_ref: Option<String>,
    /// The type of its artifacts.
    #[tf(replace, lookup)]
    package_type: Text<PackageType>,
    /// What it is for.
    #[tf(lookup)]
    description: Option<String>,
    /// Where its artifacts come from.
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
    /// The address that clients push to and pull from.
    #[tf(computed)]
    url: String,
    /// When it was made, in milliseconds since 1970.
    #[tf(computed)]
    created_at: String,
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

    fn space(&self) -> &str {
        self.space_ref.as_deref().unwrap_or(&self.parent_ref)
    }

    fn reference(&self) -> String {
        format!("{}/{}", self.parent_ref, self.identifier)
    }

    async fn read(&self, api: &Platform, reference: &str) -> Result<Option<Document>> {
        let api = api.at(&Scope::ACCOUNT);
        let Some(mut registry) = api.get_registry(reference).data().await.found()? else {
            return Ok(None);
        };
        registry.put("spaceRef", self.space());
        if registry.at("uuid").is_some() || !self.metadata.is_empty() {
            let entries = api.get_registry_metadata(uuid(&registry)?).data().await?;
            let own = objects_at(&entries, "data")
                .filter(|entry| entry.text_at("type") == Some("MANUAL"))
                .filter_map(|entry| Some((entry.text_at("key")?, entry.at("value")?.clone())));
            registry.put("metadata", own.collect::<Json>());
        }
        Ok(Some(registry))
    }

    async fn save_metadata(&self, api: &Platform, registry: &Document) -> Result<()> {
        let entry = |(key, value)| json!({"key": key, "value": value});
        let mut body = Document::new();
        body.put(
            "metadata",
            self.metadata.iter().map(entry).collect::<Json>(),
        );
        let api = api.at(&Scope::ACCOUNT);
        Ok(api
            .save_registry_metadata(uuid(registry)?, &body)
            .data()
            .await?)
    }
}

fn uuid(registry: &Document) -> Result<&str> {
    let lacking = || Error::new("Harness's reply lacks the `uuid` that leads to the metadata.");
    registry.text_at("uuid").ok_or_else(lacking)
}

impl Lifecycle for Registry {
    type Api = Platform;
    const IMPORT: &[&str] = &["{parent_ref...}/{identifier}"];
    const CREATED_AT: Option<&str> = CREATED_AT;
    const UNDECLARED: Undeclared =
        Undeclared::within(&["cleanupPolicy", "config", "labels", "scanners"]).except(&[
            // Harness works these out from the secrets' paths.
            "config.auth.accessKeySecretSpaceId",
            "config.auth.secretKeySpaceId",
            "config.auth.secretSpaceId",
        ]);
    const LIST: Option<Listing> = Some(Listing {
        by: &["parent_ref"],
        items: Items::Summaries,
    });

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        self.read(api, &self.reference()).await
    }

    async fn look_up(&self, api: &Platform) -> Result<Option<Document>> {
        let reference = format!("{}/{}", self.space(), self.identifier);
        self.read(api, &reference).await
    }

    async fn list(&self, api: &Platform, page: Option<usize>) -> Result<Vec<Document>> {
        let api = api.at(&Scope::ACCOUNT).only(page);
        Ok(api.list_registries(&self.parent_ref).data().await?)
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        let api = api.at(&Scope::ACCOUNT);
        Ok(api.create_registry(self.space(), &body).data().await?)
    }

    async fn after_create(&self, api: &Platform, body: Document) -> Result<()> {
        const FIREWALL: &str = "config.firewallMode";
        if self.metadata.is_empty() && body.at(FIREWALL).is_none() {
            return Ok(());
        }
        let (client, reference) = (api.at(&Scope::ACCOUNT), self.reference());
        let registry = client.get_registry(&reference).data().await?;
        // In some regions only an update sets the firewall.
        if body
            .at(FIREWALL)
            .is_some_and(|mode| registry.at(FIREWALL) != Some(mode))
        {
            client.update_registry(&reference, &body).data().await?;
        }
        match self.metadata.is_empty() {
            true => Ok(()),
            false => self.save_metadata(api, &registry).await,
        }
    }

    async fn update(
        &self,
        api: &Platform,
        body: Document,
        prior: &Self,
    ) -> Result<Option<Document>> {
        let (client, reference) = (api.at(&Scope::ACCOUNT), self.reference());
        let registry = client.update_registry(&reference, &body).data().await?;
        if self.metadata != prior.metadata {
            self.save_metadata(api, &registry).await?;
        }
        Ok(None)
    }

    fn dependents(&self, _: &Platform) -> Option<Dependents> {
        Some(Dependents::new("its artifacts", []))
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        let api = api.at(&Scope::ACCOUNT);
        Ok(api.delete_registry(&self.reference()).data().await?)
    }
}
