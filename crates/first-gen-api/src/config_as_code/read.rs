//! Reading a file, and telling a deleted one from a forbidden one.

use std::sync::atomic::{AtomicBool, Ordering};

use harness_transport::{Error, ErrorKind, Found, Method};
use serde::Deserialize;

use super::{Tree, TreeFile, YamlPath, from_yaml};
use crate::{Document, FirstGen, text};

/// The entities that can be read by id alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum YamlKind {
    CloudProvider,
    Service,
    Environment,
    InfrastructureDefinition,
    Provisioner,
    Workflow,
    Pipeline,
}

/// A file as Harness prints it from the stored entity.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct YamlFile {
    /// The entity's current name, which the YAML itself does not hold.
    pub name: String,
    pub text: String,
}

#[derive(Deserialize)]
struct Payload {
    name: String,
    yaml: String,
}

impl FirstGen {
    /// Reads an entity by id, in one request unless it is missing.
    ///
    /// `None` means that it is deleted. A provisioner is the exception, since only the tree can
    /// speak for it: one that the key may not see, in an application that it may, is `None` too.
    pub async fn read_yaml(
        &self,
        kind: YamlKind,
        id: &str,
        app_id: Option<&str>,
    ) -> Result<Option<YamlFile>, Error> {
        match self.fetch_yaml(kind.rest_name(), id, app_id).await {
            Err(refusal) if refusal.kind == ErrorKind::Forbidden => {
                match self.is_deleted(kind, id, app_id).await? {
                    true => Ok(None),
                    false => Err(refusal),
                }
            }
            outcome => outcome.found(),
        }
    }

    /// Reads a file that the tree lists.
    pub async fn read_file(&self, file: &TreeFile) -> Result<Option<YamlFile>, Error> {
        let read = self.fetch_yaml(&file.rest_name, &file.id, file.app_id.as_deref());
        read.await.found()
    }

    /// Finds the file at `path`. Giving the id of its application saves a request.
    ///
    /// `None` means that the file, or the application that the path names, does not exist.
    pub async fn file_at(
        &self,
        path: &YamlPath,
        app_id: Option<&str>,
    ) -> Result<Option<TreeFile>, Error> {
        let by_path = |tree: &Tree| tree.by_path(path);
        let Some(app_name) = path.application_name() else {
            return self.find_in_tree(None, by_path).await;
        };
        if app_id.is_some() {
            let is_own = AtomicBool::new(false);
            let in_own = |tree: &Tree| {
                let is_named = tree.application_name().is_ok_and(|name| name == app_name);
                is_own.store(is_named, Ordering::Relaxed);
                if is_named { by_path(tree) } else { Ok(None) }
            };
            let found = self.find_in_tree(app_id, in_own).await?;
            if is_own.into_inner() {
                return Ok(found);
            }
        }
        // The path is the identity, and only a look-up by name tells deleted from forbidden.
        let Some(application) = self.application_by_name(app_name).await? else {
            return Ok(None);
        };
        let app_id = text(&application, "id");
        self.find_in_tree(app_id, by_path).await
    }

    async fn fetch_yaml(
        &self,
        rest_name: &str,
        id: &str,
        app_id: Option<&str>,
    ) -> Result<YamlFile, Error> {
        let request = self.yaml_request(Method::GET, &[rest_name, id], app_id);
        let Payload { name, yaml } = self.get(request).await?;
        Ok(YamlFile {
            name: name.strip_suffix(".yaml").unwrap_or(&name).to_owned(),
            text: yaml,
        })
    }

    /// Config as code refuses an id that is missing just as one that is forbidden.
    async fn is_deleted(
        &self,
        kind: YamlKind,
        id: &str,
        app_id: Option<&str>,
    ) -> Result<bool, Error> {
        Ok(match kind {
            // A missing one has an error of its own.
            YamlKind::CloudProvider => false,
            YamlKind::Service => self.service(id).await?.is_none(),
            YamlKind::Environment => self.environment(id).await?.is_none(),
            YamlKind::InfrastructureDefinition => {
                self.infrastructure_definition(id).await?.is_none()
            }
            YamlKind::Workflow => self.workflow(id).await?.is_none(),
            YamlKind::Pipeline => self.pipeline(id).await?.is_none(),
            YamlKind::Provisioner => self.fetch_tree(app_id).await?.by_id(kind, id)?.is_none(),
        })
    }
}

impl YamlFile {
    pub fn document(&self) -> Result<Document, Error> {
        from_yaml(&self.text)
    }
}

impl YamlKind {
    pub(super) fn rest_name(self) -> &'static str {
        match self {
            Self::CloudProvider => "settings",
            Self::Service => "services",
            Self::Environment => "environments",
            Self::InfrastructureDefinition => "infrastructuredefinitions",
            Self::Provisioner => "infrastructureprovisioners",
            Self::Workflow => "workflows",
            Self::Pipeline => "pipelines",
        }
    }

    /// The folder of the account or the application that holds all entities of the kind.
    pub(super) fn folder(self) -> &'static str {
        match self {
            Self::CloudProvider => "Cloud Providers",
            Self::Service => "Services",
            Self::Environment | Self::InfrastructureDefinition => "Environments",
            Self::Provisioner => "Provisioners",
            Self::Workflow => "Workflows",
            Self::Pipeline => "Pipelines",
        }
    }
}
