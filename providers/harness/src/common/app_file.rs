//! The calls for an entity that is a config-as-code file in an application.

use harness_first_gen_api::{FirstGen, Tree, TreeFile, YamlFile, YamlKind, YamlPath};
use harness_transport::ErrorKind;
use provider_core::{Block, Document, DocumentExt, Error, Failure, Result};

use super::{Name, require_id_or_name, require_values, summary, variable};
use crate::to;

/// The part that every such entity flattens.
#[derive(Block)]
pub struct AppEntity {
    /// The id that Harness gave it.
    #[tf(computed, lookup)]
    pub id: String,
    /// The application that holds it.
    #[tf(key, unsent, refers_to = to::APPLICATION)]
    pub app_id: String,
    /// Its name. The API cannot rename it, so a new name replaces it.
    #[tf(replace, lookup, unsent)]
    pub name: Name,
}

impl AppEntity {
    pub fn file(&self, kind: YamlKind) -> AppFile<'_> {
        AppFile {
            kind,
            app_id: &self.app_id,
            env_id: "",
            id: &self.id,
            name: self.name.trim(),
        }
    }
}

/// The key for [`Lifecycle::lock`] of every write that makes Harness refill its list of what the
/// API key may see. Two such writes at once can leave one of the objects off that list.
pub fn permission_cache_lock() -> Option<String> {
    Some("permission cache".to_owned())
}

/// Where an entity is: at `id`, or at `name` while `id` is empty.
#[derive(Clone, Copy)]
pub struct AppFile<'a> {
    pub kind: YamlKind,
    pub app_id: &'a str,
    /// Only an infrastructure definition has one.
    pub env_id: &'a str,
    pub id: &'a str,
    pub name: &'a str,
}

/// Harness saves these after the entity itself, and keeps the entity if one of them is refused.
const SAVED_SEPARATELY: [&str; 2] = variable::LISTS;

impl AppFile<'_> {
    /// The entity's YAML, with its `id` and `name`.
    pub async fn find(self, api: &FirstGen) -> Result<Option<Document>> {
        require_id_or_name(self.id, self.name)?;
        let (id, file) = if self.id.is_empty() {
            let Some(listed) = self.listed(api).await? else {
                return Ok(None);
            };
            let file = api.read_file(&listed).await?;
            (listed.id, file)
        } else {
            let file = api.read_yaml(self.kind, self.id, Some(self.app_id));
            (self.id.to_owned(), file.await?)
        };
        let Some(file) = file else {
            return Ok(None);
        };
        let mut document = file.document()?;
        document.put("id", id);
        document.put("name", file.name);
        Ok(Some(document))
    }

    /// Leaves out what could fail once the entity exists. [`Self::after_create`] adds it.
    pub async fn create(self, api: &FirstGen, mut body: Document) -> Result<Document> {
        body.retain(|key, _| !SAVED_SEPARATELY.contains(&key.as_str()));
        let path = self.path(&self.tree(api).await?)?;
        let id = api.upsert_yaml(&path, &body).await?;
        Ok(Document::from_iter([("id".to_owned(), id.into())]))
    }

    /// Writes the whole of `body` if part of it is missing, or if the new entity is not on the
    /// API key's list: a second upsert has that list refilled.
    pub async fn after_create(self, api: &FirstGen, body: Document) -> Result<()> {
        let has_entries = |key: &&str| body.at(&format!("{key}.0")).is_some();
        if SAVED_SEPARATELY.iter().any(has_entries) || self.is_hidden(api).await? {
            let path = self.path(&self.tree(api).await?)?;
            api.upsert_yaml(&path, &body).await?;
        }
        Ok(())
    }

    /// Overwrites the entity. An upsert clears what it leaves out, so the stored keys for which
    /// `is_unmanaged` holds, such as `tags`, are sent back as they are.
    pub async fn update(
        self,
        api: &FirstGen,
        mut body: Document,
        is_unmanaged: fn(&str) -> bool,
    ) -> Result<Option<Document>> {
        let (path, stored) = self.stored(api).await?;
        let stored = stored.document()?;
        for (key, value) in stored.iter().filter(|(key, _)| is_unmanaged(key)) {
            body.entry(key).or_insert_with(|| value.clone());
        }
        require_values(&stored, &body)?;
        api.replace_yaml(&path, &stored, &body).await?;
        Ok(None)
    }

    pub async fn delete(self, api: &FirstGen) -> Result<()> {
        let (path, stored) = self.stored(api).await?;
        Ok(api.delete_yaml(&path, &stored.text).await?)
    }

    /// The infrastructure definitions of this one's environment.
    pub async fn list_infrastructure(self, api: &FirstGen) -> Result<Vec<Document>> {
        let tree = self.tree(api).await?;
        let mut found = Vec::new();
        for file in tree.entities(YamlKind::InfrastructureDefinition)? {
            let name = file.path.name();
            if (AppFile { name, ..self }).path(&tree)? == file.path {
                let mut definition = summary(&file);
                definition.put("envId", self.env_id);
                found.push(definition);
            }
        }
        Ok(found)
    }

    pub async fn tree(self, api: &FirstGen) -> Result<Tree> {
        Ok(api.tree(Some(self.app_id)).await?)
    }

    /// A write goes to the path that the id has now, in case its old name is another's by then.
    async fn stored(self, api: &FirstGen) -> Result<(YamlPath, YamlFile)> {
        let missing = || {
            Error::new("It is not among the application's files that the API key can see.")
                .of_kind(Failure::NotFound)
        };
        let listed = self.listed(api).await?.ok_or_else(missing)?;
        let file = api.read_file(&listed).await?.ok_or_else(missing)?;
        Ok((listed.path, file))
    }

    async fn is_hidden(self, api: &FirstGen) -> Result<bool> {
        if self.id.is_empty() {
            return Ok(false);
        }
        match api.read_yaml(self.kind, self.id, Some(self.app_id)).await {
            Err(error) if error.kind == ErrorKind::Forbidden => Ok(true),
            read => Ok(read?.is_none()),
        }
    }

    async fn listed(self, api: &FirstGen) -> Result<Option<TreeFile>> {
        let find = |tree: &Tree| match self.id {
            "" => Ok(tree.by_path(&self.path(tree)?)?),
            id => Ok(tree.by_id(self.kind, id)?),
        };
        api.find_in_tree(Some(self.app_id), find).await
    }

    fn path(self, tree: &Tree) -> Result<YamlPath> {
        let (app, name) = (tree.application_name()?, self.name);
        Ok(match self.kind {
            YamlKind::Service => YamlPath::service(app, name)?,
            YamlKind::Environment => YamlPath::environment(app, name)?,
            YamlKind::Provisioner => YamlPath::provisioner(app, name)?,
            YamlKind::InfrastructureDefinition => {
                let id = self.env_id;
                let environment = tree.by_id(YamlKind::Environment, id)?.ok_or_else(|| {
                    Error::new(format!("The application {app:?} has no environment {id}."))
                })?;
                YamlPath::infrastructure_definition(app, environment.path.name(), name)?
            }
            kind @ (YamlKind::CloudProvider | YamlKind::Workflow | YamlKind::Pipeline) => {
                return Err(Error::new(format!("A {kind:?} is found only by its id.")));
            }
        })
    }
}
