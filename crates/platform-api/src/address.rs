//! The arguments of a call, by name.

use std::collections::BTreeMap;
use std::fmt::Display;

use crate::Scope;

/// What names an object in its calls: a scope, and arguments such as `identifier`.
///
/// It has a method for each argument of any operation. A call takes those that its own has.
#[derive(Clone, Debug, Default)]
pub struct Address {
    pub(crate) scope: Scope,
    pub(crate) arguments: Arguments,
}

/// An argument that is a list has several values, and one that is `None` has none.
pub(crate) type Arguments = BTreeMap<&'static str, Vec<String>>;

impl Address {
    pub fn new(scope: Scope) -> Self {
        Self {
            scope,
            arguments: Arguments::new(),
        }
    }

    pub(crate) fn with(
        mut self,
        name: &'static str,
        values: impl IntoIterator<Item: Display>,
    ) -> Self {
        self.arguments.insert(name, texts(values));
        self
    }
}

pub(crate) fn texts(values: impl IntoIterator<Item: Display>) -> Vec<String> {
    values.into_iter().map(|value| value.to_string()).collect()
}

/// The value of an argument that is text. `None` is not sent.
pub trait Text {
    fn into_text(self) -> Option<String>;
}

impl<T: Display + ?Sized> Text for &T {
    fn into_text(self) -> Option<String> {
        Some(self.to_string())
    }
}

impl Text for String {
    fn into_text(self) -> Option<String> {
        Some(self)
    }
}

impl<T: Display> Text for Option<T> {
    fn into_text(self) -> Option<String> {
        self.map(|text| text.to_string())
    }
}
