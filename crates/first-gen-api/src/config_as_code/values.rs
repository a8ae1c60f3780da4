//! An environment's Values YAML overrides. Each is an index file, with its content beside it.

use harness_transport::{Error, ErrorKind};
use serde_json::Value;

use super::path::INDEX;
use super::{Tree, YamlFile, YamlPath, to_yaml};
use crate::{Document, FirstGen};

const CONTENT: &str = "values.yaml";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ValuesOverride {
    /// The name of the service, or `None` for all services.
    pub service: Option<String>,
    pub values: Values,
}

/// Where an override's values are kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Values {
    /// In Harness, as text that reads back unchanged.
    Inline(String),
    /// In Git, at this `gitFileConfig`.
    Git(Document),
}

impl FirstGen {
    /// Reads the overrides of the environment called `env`, in order of service.
    pub async fn values_overrides(
        &self,
        tree: &Tree,
        env: &str,
    ) -> Result<Vec<ValuesOverride>, Error> {
        let app = tree.application_name()?;
        let for_all = YamlPath::values(app, env, None, INDEX)?;
        let folder = for_all.as_str().trim_end_matches("/Index.yaml");
        let files = tree.files_under(folder)?;

        let mut overrides = Vec::new();
        for index in files
            .iter()
            .filter(|file| file.path.as_str().ends_with("/Index.yaml"))
        {
            let service = (index.path != for_all).then(|| index.path.name());
            let content_path = YamlPath::values(app, env, service, CONTENT)?;
            let content = files.iter().find(|file| file.path == content_path);
            let Some(settings) = self.read_file(index).await? else {
                continue;
            };
            let values = match (git_settings(&settings)?, content) {
                (Some(git), _) => Values::Git(git),
                (None, Some(content)) => {
                    let file = self.read_file(content).await?;
                    Values::Inline(file.map(|file| file.text).unwrap_or_default())
                }
                (None, None) => Values::Inline(String::new()),
            };
            let service = service.map(str::to_owned);
            overrides.push(ValuesOverride { service, values });
        }
        overrides.sort_by(|left, right| left.service.cmp(&right.service));
        Ok(overrides)
    }

    /// Creates or replaces an override of the environment called `env`.
    pub async fn set_values_override(
        &self,
        tree: &Tree,
        env: &str,
        wanted: &ValuesOverride,
    ) -> Result<(), Error> {
        let (app, service) = (tree.application_name()?, wanted.service.as_deref());
        if let Some(service) = unknown_service(tree, service)? {
            let message = format!("The application {app:?} has no service named {service:?}");
            return Err(Error::new(ErrorKind::Refused, message));
        }
        let mut index = index(service);
        let path = |file| YamlPath::values(app, env, service, file);
        match &wanted.values {
            Values::Inline(text) => {
                index.insert("storeType".into(), "Local".into());
                self.upsert_yaml(&path(INDEX)?, &index).await?;
                self.upsert_yaml_text(&path(CONTENT)?, text).await?;
            }
            Values::Git(git) => {
                index.insert("storeType".into(), "Remote".into());
                index.insert("gitFileConfig".into(), git.clone().into());
                self.upsert_yaml(&path(INDEX)?, &index).await?;
            }
        }
        Ok(())
    }

    /// Removes an override. That of a service which no longer exists went with the service.
    pub async fn remove_values_override(
        &self,
        tree: &Tree,
        env: &str,
        service: Option<&str>,
    ) -> Result<(), Error> {
        if unknown_service(tree, service)?.is_some() {
            return Ok(());
        }
        let path = YamlPath::values(tree.application_name()?, env, service, INDEX)?;
        self.delete_yaml(&path, &to_yaml(&index(service))).await
    }
}

/// Harness takes a path with an unknown service to mean the override for all services.
fn unknown_service<'a>(tree: &Tree, service: Option<&'a str>) -> Result<Option<&'a str>, Error> {
    let Some(name) = service else {
        return Ok(None);
    };
    let file = tree.by_path(&YamlPath::service(tree.application_name()?, name)?)?;
    Ok(file.is_none().then_some(name))
}

fn index(service: Option<&str>) -> Document {
    let kind = match service {
        Some(_) => "APPLICATION_MANIFEST_VALUES_ENV_SERVICE_OVERRIDE",
        None => "APPLICATION_MANIFEST_VALUES_ENV_OVERRIDE",
    };
    let entries = [("harnessApiVersion", "1.0"), ("type", kind)];
    entries
        .into_iter()
        .map(|(key, value)| (key.into(), value.into()))
        .collect()
}

fn git_settings(index: &YamlFile) -> Result<Option<Document>, Error> {
    let index = index.document()?;
    let is_remote = index.get("storeType").and_then(Value::as_str) == Some("Remote");
    let git = index.get("gitFileConfig").and_then(Value::as_object);
    Ok(is_remote.then(|| git.cloned().unwrap_or_default()))
}
