//! Asset governance: Cloud Custodian policies, sets of them, and the schedules that run them.

mod enforcement;
mod rule;
mod rule_set;

use harness_platform_api::{Address, Api, Client, Operations, Platform};
use provider_core::{
    Block, Choice, Declared, Document, DocumentExt, Error, Items, Listing, Result, Types,
};
use serde::{Deserialize, Serialize};

use super::service::by_id;
use crate::common::{listed_by, with_name};
use crate::rest::{Rest, RestTypes};

pub(super) fn types(types: &mut Types<Platform>) {
    types.rest::<rule::Rule>();
    types.rest::<rule_set::RuleSet>();
    types.rest::<enforcement::Enforcement>();
}

/// The part that the three types flatten.
#[derive(Block)]
struct Governed {
    /// The id that Harness gave it.
    #[tf(computed, kept, lookup, at = "uuid")]
    id: String,
    /// The name shown in Harness, unique within the account.
    #[tf(lookup)]
    name: String,
    /// What it is for.
    #[tf(always)]
    description: Option<String>,
    /// The cloud that it governs.
    #[tf(replace)]
    cloud_provider: Cloud,
}

#[derive(Choice)]
enum Cloud {
    #[tf(name = "AWS")]
    Aws,
    #[tf(name = "GCP")]
    Gcp,
    #[tf(name = "AZURE")]
    Azure,
}

impl Governed {
    /// The id, if there is one yet. `alias` is the type's second attribute for it.
    fn known_id<'a>(&'a self, alias: &'a str) -> Option<&'a str> {
        [&self.id, alias].into_iter().find(|id| !id.is_empty())
    }

    /// The one of `listed` that has this name.
    fn named(&self, listed: Vec<Document>) -> Result<Option<Document>> {
        if self.name.is_empty() {
            return Err(Error::new("Give its id or `name`."));
        }
        with_name(&self.name, listed)
    }
}

/// The part that rules and rule sets flatten. Harness reads them only by a search.
#[derive(Block)]
struct Searched<K: Kind> {
    #[tf(flatten)]
    governed: Governed,
    #[tf(flatten)]
    kind: K,
}

/// The fields and the calls in which a rule and a rule set differ.
trait Kind: Declared + Send + Sync + 'static {
    const OPERATIONS: Operations;

    /// Its second attribute for the id.
    fn id_alias(&self) -> &str;

    fn with_id(id: &str) -> Criterion<'_>;

    fn search(
        api: &Client,
        by: Criterion<'_>,
    ) -> impl Future<Output = Result<Vec<Document>>> + Send;
}

/// The body of a search.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
enum Criterion<'a> {
    Search(&'a str),
    PolicyIds([&'a str; 1]),
    RuleSetIds([&'a str; 1]),
    #[serde(rename = "isOOTB")]
    BuiltIn(bool),
}

/// The reply to a search, which has one of the two lists.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Matches {
    rules: Vec<Document>,
    rule_set: Vec<Document>,
}

impl<K: Kind> Rest for Searched<K> {
    const OPERATIONS: Operations = K::OPERATIONS;
    const IMPORT: &'static [&'static str] = &["{id}"];
    const LIST: Option<Listing> = listed_by(&[], Items::Whole);

    fn address(&self) -> Address {
        by_id(&self.governed.id)
    }

    /// Finds the object by id, or else by name. Those that Harness provides are found too.
    async fn find(&self, api: &Api) -> Result<Option<Document>> {
        let Some(id) = self.governed.known_id(self.kind.id_alias()) else {
            let matches = K::search(api, Criterion::Search(&self.governed.name)).await?;
            return self.governed.named(matches);
        };
        let mut matches = K::search(api, K::with_id(id)).await?.into_iter();
        Ok(matches.find(|object| object.text_at("uuid") == Some(id)))
    }

    async fn list(&self, api: &Api, _: Option<usize>) -> Result<Vec<Document>> {
        K::search(api, Criterion::BuiltIn(false)).await
    }

    /// Harness refuses an update that gives a name which is taken, even by the object itself.
    fn preserve(&self, current: &Document, body: &mut Document) {
        if current.get("name") == body.get("name") {
            body.remove("name");
        }
    }
}
