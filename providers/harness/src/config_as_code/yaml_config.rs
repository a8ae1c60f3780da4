use harness_first_gen_api::{FirstGen, TreeFile, YamlFile, YamlPath};
use provider_core::{
    Creation, Dependents, Document, DocumentExt, Error, Lifecycle, Listing, Resource, Result, Text,
    TextKind,
};

use super::content::{self, Content};
use crate::common::{listed_by, permission_cache_lock, require_values, summary};
use crate::to;

/// A config-as-code file, such as a workflow, a pipeline, a connector or a manifest.
///
/// Harness stores the entity that the YAML describes and prints it in its own way, with defaults
/// filled in and unknown keys dropped. The plan shows a change only when `content` changes in
/// meaning, or when Harness prints something else than it made of the last apply.
///
/// Destroying an `Index.yaml` deletes the whole application, service or environment.
#[derive(Resource)]
#[tf(name = "harness_yaml_config", data_source)]
pub struct YamlConfig {
    /// The id of the entity that the file describes.
    #[tf(computed)]
    id: String,
    /// The name of that entity.
    #[tf(computed)]
    name: String,
    /// The file's path, such as `Setup/Applications/shop/Workflows/deploy.yaml`.
    #[tf(key, refers_to = to::ENVIRONMENT_OF_FILE, refers_to = to::SERVICE_OF_FILE)]
    path: Text<PathRule>,
    /// The application that `path` names. Giving it orders the file after the application, and
    /// replaces the file along with it.
    #[tf(key, server_default, refers_to = to::APPLICATION)]
    app_id: Option<String>,
    /// The file's text.
    #[tf(reprinted, mentions = super::mentions::in_content)]
    content: Content,
}

struct PathRule;

impl TextKind for PathRule {
    fn check(text: &str) -> Result<()> {
        Ok(YamlPath::parse(text).map(drop)?)
    }
}

impl Lifecycle for YamlConfig {
    type Api = FirstGen;
    const IMPORT: &[&str] = &["{path...}:{app_id}", "{path...}"];
    const LIST: Option<Listing> = listed_by(&["app_id"]);
    const CREATION: Creation = Creation::Overwrites;

    async fn find(&self, api: &FirstGen) -> Result<Option<Document>> {
        let stored = self.stored(api).await?;
        let stored = stored.filter(|(listed, file)| !self.is_vacant(&listed.path, &file.text));
        Ok(stored.map(|(listed, file)| {
            let mut found = Document::new();
            found.put("name", listed.path.name());
            found.put("id", listed.id);
            found.put("appId", listed.app_id);
            found.put("content", file.text);
            found
        }))
    }

    async fn list(&self, api: &FirstGen, _: Option<usize>) -> Result<Vec<Document>> {
        let with_path = |file: &TreeFile| {
            let mut summary = summary(file);
            summary.put("path", file.path.as_str());
            summary
        };
        let tree = api.tree(self.app_id.as_deref()).await?;
        Ok(tree.files()?.iter().map(with_path).collect())
    }

    async fn create(&self, api: &FirstGen, _: Document) -> Result<Document> {
        let path = YamlPath::parse(&self.path)?;
        self.require_own_application(api, &path).await?;
        self.require_overridden_service(api, &path).await?;
        api.upsert_yaml_text(&path, &self.content).await?;
        Ok(Document::new())
    }

    async fn update(&self, api: &FirstGen, _: Document, prior: &Self) -> Result<Option<Document>> {
        let path = YamlPath::parse(&self.path)?;
        self.require_overridden_service(api, &path).await?;
        let [current, wanted] = [prior, self].map(|file| content::fields(&file.content));
        if let Some((current, wanted)) = current.zip(wanted) {
            require_values(&current, &wanted)?;
            api.remove_retyped_variables(&path, &current, &wanted)
                .await?;
        }
        api.upsert_yaml_text(&path, &self.content).await?;
        Ok(None)
    }

    fn dependents(&self, _: &FirstGen) -> Option<Dependents> {
        let is_index = self.path.ends_with("/Index.yaml");
        is_index.then(|| Dependents::new("all that is in its folder", []))
    }

    /// A path that is not listed is never sent, since Harness may take it to mean another file.
    async fn delete(&self, api: &FirstGen) -> Result<()> {
        match self.stored(api).await? {
            Some((listed, file)) => Ok(api.delete_yaml(&listed.path, &file.text).await?),
            None => Ok(()),
        }
    }

    fn lock(&self) -> Option<String> {
        permission_cache_lock()
    }
}

impl YamlConfig {
    async fn stored(&self, api: &FirstGen) -> Result<Option<(TreeFile, YamlFile)>> {
        let path = YamlPath::parse(&self.path)?;
        let Some(listed) = api.file_at(&path, self.app_id.as_deref()).await? else {
            return Ok(None);
        };
        Ok(api.read_file(&listed).await?.map(|file| (listed, file)))
    }

    /// Defaults and tags always have their file, which counts as absent while it lists nothing.
    fn is_vacant(&self, path: &YamlPath, stored: &str) -> bool {
        let has_entries = |text: &str| {
            content::fields(text).is_some_and(|entity| entity.keys().any(|key| key != "type"))
        };
        path.is_permanent() && has_entries(&self.content) && !has_entries(stored)
    }

    async fn require_own_application(&self, api: &FirstGen, path: &YamlPath) -> Result<()> {
        let Some(app_id) = &self.app_id else {
            return Ok(());
        };
        let tree = api.tree(Some(app_id)).await?;
        let name = tree.application_name()?;
        if path.application_name() == Some(name) {
            return Ok(());
        }
        let message = format!("`app_id` is the application {name:?}, and {path} is not in it.");
        Err(Error::new(message).at("app_id"))
    }

    /// Harness takes a Values override for an unknown service to be the one for all services.
    async fn require_overridden_service(&self, api: &FirstGen, path: &YamlPath) -> Result<()> {
        let Some((app, service)) = path.application_name().zip(path.overridden_service()) else {
            return Ok(());
        };
        let service_path = YamlPath::service(app, service)?;
        if (api.file_at(&service_path, self.app_id.as_deref()).await?).is_some() {
            return Ok(());
        }
        let message = format!("The application {app:?} has no service named {service:?}.");
        Err(Error::new(message).at("path"))
    }
}
