use harness_first_gen_api::FirstGen;
use provider_core::{
    Block, Choice, Document, DocumentExt, Json, Lifecycle, Listing, Resource, Result, Secret, Set,
};

use crate::common::{Name, Scoped, TIMESTAMP, TRIMMED, Trimmed, listed_by, require_id_or_name};
use crate::to;

/// Access to a Git repository, or to all the repositories of a Git account.
#[derive(Resource)]
#[tf(name = "harness_git_connector", data_source(id, name))]
#[tf(exactly_one_of(password_secret_id, ssh_setting_id))]
#[tf(at_most_one_of(password_secret_id, usage_scope))]
pub struct GitConnector {
    /// The id that Harness gave it.
    #[tf(computed)]
    id: String,
    /// Its name, unique among the account's source repositories.
    #[tf(with = TRIMMED)]
    name: Name,
    /// The address of the repository or of the account.
    #[tf(at = "URL", with = TRIMMED)]
    url: Trimmed,
    /// What `url` names.
    #[tf(replace)]
    url_type: UrlType,
    /// The branch to use. It has no effect on a connector for a whole account.
    #[tf(always)]
    branch: Option<String>,
    /// The user that Harness signs in as.
    #[tf(always, at = "userName")]
    username: Option<String>,
    /// The `harness_encrypted_text` with that user's password or token. The connector may be used
    /// wherever the secret may.
    #[tf(requires = "username", refers_to = to::SECRET)]
    password_secret_id: Option<String>,
    /// The `harness_ssh_credential` to connect with.
    #[tf(refers_to = to::SSH_CREDENTIAL)]
    ssh_setting_id: Option<String>,
    /// Only delegates with all of these selectors reach the repository.
    #[tf(always, resource_only)]
    delegate_selectors: Set<String>,
    #[tf(flatten)]
    results: Results,
    /// The author and the message of the commits that Harness makes.
    #[tf(always, merged, between = 1..=1, at = "customCommitDetails")]
    commit_details: Set<CommitDetails>,
    /// Makes `webhook_url`. Turning it off again does not withdraw the address.
    #[tf(always)]
    generate_webhook_url: Option<bool>,
    /// The address that the Git host calls after a push. It holds a token.
    #[tf(computed, follows(generate_webhook_url))]
    webhook_url: Secret,
    /// When it was made, such as `2024-01-31T09:30:00Z`.
    #[tf(computed, with = TIMESTAMP)]
    created_at: String,
    #[tf(flatten)]
    scope: Scoped,
}

/// Configurations index the data source's selectors, so there they are a list.
#[derive(Block)]
struct Results {
    /// The selectors that a delegate needs to reach the repository.
    #[tf(computed, data_source_only)]
    delegate_selectors: Vec<String>,
}

#[derive(Choice)]
#[tf(rename_all = "SCREAMING_SNAKE_CASE")]
enum UrlType {
    Account,
    Repo,
}

#[derive(Block)]
struct CommitDetails {
    /// The author's name.
    #[tf(always, with = TRIMMED)]
    author_name: Option<Trimmed>,
    /// The author's address.
    #[tf(always, with = TRIMMED)]
    author_email_id: Option<Trimmed>,
    /// The message of every commit.
    #[tf(always, at = "commitMessage", with = TRIMMED)]
    message: Option<Trimmed>,
}

impl Lifecycle for GitConnector {
    type Api = FirstGen;
    const IMPORT: &[&str] = &["{id}"];
    const CREATED_AT: Option<&str> = Some("createdAt");
    const LIST: Option<Listing> = listed_by(&[]);

    async fn find(&self, api: &FirstGen) -> Result<Option<Document>> {
        require_id_or_name(&self.id, &self.name)?;
        let connector = match self.id.as_str() {
            "" => api.git_connector_by_name(self.name.trim()).await?,
            id => api.git_connector(id).await?,
        };
        Ok(connector.map(|connector| self.normalize_connector(connector)))
    }

    async fn list(&self, api: &FirstGen, _: Option<usize>) -> Result<Vec<Document>> {
        Ok(api.git_connectors().await?)
    }

    async fn create(&self, api: &FirstGen, body: Document) -> Result<Document> {
        Ok(api.create_git_connector(body).await?)
    }

    async fn update(
        &self,
        api: &FirstGen,
        mut body: Document,
        prior: &Self,
    ) -> Result<Option<Document>> {
        // Once it has a password, Harness keeps its scope and takes no change to it.
        if self.password_secret_id.is_some() && !prior.scope.usage_scope.is_empty() {
            let mut unscoped = Document::new();
            unscoped.put("usageScope.appEnvScopes", Json::Array(Vec::new()));
            api.update_git_connector(&self.id, unscoped).await?;
        }
        body.remove("urlType");
        let updated = api.update_git_connector(&self.id, body).await?;
        Ok(Some(self.normalize_connector(updated)))
    }

    async fn delete(&self, api: &FirstGen) -> Result<()> {
        Ok(api.delete_git_connector(&self.id).await?)
    }
}

impl GitConnector {
    /// Keeps a branch that Harness has no use for, and a date that the Go provider wrote otherwise.
    fn normalize_connector(&self, mut connector: Document) -> Document {
        // A scope from the days of an SSH credential still shows, though the secret's applies.
        if connector.text_at("passwordSecretId").is_some() {
            connector.remove("usageScope");
        }
        if connector.text_at("urlType") == Some("ACCOUNT") {
            connector.put("branch", self.branch.clone());
        }
        if !self.created_at.is_empty() {
            connector.put("createdAt", self.created_at.as_str());
        }
        // Harness does not store this flag. The address is its only trace, and outlives it.
        let may_be_on = self.generate_webhook_url == Some(true) || self.url.is_empty();
        let is_on = may_be_on && connector.text_at("webhookUrl").is_some();
        connector.put("generateWebhookUrl", is_on);
        connector
    }
}
