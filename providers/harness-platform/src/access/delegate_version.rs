use harness_platform_api::{Platform, Scope};
use provider_core::{DataSource, Document, DocumentExt, Error, Query, Result};

/// The newest delegate version that Harness supports, for the tag of a delegate's image.
#[derive(DataSource)]
#[tf(name = "harness_delegate_default_version")]
pub struct DelegateVersion {
    /// Asks for this organization. Leave it out for the account.
    #[tf(scope)]
    org_id: Option<String>,
    /// Asks for this project.
    #[tf(scope)]
    project_id: Option<String>,
    /// The account, the organization and the project, with slashes between them.
    #[tf(computed)]
    id: String,
    /// The version of the standard image.
    #[tf(computed, at = "latestSupportedVersion")]
    version: String,
    /// The version of the image that has no third-party tools.
    #[tf(computed, at = "latestSupportedMinimalVersion")]
    minimal_version: String,
}

impl Query for DelegateVersion {
    type Api = Platform;

    async fn read(&self, api: &Platform) -> Result<Option<Document>> {
        let (org, project) = (self.org_id.clone(), self.project_id.clone());
        let names = [Some(api.account_id()), org.as_deref(), project.as_deref()];
        let id = names.map(Option::unwrap_or_default).join("/");
        let api = api.at(&Scope { org, project });
        let mut found = api.get_latest_delegate_version().await?;
        if found.text_at("latestSupportedVersion").is_none() {
            return Err(Error::new("Harness's reply names no version."));
        }
        found.put("id", id);
        Ok(Some(found))
    }
}
