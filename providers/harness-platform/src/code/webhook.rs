use super::InRepo;
use crate::common::*;

/// A webhook calls an address when something happens in a repository.
#[derive(Resource)]
#[tf(name = "harness_repo_webhook", data_source, rename_all = "snake_case")]
#[tf(check = Self::check)]
pub struct Webhook {
    #[tf(flatten)]
    of: InRepo,
    /// The address to call.
    #[tf(lookup)]
    url: String,
    /// Whether calls are made.
    #[tf(lookup)]
    enabled: bool,
    /// Whether to accept a certificate that cannot be verified.
    #[tf(lookup)]
    insecure: bool,
    /// The events that cause a call, such as `branch_updated` or `pullreq_merged`. With none, all do.
    #[tf(always, lookup)]
    triggers: Unordered<String>,
    /// The key that signs each call. Harness never gives it back, so it is sent only when it changes.
    #[tf(unread, omit_unchanged, lookup)]
    secret: Option<Secret>,
    /// Whether calls are signed.
    #[tf(computed, follows(secret, secret_wo_version))]
    has_secret: bool,
    /// The number of the user who made it.
    #[tf(computed)]
    created_by: i64,
}

impl Webhook {
    /// Harness would make such a webhook, and then take its name for the number of another.
    fn check(&self) -> Result<()> {
        match self.of.identifier.parse::<i64>() {
            Ok(_) => Err(Error::new("A webhook's name cannot be a number.").at("identifier")),
            Err(_) => Ok(()),
        }
    }
}

impl Lifecycle for Webhook {
    type Api = Platform;
    const IMPORT: &[&str] = InRepo::IMPORT;
    const LIST: Option<Listing> = InRepo::LIST;
    const CREATE_RETURNS_OBJECT: bool = true;
    const CREATED_AT: Option<&str> = Some("created");

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        let api = api.at(&self.of.place.scope());
        let reply = api
            .get_repo_webhook()
            .repo(&self.of.repo_identifier)
            .identifier(&self.of.identifier);
        Ok(reply.await.found()?)
    }

    async fn list(&self, api: &Platform, page: Option<usize>) -> Result<Vec<Document>> {
        let api = api.at(&self.of.place.scope()).only(page);
        let reply = api.list_repo_webhooks().repo(&self.of.repo_identifier);
        Ok(self.of.placed(reply.await?))
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        let (api, body) = (api.at(&self.of.place.scope()), unscoped(body));
        let reply = api
            .create_repo_webhook()
            .repo(&self.of.repo_identifier)
            .body(&body);
        Ok(reply.await?)
    }

    async fn update(
        &self,
        api: &Platform,
        body: Document,
        prior: &Self,
    ) -> Result<Option<Document>> {
        // Harness keeps a secret that is left out. `has_secret` is planned anew only if it changes.
        let is_changed = prior.has_secret && !self.has_secret;
        let body = cleared(unscoped(body), [("secret", is_changed)]);
        let api = api.at(&self.of.place.scope());
        let reply = api
            .update_repo_webhook()
            .repo(&self.of.repo_identifier)
            .identifier(&self.of.identifier)
            .body(&body);
        Ok(Some(reply.await?))
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        let api = api.at(&self.of.place.scope());
        let reply = api
            .delete_repo_webhook()
            .repo(&self.of.repo_identifier)
            .identifier(&self.of.identifier);
        Ok(reply.await?)
    }
}
