//! The names of an object that a YAML document defines.

use std::collections::BTreeSet;

use harness_platform_api::{Address, Parse};
use provider_core::{
    Attribute, Block, Document, DocumentExt, Error, Omission, Prior, Result, Tags, Value,
};

use crate::common::{Definition, Identifier, Note, RosterEntry, Scoped, only_one};

#[derive(Block)]
#[tf(on_send = Self::leave_scope_to_the_path)]
pub struct Header<S: Scoped> {
    /// The id by which other objects refer to it. If the YAML states one, it must be the same.
    #[tf(key)]
    pub identifier: Identifier,
    /// The name shown in Harness.
    #[tf(lookup)]
    pub name: String,
    #[tf(flatten)]
    pub place: S,
}

impl<S: Scoped> Header<S> {
    pub fn address(&self) -> Address {
        self.place.address().identifier(&self.identifier)
    }

    /// The `identifier`, or for a data source with none, that of the `listed` object of this name.
    pub async fn identify(
        &self,
        listed: impl IntoFuture<Output = Result<Vec<Document>, harness_platform_api::Error>>,
    ) -> Result<Option<String>> {
        if !self.identifier.is_empty() {
            return Ok(Some(self.identifier.to_string()));
        }
        if self.name.is_empty() {
            return Err(Error::new("Give `identifier` or `name`."));
        }
        let listed: Vec<RosterEntry> = listed.await?.parse()?;
        let named = listed.into_iter().filter(|it| it.name == self.name);
        // A template is listed once for each version.
        only_one(BTreeSet::from_iter(named.map(|it| it.identifier)))
    }

    /// Replies have no scope, so a body that had one would never match them.
    fn leave_scope_to_the_path(&self, body: &mut Document) -> Result<()> {
        body.take("orgIdentifier");
        body.take("projectIdentifier");
        Ok(())
    }
}

/// The description and the tags of an object for which Harness reads them from the YAML alone.
#[derive(Block)]
pub struct NotesInYaml {
    #[tf(flatten)]
    accepted: Accepted,
    /// What it is for.
    #[tf(computed, data_source_only)]
    description: String,
    /// Its tags, each `key:value` or `key`.
    #[tf(computed, data_source_only)]
    tags: Tags,
}

/// Existing configurations have these, and often with other values than their YAML.
#[derive(Block)]
struct Accepted {
    /// Kept in the state only. Harness shows the `description` of the YAML.
    #[tf(no_effect, resource_only)]
    #[tf(deprecated = "It has no effect. Harness takes the description from the YAML.")]
    description: Option<String>,
    /// Kept in the state only. Harness shows the `tags` of the YAML.
    #[tf(no_effect, resource_only)]
    #[tf(deprecated = "It has no effect. Harness takes the tags from the YAML.")]
    tags: Tags,
}

/// The value of an omitted description or set of tags, or `None` if Harness's stays.
///
/// The API stores only what the request says. One that has the YAML's value, as those made in
/// Harness do, goes on having it.
pub fn omitted(
    note: Note,
    yaml: Option<&str>,
    root: &'static str,
    prior: &Prior<'_>,
) -> Result<Option<Value>> {
    let (stated, earlier) = (
        Definition::read(yaml, root)?,
        Definition::prior(prior, root),
    );
    let (stated, earlier) = (stated.note(note)?, earlier.note(note)?);
    let in_state = match note {
        Note::Description => prior.state.get("description").clone(),
        Note::Tags => Tags::from_value(prior.state.get("tags")).into(),
    };
    Ok(match prior.omission {
        Omission::Dropped if yaml.is_none() => Some(Value::Null),
        _ if yaml.is_none() => None,
        Omission::WrittenEmpty => Some(Value::Null),
        _ if in_state.is_zero() => Some(Value::Null),
        _ if in_state == stated || in_state == earlier => Some(stated),
        Omission::NeverWritten if stated.is_null() => None,
        _ => Some(Value::Null),
    })
}

/// The value of `added_tags`. Nothing is added to a definition that is left to Git.
pub fn tags_to_add(has_yaml: bool, prior: &Prior<'_>) -> Result<Option<Value>> {
    Ok(match prior.yaml_tags {
        _ if !has_yaml => prior.state.is_null().then(|| Tags::default().into()),
        Value::Unknown => Some(Value::Unknown),
        tags => Some(Tags::from_value(tags).into()),
    })
}
