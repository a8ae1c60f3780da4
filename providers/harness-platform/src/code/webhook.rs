use harness_platform_api::{Address, Api, Operations, operations};
use provider_core::{Document, Error, Listing, Resource, Result, Secret, Unordered};

use super::InRepo;
use crate::common::cleared;
use crate::rest::Rest;

/// A webhook calls an address when something happens in a repository.
#[derive(Resource)]
#[tf(name = "harness_repo_webhook", data_source, rename_all = "snake_case")]
#[tf(check(Self::check, needs()))]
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

impl Rest for Webhook {
    const OPERATIONS: Operations = operations::REPO_WEBHOOK;
    const IMPORT: &[&str] = InRepo::IMPORT;
    const LIST: Option<Listing> = InRepo::LIST;

    fn address(&self) -> Address {
        self.of.address()
    }

    async fn update(&self, api: &Api, body: Document, prior: &Self) -> Result<Option<Document>> {
        // Harness keeps a secret that is left out. `has_secret` is planned anew only if it changes.
        let is_changed = prior.has_secret && !self.has_secret;
        Ok(api.update(cleared(body, [("secret", is_changed)])).await?)
    }
}
