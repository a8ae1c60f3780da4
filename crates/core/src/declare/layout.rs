//! The YAML that defines an object, and what it shares with the object's arguments.

use crate::{Attribute, Document, Error, Json, Tags, Value, yaml};

/// The key of a definition's tags.
const TAGS: &str = "tags";

/// What the option `layout` says of a YAML argument.
#[derive(Debug)]
pub struct Layout {
    /// The key that holds the definition, such as `pipeline`. Empty if it lies at the top.
    pub root: &'static str,
    /// The keys that repeat an argument. Those that the YAML omits are added to what is sent.
    pub names: &'static [Name],
    /// False for a text whose names and tags the server takes from the request alone.
    pub is_completed: fn(&str) -> bool,
    /// The attribute with the default tags to add, if the type takes them. It is read from where a
    /// reply lists the object's tags.
    pub added_tags: Option<&'static str>,
    /// Finds what is wrong with the text. It is given the object too, whose values may be unknown.
    pub review: fn(&yaml::Document, &Value) -> Vec<Finding>,
}

/// A key of a definition, and the argument that it repeats.
#[derive(Clone, Copy, Debug)]
pub struct Name {
    /// It may be dotted, and is then added only where the enclosing mapping exists.
    pub key: &'static str,
    pub argument: &'static str,
    /// Whether YAML that states something else is refused.
    pub must_agree: bool,
}

/// A fault in a definition.
#[derive(Clone, Debug)]
pub struct Finding {
    /// A sentence, which is the same wherever in the text the fault moves to.
    pub message: String,
    pub line: Option<usize>,
    /// Whether the server would surely refuse the text for it.
    pub is_certain: bool,
}

impl Name {
    pub const fn new(key: &'static str, argument: &'static str) -> Self {
        Self {
            key,
            argument,
            must_agree: true,
        }
    }

    /// For a key in which the server tolerates another value.
    #[must_use]
    pub const fn unchecked(mut self) -> Self {
        self.must_agree = false;
        self
    }
}

impl Layout {
    /// One to which nothing is added, and in which nothing is found.
    pub const fn new(root: &'static str) -> Self {
        Self {
            root,
            names: &[],
            is_completed: |_| true,
            added_tags: None,
            review: |_, _| Vec::new(),
        }
    }

    /// `text` as it is sent for `object`: with the names and the default tags that it omits.
    pub fn completed(&self, text: &str, object: &Value) -> String {
        if !(self.is_completed)(text) {
            return text.to_owned();
        }
        let names = self.omitted(text).into_iter().filter_map(|name| {
            let value = Some(object.get(name.argument).text()).filter(|it| !it.is_empty())?;
            Some((name.key, Json::from(value)))
        });
        let Tags(stated) = self.tags(text);
        let mut tags = self.added_to(object).0;
        tags.extend(stated.clone());
        let tags = (tags != stated).then(|| (TAGS, Json::from_iter(tags)));
        self.edited(text, names.chain(tags))
    }

    /// `held`, without each name that `own` omits and whose value `is_added` accepts.
    pub fn without_names(
        &self,
        own: &str,
        held: &str,
        is_added: impl Fn(&Name, &str) -> bool,
    ) -> String {
        let was_added = |name: &&Name| {
            let value = self.stated(held, name.key);
            value.is_some_and(|value| is_added(name, &value))
        };
        let names = self.omitted(own).into_iter().filter(was_added);
        self.edited(held, names.map(|name| (name.key, Json::Null)))
    }

    /// `held`, without those of the tags `added` that `own` omits.
    pub(crate) fn without_tags(&self, own: &str, held: &str, Tags(added): &Tags) -> String {
        let [Tags(stated), Tags(all)] = [own, held].map(|text| self.tags(text));
        let mut left = all.clone();
        left.retain(|key, value| stated.contains_key(key) || added.get(key) != Some(value));
        let has_key = yaml::read(own).is_ok_and(|own| self.at(&own, TAGS).is_some());
        let tags = match left.is_empty() && !has_key {
            _ if left == all => return held.to_owned(),
            true => Json::Null,
            false => Json::from_iter(left),
        };
        self.edited(held, [(TAGS, tags)])
    }

    /// The error for an `argument` that `is` something else than the YAML has `stated` at `key`.
    pub fn mismatch(
        root: &str,
        key: &str,
        stated: &str,
        argument: &'static str,
        is: &str,
    ) -> Error {
        let dot = if root.is_empty() { "" } else { "." };
        let message =
            format!("`{argument}` is {is}, but the YAML's `{root}{dot}{key}` is `{stated}`.");
        Error::new(message)
            .at(argument)
            .with_hint("Make the two the same.")
    }

    /// The scalar at a dotted `key`, unless it is empty.
    pub(crate) fn stated(&self, text: &str, key: &str) -> Option<String> {
        let document = yaml::read(text).ok()?;
        let value = self.at(&document, key)?.text()?;
        (!value.is_empty()).then(|| value.to_owned())
    }

    pub(crate) fn tags(&self, text: &str) -> Tags {
        let document = yaml::read(text).ok();
        let tags = document.as_ref().and_then(|it| self.at(it, TAGS));
        let tags = tags.into_iter().flat_map(yaml::Node::entries);
        let tags = tags.map(|(key, tag)| (key.to_owned(), tag.text().unwrap_or("").to_owned()));
        Tags(tags.collect())
    }

    pub(crate) fn added_to(&self, object: &Value) -> Tags {
        (self.added_tags).map_or_else(Tags::default, |name| Tags::from_value(object.get(name)))
    }

    fn omitted(&self, text: &str) -> Vec<&'static Name> {
        let Some(document) = yaml::read(text).ok().filter(|_| !text.is_empty()) else {
            return Vec::new();
        };
        let names = self.names.iter();
        names
            .filter(|it| self.at(&document, it.key).is_none())
            .collect()
    }

    fn at<'a>(&self, document: &'a yaml::Document, key: &str) -> Option<&'a yaml::Node> {
        (self.path(key).into_iter()).try_fold(document.root(), |node, key| node.get(key))
    }

    fn path<'a>(&self, key: &'a str) -> Vec<&'a str> {
        let steps = [self.root].into_iter().chain(key.split('.'));
        steps.filter(|step| !step.is_empty()).collect()
    }

    /// A change that cannot be made, as in a text of another layout, is left out. The server then
    /// judges the text as it was written.
    fn edited(
        &self,
        text: &str,
        changes: impl IntoIterator<Item = (&'static str, Json)>,
    ) -> String {
        let mut by_mapping = std::collections::BTreeMap::<_, Document>::new();
        for (key, value) in changes {
            let (mapping, key) = key.rsplit_once('.').unwrap_or(("", key));
            (by_mapping.entry(mapping).or_default()).insert(key.to_owned(), value);
        }
        (by_mapping.iter()).fold(text.to_owned(), |text, (mapping, changes)| {
            let edit = yaml::read(&text).and_then(|it| it.edit(&self.path(mapping), changes));
            edit.unwrap_or(text)
        })
    }
}
