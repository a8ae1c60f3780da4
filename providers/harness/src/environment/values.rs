//! Values YAML overrides, which Harness keeps in files beside the environment's own.

use harness_first_gen_api::{self as api, FirstGen, Values};
use provider_core::{Block, Document, DocumentExt, Json, Result, Set};
use serde_json::json;

use super::for_service;
use crate::common::{AppFile, require_distinct};
use crate::to;

#[derive(Block)]
#[tf(check = Self::check)]
pub struct ValuesOverrides {
    /// Values YAML that is laid over that of Kubernetes and Helm services in this environment.
    /// Overrides that were made elsewhere, for other services than these blocks name, are left
    /// alone; an import takes in all of them.
    #[tf(unsent)]
    values_override: Set<ValuesOverride>,
}

#[derive(Block)]
#[tf(exactly_one_of(content, git))]
struct ValuesOverride {
    /// The one service that it applies to. Without this, it applies to all.
    #[tf(refers_to = to::SERVICE_NAME)]
    service_name: Option<String>,
    /// The text of the values file, which Harness stores as it is.
    content: Option<String>,
    /// A values file in Git.
    git: Option<GitFile>,
}

#[derive(Block)]
#[tf(exactly_one_of(branch, commit_id))]
struct GitFile {
    /// The name of the Git connector that reaches the repository.
    #[tf(refers_to = to::GIT_CONNECTOR_NAME)]
    connector_name: String,
    /// The repository, if the connector is for a whole Git account.
    repo_name: Option<String>,
    /// The file's path in the repository.
    file_path: String,
    /// The branch whose latest commit is used.
    #[tf(unless = "useBranch = false")]
    branch: Option<String>,
    /// The commit to use.
    #[tf(unless = "useBranch = true")]
    commit_id: Option<String>,
}

impl ValuesOverrides {
    /// The service of each override, where `None` stands for all.
    pub fn services(&self) -> impl Iterator<Item = Option<&str>> {
        (self.values_override.iter()).map(|own| own.service_name.as_deref())
    }

    /// Adds to `environment` the overrides that these blocks describe, or `all` that it has.
    pub async fn read(
        &self,
        api: &FirstGen,
        file: AppFile<'_>,
        all: bool,
        environment: &mut Document,
    ) -> Result<()> {
        if self.values_override.is_empty() && !all {
            return Ok(());
        }
        let name = environment.text_at("name").unwrap_or(file.name);
        let stored = api.values_overrides(&file.tree(api).await?, name).await?;
        let blocks = (stored.into_iter())
            .filter(|stored| all || self.covers(stored.service.as_deref()))
            .map(|api::ValuesOverride { service, values }| match values {
                Values::Inline(text) => json!({ "serviceName": service, "content": text }),
                Values::Git(git) => json!({ "serviceName": service, "git": git }),
            });
        environment.put("valuesOverride", blocks.collect::<Json>());
        Ok(())
    }

    /// Writes the overrides that differ from `current`, and removes the ones that were dropped.
    pub async fn write(
        &self,
        api: &FirstGen,
        file: AppFile<'_>,
        current: Option<&Self>,
    ) -> Result<()> {
        let (wanted, current) = (self.files(), current.map(Self::files).unwrap_or_default());
        if wanted == current {
            return Ok(());
        }
        let tree = file.tree(api).await?;
        for changed in wanted.iter().filter(|own| !current.contains(own)) {
            api.set_values_override(&tree, file.name, changed).await?;
        }
        for service in current.iter().map(|old| old.service.as_deref()) {
            if !self.covers(service) {
                api.remove_values_override(&tree, file.name, service)
                    .await?;
            }
        }
        Ok(())
    }

    fn covers(&self, service: Option<&str>) -> bool {
        self.services().any(|own| own == service)
    }

    fn files(&self) -> Vec<api::ValuesOverride> {
        let file = |own: &ValuesOverride| api::ValuesOverride {
            service: own.service_name.clone(),
            values: match &own.git {
                Some(git) => Values::Git(git.settings()),
                None => Values::Inline(own.content.clone().unwrap_or_default()),
            },
        };
        self.values_override.iter().map(file).collect()
    }

    fn check(&self) -> Result<()> {
        let label = |service| format!("the values {}", for_service(service));
        require_distinct("values_override", self.services().map(label))
    }
}

impl GitFile {
    fn settings(&self) -> Document {
        let mut settings = Document::new();
        settings.put("connectorName", self.connector_name.as_str());
        settings.put("repoName", self.repo_name.as_deref());
        settings.put("filePath", self.file_path.as_str());
        settings.put("useBranch", self.branch.is_some());
        settings.put("branch", self.branch.as_deref());
        settings.put("commitId", self.commit_id.as_deref());
        settings.retain(|_, value| !value.is_null());
        settings
    }
}
