//! When two config-as-code files mean the same.

use harness_first_gen_api::SecretReference;
use provider_core::yaml::{Meaning, Moment, Printer, Reading};
use provider_core::{Document, Json, Result, Structure, Text, TextKind, yaml};

/// An entity's YAML is compared by meaning. Any other file, such as a manifest, is stored as it is
/// and may be no YAML at all, so it is compared as text.
pub type Content = Text<ContentRule>;

pub struct ContentRule;

/// The key that marks an entity's YAML.
const VERSION: &str = "harnessApiVersion";

/// Lists whose order Harness does not keep.
const SETS: [&str; 5] = [
    "appEnvRestrictions",
    "configVariables",
    "delegateSelectors",
    "entityNames",
    "variableOverrides",
];

const PRINTER: Printer = Printer {
    reading: Reading::Classes,
    rewrites: names_the_same_secret,
};

impl TextKind for ContentRule {
    const STRUCTURE: Option<Structure> = Some(Structure {
        read: |text| entity(text).or_else(|| (Structure::YAML.read)(text)),
        printer: Some(PRINTER),
    });

    /// Bad syntax is left to Harness, since a manifest may mention the key too.
    fn check(text: &str) -> Result<()> {
        match text.contains(VERSION).then(|| yaml::read(text)) {
            Some(Err(yaml::Error::Syntax { .. } | yaml::Error::ComplexKey { .. })) => Ok(()),
            Some(Err(error)) => Err(error.into()),
            _ => Ok(()),
        }
    }

    fn canonical(text: &str) -> String {
        entity(text).map_or_else(|| text.to_owned(), |entity| entity.to_string())
    }

    /// Harness adds the version if it was left out.
    fn is_reprint(written: &str, printed: &str, moment: Moment) -> bool {
        let written = yaml::read(written).map(|file| normalised(file.meaning()));
        (written.ok().zip(entity(printed)))
            .is_some_and(|(written, printed)| PRINTER.prints(&written, &printed, moment))
    }
}

/// What Harness's fields get from `text`, if it is an entity's YAML.
pub fn fields(text: &str) -> Option<Document> {
    as_written(&entity(text)?).as_object().cloned()
}

fn entity(text: &str) -> Option<Meaning> {
    let file = yaml::read(text).ok()?;
    file.root().get(VERSION)?;
    Some(normalised(file.meaning()))
}

fn normalised(mut entity: Meaning) -> Meaning {
    if let Meaning::Map(entries) = &mut entity {
        entries.retain(|key, _| key.text != VERSION);
    }
    normalise(&mut entity, false);
    entity
}

/// Drops the empty values that Harness does not print, and sorts the lists that it shuffles.
fn normalise(node: &mut Meaning, is_unordered: bool) {
    // Two reads of one Prometheus step can list its metrics and thresholds differently.
    let is_prometheus = node.get("type").and_then(Meaning::text) == Some("PROMETHEUS");
    match node {
        Meaning::List(items) => {
            (items.iter_mut()).for_each(|item| normalise(item, is_unordered));
            if is_unordered {
                node.forget_order();
            }
        }
        Meaning::Map(entries) => {
            for (key, value) in entries.iter_mut() {
                let is_set = SETS.contains(&key.text.as_str());
                normalise(value, is_unordered || is_prometheus || is_set);
            }
            entries.retain(|_, value| !is_empty(value));
        }
        _ => {}
    }
}

fn is_empty(node: &Meaning) -> bool {
    match node {
        Meaning::List(items) | Meaning::Set(items) => items.is_empty(),
        _ => *node == Meaning::Null || node.text() == Some(""),
    }
}

/// A scalar is text, unless it would be printed as it was written.
fn as_written(node: &Meaning) -> Json {
    match node {
        Meaning::List(items) | Meaning::Set(items) => items.iter().map(as_written).collect(),
        Meaning::Map(entries) => (entries.iter())
            .map(|(key, value)| (key.text.as_str(), as_written(value)))
            .collect(),
        Meaning::Tagged(_, inner) => as_written(inner),
        Meaning::Bare(text) => (text.parse::<Json>().ok())
            .filter(|typed| typed.to_string().as_str() == text)
            .unwrap_or_else(|| text.as_str().into()),
        scalar => scalar.text().into(),
    }
}

/// Harness prints a secret's name behind its manager's prefix, whichever prefix it was sent.
fn names_the_same_secret(written: &str, printed: &str) -> bool {
    let name = SecretReference::parse(printed);
    name != SecretReference::Named(printed) && name == SecretReference::parse(written)
}
