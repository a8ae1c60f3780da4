mod file;
mod lists;
mod publish;
mod signing_key;
mod version;

use super::*;

pub fn types(types: &mut Types<Platform>) {
    types.resource::<InfraProvider>();
    types.resource::<signing_key::SigningKey>();
    types.resource::<version::Version>();
    types.resource::<file::File>();
    types.resource::<publish::Publication>();
    types.data_source::<lists::Providers>();
    types.data_source::<lists::PublishedVersions>();
    types.data_source::<lists::SigningKeys>();
}

/// A provider in the account's private registry. Destroying it deletes all of its versions, the
/// published ones too.
#[derive(Resource)]
#[tf(name = "harness_infra_provider", data_source(id, "type"))]
pub struct InfraProvider {
    #[tf(flatten)]
    summary: Summary,
    /// Its versions, published or not.
    #[tf(computed)]
    versions: Vec<VersionSummary>,
}

#[derive(Block)]
struct Summary {
    /// The id that Harness gives it.
    #[tf(computed)]
    id: String,
    /// Its name in a source address, such as `inventory`.
    #[tf(replace, unsent)]
    r#type: String,
    /// What it is for. Harness cannot change it, so a change replaces the provider and so deletes
    /// its versions.
    #[tf(replace)]
    description: Option<String>,
    /// The account that holds it.
    #[tf(computed)]
    account: String,
    /// When it was made, in Unix time.
    #[tf(computed)]
    created: i64,
    /// When it last changed, in Unix time.
    #[tf(computed)]
    updated: i64,
}

#[derive(Block)]
struct VersionSummary {
    /// The number of the version.
    #[tf(computed)]
    version: String,
    /// Whether the registry serves it.
    #[tf(computed)]
    synced: bool,
    /// The names of its files.
    #[tf(computed)]
    files: Vec<String>,
}

impl Lifecycle for InfraProvider {
    type Api = Platform;
    const IMPORT: &[&str] = &["{id}"];
    const LIST: Option<Listing> = Some(Listing {
        by: &[],
        items: Items::Summaries,
    });

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        let Summary { id, r#type, .. } = &self.summary;
        if !id.is_empty() {
            return read(api, id).await;
        }
        if r#type.is_empty() {
            return Err(Error::new("Give `id` or `type`."));
        }
        let listed = summaries(api, None).await?;
        let named = listed
            .iter()
            .find(|item| item.text_at("type") == Some(r#type));
        match named.and_then(|item| item.text_at("id")) {
            Some(id) => read(api, id).await,
            None => Ok(None),
        }
    }

    async fn list(&self, api: &Platform, page: Option<usize>) -> Result<Vec<Document>> {
        summaries(api, page).await
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        Ok(registry(api)
            .create_infra_provider()
            .name(&self.summary.r#type)
            .body(&body)
            .await?)
    }

    async fn update(&self, _: &Platform, _: Document, _: &Self) -> Result<Option<Document>> {
        Err(Error::new("Harness cannot change a provider."))
    }

    fn dependents(&self, _: &Platform) -> Option<Dependents> {
        Some(Dependents::new("its versions and their files", []))
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        Ok(registry(api)
            .delete_infra_provider()
            .identifier(&self.summary.id)
            .await?)
    }
}

async fn read(api: &Platform, id: &str) -> Result<Option<Document>> {
    Ok(registry(api)
        .get_infra_provider()
        .identifier(id)
        .await
        .found()?)
}

/// The list, with its fields named as those of a read are.
async fn summaries(api: &Platform, page: Option<usize>) -> Result<Vec<Document>> {
    let mut listed = registry(api).only(page).list_infra_providers().await?;
    for item in &mut listed {
        for (theirs, ours) in [
            ("identifier", "id"),
            ("accountIdentifier", "account"),
            ("lastModifiedAt", "updated"),
        ] {
            if let Some(value) = item.take(theirs) {
                item.put(ours, value);
            }
        }
    }
    Ok(listed)
}
