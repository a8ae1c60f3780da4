//! What the server holds, in a form that is the same from run to run.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use harness_emulator::Emulator;
use serde_json::Value;

use crate::json;

/// The server's objects at one moment, without its bookkeeping and with names for its ids.
#[derive(Clone, Default)]
pub struct ServerState {
    objects: BTreeMap<String, Object>,
    /// What to write in place of each id that the server has chosen.
    labels: BTreeMap<String, String>,
    /// What it holds besides. See [`Self::without`].
    rest: Option<Arc<ServerState>>,
}

/// Scalars by dotted path. Empty strings are left out, since they mean the same as absence.
pub type Object = BTreeMap<String, Value>;

/// One object that is not the same at two moments.
pub struct Difference<'a> {
    pub key: &'a str,
    pub before: Option<&'a Object>,
    pub after: Option<&'a Object>,
}

impl ServerState {
    /// What `emulator` holds now. An id keeps the label that it has in `self`.
    pub fn reread(&self, emulator: &Emulator) -> Self {
        self.relabelled(emulator.account_id(), &emulator.objects())
    }

    /// The same for some `objects` of an account.
    pub fn relabelled(&self, account: &str, objects: &BTreeMap<String, Value>) -> Self {
        let mut remote = Self {
            objects: BTreeMap::new(),
            labels: self.labels.clone(),
            rest: None,
        };
        remote
            .labels
            .insert(account.to_owned(), "<account>".to_owned());
        for (key, object) in objects {
            remote.label(key, object);
        }
        for (key, object) in objects {
            let scalars = json::leaves(object).into_iter();
            let scalars = scalars
                .filter(|(path, value)| **value != "" && !is_bookkeeping(path, value))
                .map(|(path, value)| match value {
                    Value::String(text) => (remote.steady(&path), remote.steady(text).into()),
                    other => (remote.steady(&path), other.clone()),
                })
                .collect();
            let mut key = remote.steady(key);
            while remote.objects.contains_key(&key) {
                key.push('\'');
            }
            remote.objects.insert(key, scalars);
        }
        remote
    }

    /// `text`, with labels in place of the ids that the server chose, and without ports.
    pub fn steady(&self, text: &str) -> String {
        let mut steady = String::new();
        for piece in crate::diagnostic::steady(text).split_inclusive(|c| !is_in_word(c)) {
            let word = piece.trim_end_matches(|c| !is_in_word(c));
            let unlabelled = if is_generated(word) { "<id>" } else { word };
            steady.push_str(self.labels.get(word).map_or(unlabelled, String::as_str));
            steady.push_str(piece.strip_prefix(word).unwrap_or_default());
        }
        steady
    }

    pub fn since<'a>(&'a self, earlier: &'a Self) -> impl Iterator<Item = Difference<'a>> {
        let keys: BTreeSet<_> = self.objects.keys().chain(earlier.objects.keys()).collect();
        (keys.into_iter())
            .map(|key| Difference {
                key,
                before: earlier.object(key),
                after: self.object(key),
            })
            .filter(|difference| difference.before != difference.after)
    }

    /// How this is not `earlier`, but for the `excused` values and anything under the `kept` keys.
    pub fn unrestored(&self, earlier: &Self, excused: &[&Value], kept: &[String]) -> Vec<String> {
        let mut found = Vec::new();
        for difference in self.since(earlier) {
            let key = difference.key;
            match (difference.before, difference.after) {
                (None, _) => found.push(format!("{key} is left behind")),
                (_, None) => found.push(format!("{key} is gone")),
                _ => found.extend(
                    (difference.scalars())
                        .filter(|(path, ..)| !path.split('.').any(|p| kept.iter().any(|k| k == p)))
                        .filter(|(_, was, is)| !is_restored(was, is) && !excused.contains(is))
                        .map(|(path, was, is)| format!("{key}: {path} was {was}, and is {is}")),
                ),
            }
        }
        found
    }

    /// Only the objects that `other` does not hold in the same way. The rest are looked at only
    /// where the other side of a comparison has them.
    pub fn without(mut self, other: &Arc<Self>) -> Self {
        (self.objects).retain(|key, object| other.objects.get(key) != Some(object));
        self.rest = Some(Arc::clone(other));
        self
    }

    /// The same, had the server given the id `to` in place of `from`.
    pub fn renumbered(&self, from: &str, to: &str) -> Self {
        let mut remote = self.clone();
        for (key, object) in &self.objects {
            if let Some(kind) = key.strip_suffix(&format!("/{from}")) {
                let mut object = object.clone();
                let ids = object.values_mut().filter(|value| *value == from);
                ids.for_each(|id| *id = to.into());
                remote.objects.remove(key);
                remote.objects.insert(format!("{kind}/{to}"), object);
            }
        }
        remote
    }

