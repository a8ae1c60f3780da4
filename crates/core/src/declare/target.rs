//! What a reference names, and how its text says where that is.

use crate::{Value, yaml};

/// A kind of object that an argument names, with the way in which the argument does so.
#[derive(Clone, Copy, Debug)]
pub struct Target {
    /// What users call it, such as `secret`.
    pub noun: &'static str,
    /// The resources that are such objects. A final `*` stands for all types of that prefix.
    pub types: &'static [&'static str],
    /// The attributes by any of which a reference names the object.
    pub by: &'static [&'static str],
    /// The object's attributes that say where it is: its scope, then any parent.
    pub within: &'static [&'static str],
    /// `None` if the text is no reference, as an expression is not, or if too little is known.
    pub locate: fn(&Site<'_>) -> Option<Located>,
    /// The scope that holds a place, as an object of another kind.
    pub container: fn(&Place) -> Option<(&'static Target, Referent)>,
    /// What a reference may start with, to reach each of the places that it can.
    pub prefixes: &'static [&'static str],
    /// Whether a plan looks for the object. The first of `types` must find all such objects.
    pub is_sought: bool,
    /// The server surely refuses a text that is [`Located::Invalid`].
    pub is_enforced: bool,
    /// The text may be a secret, pasted in place of its name. No message quotes it and no request
    /// holds it, so the list of the first of `types` must have all such objects.
    pub is_confidential: bool,
    /// Whether a name has the form of the server's own objects. No run is expected to make such
    /// an object, so a missing one is an error.
    pub has_built_in_form: fn(&str) -> bool,
    /// The objects that the server makes by itself, and that a list may leave out.
    pub built_in: &'static [&'static str],
}

/// A reference where it is written.
pub struct Site<'a> {
    /// The whole resource.
    pub object: &'a Value,
    /// The block that has the argument. In YAML, it is the [`Mention::context`].
    pub block: &'a Value,
    pub text: &'a str,
}

pub enum Located {
    At(Referent),
    /// It cannot name anything from here. The sentence says why and what to write, and quotes no
    /// part of the text.
    Invalid(String),
}

/// An object, as far as a reference says.
#[derive(Clone, Debug, PartialEq)]
pub struct Referent {
    pub place: Place,
    /// The value of one of [`Target::by`].
    pub name: String,
}

/// Where an object is.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Place {
    /// A value for each of [`Target::within`], which is empty for a scope that it is not in.
    pub parts: Vec<String>,
    /// To follow "in", such as ``the project `default/shop` ``.
    pub description: String,
}

/// A reference inside a YAML document.
pub struct Mention {
    pub target: &'static Target,
    pub text: String,
    /// From 1.
    pub line: usize,
    /// What else of the document locating it takes, such as the parent.
    pub context: Value,
}

/// Finds the references in a document.
pub type Mentions = fn(&yaml::Document) -> Vec<Mention>;

impl Target {
    /// An object that is named by its `id`, and that no plan looks for.
    pub const fn new(
        noun: &'static str,
        types: &'static [&'static str],
        locate: fn(&Site<'_>) -> Option<Located>,
    ) -> Self {
        Self {
            noun,
            types,
            by: &["id"],
            within: &[],
            locate,
            container: |_| None,
            prefixes: &[],
            is_sought: false,
            is_enforced: false,
            is_confidential: false,
            has_built_in_form: |_| false,
            built_in: &[],
        }
    }

    /// The same kind of object, from an argument that says in another way where it is.
    #[must_use]
    pub const fn located_by(self, locate: fn(&Site<'_>) -> Option<Located>) -> Self {
        Self { locate, ..self }
    }

    /// The same, from an argument whose object need not exist, or may be in several places.
    #[must_use]
    pub const fn unsought(self) -> Self {
        Self {
            is_sought: false,
            ..self
        }
    }

    /// Whether resources of this type are such objects.
    pub fn covers(&self, type_name: &str) -> bool {
        (self.types.iter()).any(|pattern| matches_type(pattern, type_name))
    }
}

/// Whether `pattern` is the name, or is a prefix of it with a final `*`.
pub(crate) fn matches_type(pattern: &str, type_name: &str) -> bool {
    match pattern.strip_suffix('*') {
        Some(prefix) => type_name.starts_with(prefix),
        None => type_name == pattern,
    }
}
