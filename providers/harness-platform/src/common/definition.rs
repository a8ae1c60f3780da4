//! What an object's YAML says of its identity, to hold against its arguments or to stand in for
//! them.

use std::sync::Arc;

use provider_core::{
    Attribute, Document, DocumentExt, Error, Json, Layout, Name, Prior, Result, Tags, Value, codec,
    yaml,
};

pub const IDENTIFIER: Name = Name::new("identifier", "identifier");
pub const NAME: Name = Name::new("name", "name");
pub const ORG: Name = Name::new("orgIdentifier", "org_id");
pub const PROJECT: Name = Name::new("projectIdentifier", "project_id");

/// The mapping under the root key of an object's YAML, such as `pipeline`.
///
/// It is empty if there is no YAML or no such key: other layouts are for the server to judge.
pub struct Definition {
    root: &'static str,
    document: Option<Arc<yaml::Document>>,
}

/// The arguments that the YAML may state and need not.
#[derive(Clone, Copy)]
pub enum Note {
    Description,
    Tags,
}

impl Definition {
    pub fn read(yaml: Option<&str>, root: &'static str) -> Result<Self> {
        let document = yaml.map(yaml::read).transpose()?;
        Ok(Self { root, document })
    }

    /// That of the prior state, which is empty if it cannot be read.
    pub fn prior(prior: &Prior<'_>, root: &'static str) -> Self {
        let document = yaml::read(prior.state.get("yaml").text()).ok();
        Self { root, document }
    }

    pub fn is_same_as(&self, other: &Self) -> bool {
        let both = self.document.as_ref().zip(other.document.as_ref());
        both.is_some_and(|(a, b)| Arc::ptr_eq(a, b) || a.canonical() == b.canonical())
    }

    /// The scalar at a dotted path, as it is written, unless it is empty.
    pub fn text(&self, path: &str) -> Option<String> {
        let text = self.at(path)?.text().filter(|text| !text.is_empty());
        text.map(str::to_owned)
    }

    /// What it says of the argument `description` or `tags`. Null if nothing.
    pub fn note(&self, note: Note) -> Result<Value> {
        let stated = match note {
            Note::Description => self.text("description").unwrap_or_default().into(),
            Note::Tags => Value::from(self.tags()?),
        };
        Ok(if stated.is_zero() {
            Value::Null
        } else {
            stated
        })
    }

    pub fn tags(&self) -> Result<Tags> {
        let tags = self.at("tags").into_iter().flat_map(yaml::Node::entries);
        let tags = (codec::TAG_MAP.decode)(&tags.map(|(key, tag)| (key, tag.text())).collect())?;
        let tags = tags.as_array().into_iter().flatten();
        let tags = tags.filter_map(Json::as_str).map(Value::from);
        Ok(Tags::from_value(&tags.collect()))
    }

    fn mapping(&self) -> Option<&yaml::Node> {
        self.document.as_ref()?.root().get(self.root)
    }

    pub fn at(&self, path: &str) -> Option<&yaml::Node> {
        (path.split('.')).try_fold(self.mapping()?, |node, key| node.get(key))
    }

    /// Refuses an argument that differs from the YAML's `key`. Either may be left out.
    pub fn agrees(&self, key: &str, argument: &'static str, value: Option<&str>) -> Result<()> {
        let (Some(stated), Some(value)) = (self.text(key), value.filter(|v| !v.is_empty())) else {
            return Ok(());
        };
        if stated == value {
            return Ok(());
        }
        Err(self.mismatch(key, &stated, argument, &format!("`{value}`")))
    }

    /// Refuses `tags` that differ from the YAML's, unless there are none or there is no YAML.
    pub fn agrees_with_tags(&self, tags: &Tags) -> Result<()> {
        let stated = self.tags()?;
        if tags.0.is_empty() || self.mapping().is_none() || stated == *tags {
            return Ok(());
        }
        let [stated, tags] = [stated, tags.clone()].map(|tags| Value::from(tags).to_json());
        Err(self.mismatch("tags", &stated.to_string(), "tags", &format!("`{tags}`")))
    }

    fn mismatch(&self, key: &str, stated: &str, argument: &'static str, value: &str) -> Error {
        Layout::mismatch(self.root, key, stated, argument, value)
    }
}

/// An update with no YAML would make the server forget the definition. So it gets the current
/// one, with the new values of the `keys` that the server wants to agree with the body.
pub fn preserve_yaml(
    root: &str,
    current: &Document,
    body: &mut Document,
    keys: &[&str],
) -> Result<()> {
    let (None, Some(text)) = (body.at("yaml"), current.text_at("yaml")) else {
        return Ok(());
    };
    let changed = keys
        .iter()
        .filter(|key| non_empty(current, key) != non_empty(body, key));
    let changes = changed.map(|key| (String::from(*key), non_empty(body, key).cloned().into()));
    let edited = edited_yaml(text, root, &changes.collect())?;
    body.put("yaml", edited);
    Ok(())
}

/// The YAML with `changes` under its `root` key, where null removes. No other byte changes.
pub fn edited_yaml(text: &str, root: &str, changes: &Document) -> Result<String> {
    if changes.is_empty() {
        return Ok(text.to_owned());
    }
    let edit = |document: Arc<yaml::Document>| match document.root().get(root) {
        Some(_) => document.edit(&[root], changes),
        None => Ok(text.to_owned()),
    };
    yaml::read(text).and_then(edit).map_err(|error| {
        let keys = changes.keys().map(|key| format!("`{root}.{key}`"));
        let keys = Vec::from_iter(keys).join(", ");
        Error::new(format!(
            "The definition in Harness needs a new {keys}. {error}"
        ))
        .with_hint("Make that edit in Harness or in Git, or give `yaml`.")
    })
}

/// The value at `key`, unless it is `""` or `{}`, which mean the same as none.
pub fn non_empty<'a>(object: &'a Document, key: &str) -> Option<&'a Json> {
    let is_empty = |json: &Json| *json == "" || json.as_object().is_some_and(Document::is_empty);
    object.at(key).filter(|json| !is_empty(json))
}
