//! Strings that carry rules: what is valid, and which spellings mean the same.

use std::fmt;
use std::marker::PhantomData;
use std::ops::Deref;

use super::{Attribute, Target};
use crate::schema::{Kind, Shape};
use crate::yaml::{Meaning, Moment, Printer, Reading};
use crate::{Result, Value, yaml};

/// A string under the rules of `K`.
pub struct Text<K>(String, PhantomData<fn() -> K>);

/// The rules of a kind of string.
pub trait TextKind: 'static {
    /// The only strings allowed, if any are listed. They are compared in canonical form.
    const ALLOWED: &'static [&'static str] = &[];

    /// The kinds of object that such a string names.
    const TARGETS: &'static [Target] = &[];

    /// Set for YAML and JSON, so that drift is listed key by key.
    const STRUCTURE: Option<Structure> = None;

    /// Refuses a string that cannot be right. The empty string means unset, and is not checked.
    fn check(_text: &str) -> Result<()> {
        Ok(())
    }

    /// Spells alike all strings that mean the same.
    fn canonical(text: &str) -> String {
        text.to_owned()
    }

    /// For a `reprinted` field: whether `printed` is what the server makes of `written`.
    fn is_reprint(_written: &str, _printed: &str, _moment: Moment) -> bool {
        false
    }
}

/// How a kind of text is read as data.
#[derive(Clone, Copy, Debug)]
pub struct Structure {
    /// `None` for a text that is no mapping and no list.
    pub read: fn(&str) -> Option<Meaning>,
    /// What the server does to such a text, if it prints it anew.
    pub printer: Option<Printer>,
}

impl Structure {
    pub const YAML: Self = Self {
        read: |text| {
            let meaning = yaml::read(text).ok()?.meaning();
            matches!(meaning, Meaning::Map(_) | Meaning::List(_)).then_some(meaning)
        },
        printer: None,
    };

    /// For a kind whose canonical form is JSON.
    pub const fn json<K: TextKind>() -> Self {
        Self {
            read: |text| (Self::YAML.read)(&K::canonical(text)),
            printer: None,
        }
    }

    #[must_use]
    pub const fn printed_by(mut self, printer: Printer) -> Self {
        self.printer = Some(printer);
        self
    }
}

/// YAML or JSON that the server stores without reading it, and that is compared as text.
pub type Verbatim = Text<kinds::Verbatim>;
/// A YAML document. Two are the same only if no reader of YAML can tell them apart.
pub type Yaml = Text<kinds::Yaml>;
/// An address to which the server may add a final slash.
pub type Url = Text<kinds::Url>;
/// A string whose letter case the server ignores.
pub type AnyCase = Text<kinds::AnyCase>;
/// A length of time, such as `90s` or `1h30m`.
pub type Duration = Text<kinds::Duration>;

mod kinds {
    pub struct Yaml;
    pub struct Verbatim;
    pub struct Url;
    pub struct AnyCase;
    pub struct Duration;
}

/// A kind of YAML, by what a server makes of it.
pub trait Printed: 'static {
    const PRINTER: Printer;

    /// False where `printed` shows that the server has stored a text as it was sent.
    fn is_printed_anew(_written: &str, _printed: &str) -> bool {
        true
    }
}

impl Printed for kinds::Yaml {
    const PRINTER: Printer = Printer::new(Reading::Tree);
}

impl<K: Printed> TextKind for K {
    const STRUCTURE: Option<Structure> = Some(Structure::YAML.printed_by(K::PRINTER));

    fn check(text: &str) -> Result<()> {
        Ok(yaml::read(text).map(drop)?)
    }

    fn canonical(text: &str) -> String {
        yaml::read(text).map_or_else(|_| text.to_owned(), |document| document.canonical())
    }

    fn is_reprint(written: &str, printed: &str, moment: Moment) -> bool {
        K::is_printed_anew(written, printed)
            && yaml::is_reprint(K::PRINTER, written, printed, moment)
    }
}

impl TextKind for kinds::Verbatim {
    const STRUCTURE: Option<Structure> = Some(Structure::YAML);
}

impl TextKind for kinds::Url {
    fn canonical(text: &str) -> String {
        text.trim_end_matches('/').to_owned()
    }
}

impl TextKind for kinds::AnyCase {
    fn canonical(text: &str) -> String {
        text.trim().to_lowercase()
    }
}

impl TextKind for kinds::Duration {
    fn check(text: &str) -> Result<()> {
        humantime::parse_duration(text).map(drop).map_err(|_| {
            crate::Error::new(format!("`{text}` is not a duration."))
                .with_hint("Write a duration such as `90s` or `1h30m`.")
        })
    }
}

impl Duration {
    /// `None` for text that validation refuses.
    pub fn length(&self) -> Option<std::time::Duration> {
        humantime::parse_duration(self).ok()
    }
}

impl<K: TextKind> Attribute for Text<K> {
    fn shape() -> Shape {
        Shape {
            allowed: K::ALLOWED,
            targets: K::TARGETS,
            check: Some(K::check),
            canonical: Some(K::canonical),
            is_reprint: Some(K::is_reprint),
            structure: K::STRUCTURE,
            ..Shape::new(Kind::String)
        }
    }

    fn from_value(value: &Value) -> Self {
        Self(value.text().to_owned(), PhantomData)
    }
}

impl<K> Deref for Text<K> {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl<K> fmt::Display for Text<K> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self)
    }
}
