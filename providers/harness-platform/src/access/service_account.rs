use crate::common::*;

/// An identity for automation. It gets its rights from role assignments and signs in with the
/// tokens of its API keys, which are deleted with it.
#[derive(Resource)]
#[tf(name = "harness_service_account", data_source(identifier))]
#[tf(on_send = Self::lower_email)]
pub struct ServiceAccount {
    #[tf(flatten)]
    entity: Entity,
    #[tf(flatten)]
    account: Account,
    /// The address that stands for it in audit trails, which Harness stores in lower case. Any
    /// other change replaces the service account.
    #[tf(replace)]
    email: AnyCase,
}

impl ServiceAccount {
    /// An update is refused unless the address is spelt as it is stored.
    fn lower_email(&self, body: &mut Document) -> Result<()> {
        body.put("email", self.email.trim().to_lowercase());
        Ok(())
    }
}

impl Lifecycle for ServiceAccount {
    type Api = Platform;
    const IMPORT: &[&str] = AnyScope::IMPORT;
    const CREATE_RETURNS_OBJECT: bool = true;
    const CREATED_AT: Option<&str> = CREATED_AT;

    const LIST: Option<Listing> = BY_SCOPE;

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        let api = api.at(&self.entity.scope());
        let reply = api
            .get_service_account()
            .identifier(&self.entity.identifier)
            .await;
        (reply
            .found()?
            .map(|reply| unwrapped("serviceAccount", reply)))
        .transpose()
    }

    async fn look_up(&self, api: &Platform) -> Result<Option<Document>> {
        if !self.entity.identifier.is_empty() {
            return self.find(api).await;
        }
        self.entity.with_this_name(self.list(api, None).await?)
    }

    async fn list(&self, api: &Platform, _: Option<usize>) -> Result<Vec<Document>> {
        let api = api.at(&self.entity.scope());
        Ok(api.list_service_accounts().await?)
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        let (body, api) = (in_account(body, api), api.at(&self.entity.scope()));
        Ok(api.create_service_account().body(&body).await?)
    }

    async fn update(&self, api: &Platform, body: Document, _: &Self) -> Result<Option<Document>> {
        let (body, api) = (in_account(body, api), api.at(&self.entity.scope()));
        let reply = api
            .update_service_account()
            .identifier(&self.entity.identifier)
            .body(&body);
        Ok(Some(reply.await?))
    }

    fn dependents(&self, _: &Platform) -> Option<Dependents> {
        Some(Dependents::new(
            "its API keys, their tokens and its role assignments",
            [],
        ))
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        let api = api.at(&self.entity.scope());
        Ok(api
            .delete_service_account()
            .identifier(&self.entity.identifier)
            .await?)
    }
}
