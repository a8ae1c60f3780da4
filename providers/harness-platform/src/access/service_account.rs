use harness_platform_api::{Address, Api, Operations, operations};
use provider_core::{AnyCase, Dependents, Document, DocumentExt, Resource, Result};

use crate::common::{Account, Entity};
use crate::rest::Rest;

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

impl Rest for ServiceAccount {
    const OPERATIONS: Operations = operations::SERVICE_ACCOUNT;

    fn address(&self) -> Address {
        self.entity.address()
    }

    async fn look_up(&self, api: &Api) -> Result<Option<Document>> {
        self.entity.look_up(api).await
    }

    fn dependents(&self, _: &Api) -> Option<Dependents> {
        Some(Dependents::new(
            "its API keys, their tokens and its role assignments",
            [],
        ))
    }
}
