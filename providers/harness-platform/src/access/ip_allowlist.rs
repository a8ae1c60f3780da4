use harness_platform_api::{Address, Operations, operations};
use provider_core::{Choice, Items, Listing, Omission, Prior, Resource, Result, Set, Value};

use crate::common::{Entity, InAccount, Scoped, listed_by};
use crate::rest::Rest;

/// A range of addresses that may reach the account. Once any entry is enabled, Harness turns away
/// all other addresses, so make sure that one covers the machine that runs Terraform.
#[derive(Resource)]
#[tf(name = "harness_ip_allowlist", data_source, rename_all = "snake_case")]
pub struct IpAllowlist {
    #[tf(flatten)]
    entity: Entity<InAccount>,
    /// One address, or a block in CIDR notation such as `203.0.113.0/24`.
    ip_address: String,
    /// The ways in that it allows. With none, it allows both.
    #[tf(derived = Self::both_sources)]
    allowed_source_type: Set<Source>,
    /// Whether it is in force. A new entry is not, unless this is set.
    #[tf(always)]
    enabled: Option<bool>,
    /// When it was made, in milliseconds since 1970.
    #[tf(computed)]
    created: i64,
    /// When it last changed, in milliseconds since 1970.
    #[tf(computed, volatile)]
    updated: i64,
}

#[derive(Choice)]
#[tf(rename_all = "SCREAMING_SNAKE_CASE")]
enum Source {
    Ui,
    Api,
}

impl IpAllowlist {
    fn both_sources(&self, prior: &Prior<'_>) -> Result<Option<Value>> {
        let both = [Source::Api, Source::Ui].map(|source| Value::from(source.to_string()));
        Ok((prior.omission != Omission::NeverWritten).then(|| both.into_iter().collect()))
    }
}

impl Rest for IpAllowlist {
    const OPERATIONS: Operations = operations::IP_ALLOWLIST;
    const IMPORT: &[&str] = InAccount::IMPORT;
    const LIST: Option<Listing> = listed_by(&[], Items::Whole);

    fn address(&self) -> Address {
        self.entity.address()
    }
}
