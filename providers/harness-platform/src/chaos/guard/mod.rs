//! What the conditions and the rules of ChaosGuard share. It has a GraphQL API, and REST for `_v3`.

pub mod condition;
pub mod window;

use std::time::UNIX_EPOCH;

use harness_platform_api::Api;
use provider_core::{Block, Document, DocumentExt, Error, Result, TextKind};

use crate::common::{InProject, with_name, wrapped};

pub const IMPORT: &[&str] = &["{org_id}/{project_id}/{id}"];

#[derive(Block)]
pub struct Header {
    /// The name shown in Harness.
    #[tf(lookup)]
    pub name: String,
    /// What it is for.
    description: Option<String>,
    /// Tags, each `key:value` or `key`.
    tags: Vec<String>,
    #[tf(flatten)]
    pub place: InProject,
}

impl Header {
    /// Reads the object that has this `id`, or else this name. Its id is the property `key`.
    pub async fn find(&self, api: &Api, key: &str, id: &str) -> Result<Option<Document>> {
        match (id.is_empty(), self.name.is_empty()) {
            (false, _) => Ok(api.for_identifier(id).get().await?),
            (true, true) => Err(Error::new("Give `identity` or `name`.")),
            (true, false) => {
                let listed = with_name(&self.name, api.list(None).await?)?;
                match listed.as_ref().and_then(|item| item.text_at(key)) {
                    Some(id) => Ok(api.for_identifier(id).get().await?),
                    None => Ok(None),
                }
            }
        }
    }
}

/// Harness leaves the id, which is the property `key`, to the client.
pub async fn create(api: &Api, noun: &str, key: &str, mut body: Document) -> Result<Document> {
    // Some clocks count no finer than microseconds.
    let micros = UNIX_EPOCH.elapsed().unwrap_or_default().as_micros();
    let id = format!("tf-{noun}-{micros}{:03}", fastrand::u16(..1000));
    body.put(key, id.as_str());
    api.create(body).await?;
    Ok(wrapped(key, id))
}

/// The id in a reference, which may also be `ORG/PROJECT/ID`.
pub fn bare_id(reference: &str) -> &str {
    reference.rsplit('/').next().unwrap_or(reference)
}

/// A condition's id, with or without its scope before it.
pub struct ConditionId;

impl TextKind for ConditionId {
    fn canonical(text: &str) -> String {
        bare_id(text).to_owned()
    }
}
