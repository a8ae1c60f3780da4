//! Infrastructure provisioners. The kinds share one set of calls, and each declares its source.

mod arm;
mod cloudformation;
mod parts;
mod shell_script;
mod terraform;
mod terragrunt;

use harness_first_gen_api::{FirstGen, YamlKind};
use provider_core::{
    Block, Creation, Document, DocumentExt, Error, Json, Lifecycle, Listing, Result, Types,
};

use crate::common::{
    AppEntity, AppFile, TrimmedTags, list_files, listed_by, permission_cache_lock,
};

pub fn types(types: &mut Types<FirstGen>) {
    types
        .family("Infrastructure")
        .resource::<arm::Arm>()
        .resource::<cloudformation::CloudFormation>()
        .resource::<shell_script::ShellScript>()
        .resource::<terraform::Terraform>()
        .resource::<terragrunt::Terragrunt>();
}

/// The part that every kind of provisioner flattens.
#[derive(Block)]
pub struct Provisioner {
    #[tf(flatten)]
    entity: AppEntity,
    /// What it builds.
    description: Option<String>,
    /// Tags, each as `key` or `key:value`.
    tags: TrimmedTags,
}

impl Lifecycle for Provisioner {
    type Api = FirstGen;
    const IMPORT: &[&str] = &["{app_id}/{id}"];
    const LIST: Option<Listing> = listed_by(&["app_id"]);
    const CREATION: Creation = Creation::Overwrites;

    async fn find(&self, api: &FirstGen) -> Result<Option<Document>> {
        let Some(mut provisioner) = self.file().find(api).await? else {
            return Ok(None);
        };
        name_connector(api, &mut provisioner).await?;
        Ok(Some(provisioner))
    }

    async fn list(&self, api: &FirstGen, _: Option<usize>) -> Result<Vec<Document>> {
        list_files(api, YamlKind::Provisioner, Some(&self.entity.app_id)).await
    }

    async fn create(&self, api: &FirstGen, body: Document) -> Result<Document> {
        self.file()
            .create(api, with_connector_id(api, body).await?)
            .await
    }

    async fn after_create(&self, api: &FirstGen, body: Document) -> Result<()> {
        self.file()
            .after_create(api, with_connector_id(api, body).await?)
            .await
    }

    async fn update(&self, api: &FirstGen, body: Document, _: &Self) -> Result<Option<Document>> {
        let body = with_connector_id(api, body).await?;
        let is_unmanaged: fn(&str) -> bool = match body.text_at("type") {
            Some("TERRAGRUNT") => |key| key == "variables",
            _ => |_| false,
        };
        self.file().update(api, body, is_unmanaged).await
    }

    async fn delete(&self, api: &FirstGen) -> Result<()> {
        self.file().delete(api).await
    }

    fn lock(&self) -> Option<String> {
        permission_cache_lock()
    }
}

impl Provisioner {
    fn file(&self) -> AppFile<'_> {
        self.entity.file(YamlKind::Provisioner)
    }
}

/// Users name the connector of a file in Git, but only its id works with every kind.
async fn with_connector_id(api: &FirstGen, mut body: Document) -> Result<Document> {
    if let Some(Json::String(name)) = body.take("gitFileConfig.connectorName") {
        let missing = || Error::new(format!("There is no Git connector named {name:?}.")).at("git");
        let mut connector = api
            .git_connector_by_name(&name)
            .await?
            .ok_or_else(missing)?;
        body.put("gitFileConfig.connectorId", connector.take("id"));
    }
    Ok(body)
}

async fn name_connector(api: &FirstGen, provisioner: &mut Document) -> Result<()> {
    let Some(id) = provisioner.text_at("gitFileConfig.connectorId") else {
        return Ok(());
    };
    if let Some(mut connector) = api.git_connector(id).await? {
        provisioner.put("gitFileConfig.connectorName", connector.take("name"));
    }
    Ok(())
}
