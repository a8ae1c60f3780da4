use harness_platform_api::{Address, Api, Operations, operations};
use provider_core::{Dependents, Items, Listing, Resource};

use super::parts::KeyOwner;
use crate::common::{Account, Entity, listed_by};
use crate::rest::Rest;

/// An API key holds the tokens of a user or a service account, which are deleted with it. It is
/// no credential itself: see `harness_token`. By default an owner can have five keys.
#[derive(Resource)]
#[tf(name = "harness_apikey", data_source)]
pub struct ApiKey {
    #[tf(flatten)]
    entity: Entity,
    #[tf(flatten)]
    account: Account,
    #[tf(flatten)]
    owner: KeyOwner,
    /// How long a token with no `valid_to` lasts, in milliseconds. Harness's default is 30 days.
    #[tf(server_default, lookup)]
    default_time_to_expire_token: Option<i64>,
}

impl Rest for ApiKey {
    const OPERATIONS: Operations = operations::API_KEY;
    const IMPORT: &[&str] = &[
        "{parent_id}/{identifier}/{apikey_type}",
        "{org_id}/{parent_id}/{identifier}/{apikey_type}",
        "{org_id}/{project_id}/{parent_id}/{identifier}/{apikey_type}",
    ];
    const LIST: Option<Listing> = listed_by(
        &["org_id", "project_id", "apikey_type", "parent_id"],
        Items::Whole,
    );

    fn address(&self) -> Address {
        self.owner.owning(self.entity.address())
    }

    fn dependents(&self, _: &Api) -> Option<Dependents> {
        Some(Dependents::new("its tokens", []))
    }
}
