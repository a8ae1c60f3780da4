//! What an object's YAML says of its identity, to hold against its arguments or to stand in for
//! them.

use yaml_serde::Value as YamlValue;

use super::*;

/// The mapping under the root key of an object's YAML, such as `pipeline`.
///
/// It is empty if there is no YAML or no such key: other layouts are for the server to judge.
pub struct Definition {
    root: &'static str,
    entries: Document,
}

impl Definition {
    pub fn read(yaml: Option<&str>, root: &'static str) -> Result<Self> {
        let mut document = yaml.map(yaml::parse).transpose()?.unwrap_or_default();
        let entries = match document.get_mut(root).map(Json::take) {
            Some(Json::Object(entries)) => entries,
            _ => Document::new(),
        };
        Ok(Self { root, entries })
    }

    /// The scalar at a dotted path, as text, unless it is empty.
    pub fn text(&self, path: &str) -> Option<String> {
        match self.entries.at(path)? {
            Json::String(text) if !text.is_empty() => Some(text.clone()),
            scalar @ (Json::Number(_) | Json::Bool(_)) => Some(scalar.to_string()),
            _ => None,
        }
    }

    pub fn tags(&self) -> Result<Tags> {
        let tags = self.entries.at("tags").filter(|tags| tags.is_object());
        let tags = (codec::TAG_MAP.decode)(tags.unwrap_or(&Json::Null))?;
        let tags = tags.as_array().into_iter().flatten();
        let tags = tags.filter_map(Json::as_str).map(Value::from);
        Ok(Tags::from_value(&tags.collect()))
    }

    /// Refuses an argument that differs from the YAML's `key`. Either may be left out.
    pub fn agrees(&self, key: &str, argument: &'static str, value: Option<&str>) -> Result<()> {
        let (Some(stated), Some(value)) = (self.text(key), value.filter(|v| !v.is_empty())) else {
            return Ok(());
        };
        // An unquoted `1.10` is a number to our parser, and text to Harness.
        if stated == value || yaml::parse(value).ok().as_ref() == self.entries.at(key) {
            return Ok(());
        }
        Err(self.mismatch(key, &stated, argument, &format!("`{value}`")))
    }

    /// Refuses `tags` that differ from the YAML's, unless there are none or there is no YAML.
    pub fn agrees_with_tags(&self, tags: &Tags) -> Result<()> {
        let stated = self.tags()?;
        if tags.0.is_empty() || self.entries.is_empty() || stated == *tags {
            return Ok(());
        }
        let [stated, tags] = [stated, tags.clone()].map(|tags| Value::from(tags).to_json());
        Err(self.mismatch("tags", &stated.to_string(), "tags", &format!("`{tags}`")))
    }

    /// Refuses an organization or a project in the YAML that is not the arguments' own.
    pub fn agrees_with_scope(&self, scope: &Scope) -> Result<()> {
        let levels = [
            ("orgIdentifier", "org_id", &scope.org),
            ("projectIdentifier", "project_id", &scope.project),
        ];
        for (key, argument, value) in levels {
            if let (Some(stated), None) = (self.text(key), value) {
                return Err(self.mismatch(key, &stated, argument, "not set"));
            }
            self.agrees(key, argument, value.as_deref())?;
        }
        Ok(())
    }

    fn mismatch(&self, key: &str, stated: &str, argument: &'static str, value: &str) -> Error {
        let root = self.root;
        let message =
            format!("`{argument}` is {value}, but the YAML's `{root}.{key}` is `{stated}`.");
        Error::new(message)
            .at(argument)
            .with_hint("Make the two the same.")
    }
}

/// An update with no YAML would make the server forget the definition. So it carries the held
/// one, with the new values of the `keys` that the server wants to agree with the body.
pub fn carry_yaml(root: &str, held: &Document, body: &mut Document, keys: &[&str]) -> Result<()> {
    let (None, Some(text)) = (body.at("yaml"), held.text_at("yaml")) else {
        return Ok(());
    };
    let changed = keys.iter().filter(|key| held.at(key) != body.at(key));
    let original: YamlValue = yaml_serde::from_str(text)?;
    let mut document = original.clone();
    if let Some(YamlValue::Mapping(entries)) = document.get_mut(root) {
        for key in changed {
            match body.at(key) {
                Some(value) => entries.insert((*key).into(), yaml_serde::to_value(value)?),
                None => entries.shift_remove(key),
            };
        }
    }
    // Printing it anew loses its comments.
    match document == original {
        true => body.put("yaml", text),
        false => body.put("yaml", yaml_serde::to_string(&document)?),
    }
    Ok(())
}
