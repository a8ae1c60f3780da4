//! Harness Code: Git repositories, their branch rules and their webhooks.

mod branch_rule;
mod import;
mod name;
mod repo;
mod webhook;

use harness_platform_api::{Address, Platform};
use provider_core::{AnyCase, Block, Items, Listing, Text, Types};

use crate::common::{AnyScope, Scoped, listed_by};
use crate::rest::RestTypes;
use crate::to;

pub fn types(types: &mut Types<Platform>) {
    types.family("Code Repository");
    types.rest::<repo::Repo>();
    types.rest::<branch_rule::BranchRule>();
    types.rest::<webhook::Webhook>();
}

/// What every object inside a repository has.
#[derive(Block)]
struct InRepo {
    /// Its name, unique within the repository.
    #[tf(key)]
    identifier: Text<name::Name>,
    /// The repository that it belongs to.
    #[tf(key, unsent, refers_to = to::CODE_REPOSITORY)]
    repo_identifier: AnyCase,
    #[tf(flatten)]
    place: AnyScope,
    /// What it is for.
    #[tf(always, lookup)]
    description: Option<String>,
    /// When it was made, in milliseconds since 1970.
    #[tf(computed)]
    created: i64,
}

impl InRepo {
    const IMPORT: &[&str] = &[
        "{repo_identifier}/{identifier}",
        "{org_id}/{repo_identifier}/{identifier}",
        "{org_id}/{project_id}/{repo_identifier}/{identifier}",
    ];
    const LIST: Option<Listing> =
        listed_by(&["org_id", "project_id", "repo_identifier"], Items::Whole);

    fn address(&self) -> Address {
        let address = self.place.address().repo(&self.repo_identifier);
        address.identifier(&self.identifier)
    }
}
