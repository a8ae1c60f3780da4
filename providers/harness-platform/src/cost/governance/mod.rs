//! Asset governance: Cloud Custodian policies, sets of them, and the schedules that run them.

mod enforcement;
mod rule;
mod rule_set;

use harness_platform_api::Client;

use crate::common::*;

pub(super) fn types(types: &mut Types<Platform>) {
    types.resource::<rule::Rule>();
    types.resource::<rule_set::RuleSet>();
    types.resource::<enforcement::Enforcement>();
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
    /// The id, if there is one yet. `twin` is the type's own attribute for it.
    fn known_id<'a>(&'a self, twin: &'a str) -> Option<&'a str> {
        [&self.id, twin].into_iter().find(|id| !id.is_empty())
    }

    /// The one of `listed` that has this name.
    fn named(&self, listed: Vec<Document>) -> Result<Option<Document>> {
        if self.name.is_empty() {
            return Err(Error::new("Give its id or `name`."));
        }
        with_name(&self.name, listed)
    }

    /// The body of an update.
    fn addressed(&self, key: &str, mut body: Document) -> Document {
        body.put("uuid", self.id.as_str());
        wrapped(key, body)
    }
}

/// Rules and rule sets are read only by searching.
trait Searched {
    /// The field of a search that takes ids.
    const IDS: &str;

    fn search(api: &Client, query: Document) -> impl Future<Output = Result<Vec<Document>>> + Send;
}

/// Finds the object by id, or else by name. Those that Harness provides are found too.
async fn find<S: Searched>(api: &Platform, it: &Governed, twin: &str) -> Result<Option<Document>> {
    let (api, mut query) = (api.at(&Scope::ACCOUNT), Document::new());
    let Some(id) = it.known_id(twin) else {
        query.put("search", it.name.as_str());
        return it.named(S::search(&api, query).await?);
    };
    query.put(S::IDS, vec![id]);
    let mut matches = S::search(&api, query).await?.into_iter();
    Ok(matches.find(|object| object.text_at("uuid") == Some(id)))
}

/// The account's own objects.
async fn list<S: Searched>(api: &Platform) -> Result<Vec<Document>> {
    let query = Document::from_iter([("isOOTB".to_owned(), false.into())]);
    S::search(&api.at(&Scope::ACCOUNT), query).await
}

/// Harness refuses an update of a rule or a set that gives a name which is taken, even its own.
fn omit_same_name(current: &Document, body: &mut Document) {
    if current.get("name") == body.get("name") {
        body.remove("name");
    }
}

/// Marks a rule or a set as the account's own.
fn custom(mut body: Document) -> Document {
    body.put("isOOTB", false);
    body
}

const WHOLE_LIST: Option<Listing> = Some(Listing {
    by: &[],
    items: Items::Whole,
});
