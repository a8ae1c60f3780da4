//! Settings are read and written as YAML. Only GraphQL can rename, and empty a usage scope.

use harness_first_gen_api::{FirstGen, SecretReference, YamlFile, YamlKind, YamlPath};
use provider_core::{
    Block, Creation, Document, DocumentExt, Error, Failure, Lifecycle, Listing, Result, Undeclared,
};

use super::{CloudProvider, Identity};
use crate::common::{
    list_files, listed_by, require_id_or_name, secret_as_written, usage_scope_from_yaml,
    usage_scope_to_yaml,
};

#[derive(Block)]
pub struct Calls<P: CloudProvider> {
    #[tf(flatten)]
    identity: Identity,
    #[tf(flatten)]
    settings: P,
}

/// Where an update's body holds the id and the name that the cloud provider has until then.
const CURRENT: &str = "current";

impl<P: CloudProvider> Lifecycle for Calls<P> {
    type Api = FirstGen;
    const IMPORT: &'static [&'static str] = &["{id}"];
    const LIST: Option<Listing> = listed_by(&[]);
    const CREATION: Creation = Creation::Overwrites;
    const UNDECLARED: Undeclared =
        Undeclared::within(&["continuousEfficiencyConfig", "defaultRegion"]);

    async fn find(&self, api: &FirstGen) -> Result<Option<Document>> {
        let Some((id, file)) = self.identity.stored(api).await? else {
            return Ok(None);
        };
        let mut provider = file.document()?;
        let secrets = self.settings.secrets().into_iter().flatten();
        let written: Vec<&str> = secrets.map(|secret| &**secret).collect();
        secrets_as_written(api, &mut provider, &written).await?;
        usage_scope_from_yaml(api, &mut provider).await?;
        provider.put("id", id);
        provider.put("name", file.name);
        Ok(Some(provider))
    }

    async fn list(&self, api: &FirstGen, _: Option<usize>) -> Result<Vec<Document>> {
        list_files(api, YamlKind::CloudProvider, None).await
    }

    async fn create(&self, api: &FirstGen, mut body: Document) -> Result<Document> {
        usage_scope_to_yaml(api, &mut body).await?;
        api.upsert_yaml(&self.identity.path()?, &body).await?;
        Ok(Document::new())
    }

    /// An upsert under a name that is out of date would make a second cloud provider.
    fn preserve(&self, current: &Document, body: &mut Document) {
        for key in ["id", "name"] {
            body.put(&format!("{CURRENT}.{key}"), current.at(key).cloned());
        }
    }

    async fn update(
        &self,
        api: &FirstGen,
        mut body: Document,
        _: &Self,
    ) -> Result<Option<Document>> {
        let (name, path) = (self.identity.name.trim(), self.identity.path()?);
        let missing = || Error::new("It no longer exists.").of_kind(Failure::NotFound);
        let current = body.take_object(CURRENT).unwrap_or_default();
        let id = current.text_at("id").ok_or_else(missing)?;
        usage_scope_to_yaml(api, &mut body).await?;

        if current.text_at("name") != Some(name) {
            api.rename_cloud_provider(P::TYPE, id, name).await?;
        }
        api.upsert_yaml(&path, &body).await?;
        // Read again, since a scope that a secret had hidden may show only now.
        if !body.contains_key("usageRestrictions")
            && let Some(file) = api.read_yaml(YamlKind::CloudProvider, id, None).await?
        {
            let stored = file.document()?;
            (api.clear_cloud_provider_usage_scope(P::TYPE, id, &stored)).await?;
        }
        Ok(None)
    }

    async fn delete(&self, api: &FirstGen) -> Result<()> {
        match self.identity.id(api).await? {
            Some(id) => Ok(api.delete_cloud_provider(&id).await?),
            None => Ok(()),
        }
    }
}

impl Identity {
    /// An upsert returns no id, so the state has none until a read has succeeded.
    async fn id(&self, api: &FirstGen) -> Result<Option<String>> {
        require_id_or_name(&self.id, &self.name)?;
        if !self.id.is_empty() {
            return Ok(Some(self.id.clone()));
        }
        let named = api.cloud_provider_by_name(self.name.trim()).await?;
        Ok(named.map(|named| named.id))
    }

    async fn stored(&self, api: &FirstGen) -> Result<Option<(String, YamlFile)>> {
        let Some(id) = self.id(api).await? else {
            return Ok(None);
        };
        let file = api.read_yaml(YamlKind::CloudProvider, &id, None).await?;
        Ok(file.map(|file| (id, file)))
    }

    fn path(&self) -> Result<YamlPath> {
        Ok(YamlPath::cloud_provider(self.name.trim())?)
    }
}

async fn secrets_as_written(api: &FirstGen, stored: &mut Document, written: &[&str]) -> Result<()> {
    let has_prefix = |text: &&str| SecretReference::parse(text) != SecretReference::Named(text);
    for setting in stored.values_mut() {
        if let Some(read) = setting.as_str().filter(has_prefix)
            && let Some(spelling) = secret_as_written(api, read, written).await?
        {
            *setting = spelling.into();
        }
    }
    Ok(())
}