    fn object(&self, key: &str) -> Option<&Object> {
        (self.objects.get(key)).or_else(|| self.rest.as_ref()?.objects.get(key))
    }

    /// Whether two values differ only in how the server holds an empty one, or in layout.
    pub fn is_alike(one: &Value, other: &Value) -> bool {
        is_restored(one, other)
    }

    /// Whether any value holds `text`, as JSON spells it.
    pub fn mentions(&self, text: &str) -> bool {
        let mut values = self.objects.values().flat_map(Object::values);
        values.any(|value| value.to_string().contains(text))
    }

    fn label(&mut self, key: &str, object: &Value) {
        let text = |name| object.get(name).and_then(Value::as_str);
        let last_segment = key.rsplit('/').next();
        let mut candidates = [text("id"), text("uuid"), last_segment]
            .into_iter()
            .flatten();
        if let Some(id) = candidates.find(|id| is_generated(id)) {
            let name = text("name").or(text("identifier")).unwrap_or("id");
            let label = key.trim_start_matches("first-gen/").replace(id, name);
            let label = format!("<{}>", self.steady(&label));
            self.labels.entry(id.to_owned()).or_insert(label);
        }
    }
}

impl<'a> Difference<'a> {
    /// Each path that differs, with its value before and after.
    pub fn scalars(&self) -> impl Iterator<Item = (&'a str, &'a Value, &'a Value)> + use<'a> {
        let (before, after) = (self.before, self.after);
        let get = |object: Option<&'a Object>, path| object?.get::<str>(path);
        let paths: BTreeSet<_> = before
            .into_iter()
            .chain(after)
            .flat_map(Object::keys)
            .collect();
        paths.into_iter().filter_map(move |path| {
            let [was, is] = [before, after].map(|o| get(o, path).unwrap_or(&Value::Null));
            (was != is).then_some((path.as_str(), was, is))
        })
    }
}

/// A cleared value may be held as `false` or `0`, and a document may be laid out anew.
fn is_restored(was: &Value, is: &Value) -> bool {
    let meaning = |value| {
        let document = json::document(value)?;
        let scalars = json::leaves(&document).into_iter();
        let set = scalars.filter(|(_, value)| !json::is_zero(value));
        Some(set.map(|(path, v)| (path, v.clone())).collect::<Object>())
    };
    (json::is_zero(was) && json::is_zero(is))
        || meaning(was).is_some_and(|was| Some(was) == meaning(is))
}

/// Times and revision counters.
fn is_bookkeeping(path: &str, value: &Value) -> bool {
    const NAMES: [&str; 4] = ["created", "lastModified", "updated", "version"];
    let name = path.rsplit('.').next().unwrap_or(path);
    value.is_number() && (NAMES.contains(&path) || name.ends_with("At") || name.ends_with("_at"))
}

pub fn is_in_word(character: char) -> bool {
    character.is_ascii_alphanumeric() || matches!(character, '_' | '-')
}

/// Whether `word` looks like one of Harness's ids, which are 22 characters of base64, or like an
/// id of MongoDB or Git. A name in camel case has too few capitals and digits to pass for one.
fn is_generated(word: &str) -> bool {
    let count = |class: fn(&u8) -> bool| word.bytes().filter(class).count();
    let (capitals, digits) = (count(u8::is_ascii_uppercase), count(u8::is_ascii_digit));
    match word.len() {
        // The client names ChaosGuard's objects by the time, in nanoseconds.
        _ if word.starts_with("tf-") => digits >= 19,
        22 => capitals + digits > 4 && capitals > 0 && count(u8::is_ascii_lowercase) > 0,
        24 | 40 => count(u8::is_ascii_hexdigit) == word.len(),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn holding(project: Value) -> ServerState {
        let project = serde_json::from_value(project).unwrap();
        ServerState {
            objects: [("project/a".to_owned(), project)].into(),
            ..ServerState::default()
        }
    }

    #[test]
    fn an_argument_that_was_not_cleared_is_found() {
        let then = holding(json!({"name": "A"}));
        let now = holding(json!({"name": "A", "color": "red", "note": "x", "on": false}));
        assert_eq!(
            now.unrestored(&then, &[&json!("red")], &[]),
            [r#"project/a: note was null, and is "x""#]
        );
    }

    #[test]
    fn an_object_that_outlives_a_destroy_is_found() {
        let left = holding(json!({})).unrestored(&ServerState::default(), &[], &[]);
        assert_eq!(left, ["project/a is left behind"]);
    }

    #[test]
    fn ids_are_hidden_and_names_are_not() {
        let text = "/apps/kmpySmUISimoRrJL6NL73w?secretManagerIdentityX=1";
        let expected = "/apps/<id>?secretManagerIdentityX=1";
        assert_eq!(ServerState::default().steady(text), expected);
    }
}
