//! Harness Code: Git repositories, their branch rules and their webhooks.

mod branch_rule;
mod import;
mod name;
mod repo;
mod webhook;

use crate::common::*;

pub fn types(types: &mut Types<Platform>) {
    types.family("Code Repository");
    types.resource::<repo::Repo>();
    types.resource::<branch_rule::BranchRule>();
    types.resource::<webhook::Webhook>();
}

/// What every object inside a repository has.
#[derive(Block)]
struct InRepo {
    /// Its name, unique within the repository.
    #[tf(key)]
    identifier: Text<name::Name>,
    /// The repository that it belongs to.
    #[tf(key, unsent)]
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
    const LIST: Option<Listing> = Some(Listing {
        by: &["org_id", "project_id", "repo_identifier"],
        items: Items::Whole,
    });

    /// The items of a list, which do not say where they are.
    fn placed(&self, listed: Vec<Document>) -> Vec<Document> {
        let listed = placed_in(&self.place.scope(), listed);
        each_with("repoIdentifier", &self.repo_identifier, listed)
    }
}
