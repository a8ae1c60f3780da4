//! The two names of a platform type.

use std::collections::BTreeSet;

use harness_testkit::Schema;

/// The type names that one of our providers shares with the peer, which has no long name for some.
pub struct Names<'a>(BTreeSet<&'a str>);

impl<'a> Names<'a> {
    pub fn new(schema: &'a Schema, peer: &Schema) -> Self {
        let names = schema.resources.keys().chain(schema.data_sources.keys());
        let shared = |name: &&String| {
            peer.resources.contains_key(*name) || peer.data_sources.contains_key(*name)
        };
        Self(names.filter(shared).map(String::as_str).collect())
    }

    /// The Go provider's name for `name`. Anything but a short name stays as it is.
    pub fn go_name(&self, name: &str) -> String {
        (name.strip_prefix("harness_"))
            .map(|rest| format!("harness_platform_{rest}"))
            .filter(|long| self.0.contains(long.as_str()))
            .unwrap_or_else(|| name.to_owned())
    }

    /// `config`, with the Go provider's names in its labels and references.
    pub fn rename(&self, config: &str) -> String {
        let ends_word = |c: char| !c.is_ascii_alphanumeric() && c != '_';
        let renamed = config.split_inclusive(ends_word).map(|piece| {
            match piece.split_at_checked(piece.len() - 1) {
                Some((word, end @ ("." | "\""))) => self.go_name(word) + end,
                _ => piece.to_owned(),
            }
        });
        renamed.collect()
    }
}

/// Whether `name` is `pattern`, in which a final `*` matches any ending.
pub fn matches(pattern: &str, name: &str) -> bool {
    match pattern.strip_suffix('*') {
        Some(start) => name.starts_with(start),
        None => name == pattern,
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn labels_and_references_are_renamed_and_arguments_are_not() {
        let names = super::Names(["harness_platform_code"].into());
        assert_eq!(
            names.rename(r#"data "harness_code" "é" { harness_code = harness_code.b.id }"#),
            r#"data "harness_platform_code" "é" { harness_code = harness_platform_code.b.id }"#
        );
    }
}
