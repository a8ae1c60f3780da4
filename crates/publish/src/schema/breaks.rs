//! The changes to a contract that would stop a configuration from working as it did.

use super::contract::{Contract, FieldTerms, Role, Terms};

impl Contract {
    /// Each way in which this breaks what was written for `old`.
    pub fn breaks(&self, old: &Self) -> Vec<String> {
        let mut breaks = Vec::new();
        for (subject, old) in &old.0 {
            let found = match self.0.get(subject) {
                Some(new) => [
                    new.name_breaks(old),
                    new.field_breaks(old),
                    new.rule_breaks(old),
                    match subject.starts_with("identity/") {
                        true => new.identity_breaks(old),
                        false => Vec::new(),
                    },
                ]
                .concat(),
                None => vec!["it is gone".to_owned()],
            };
            breaks.extend(found.iter().map(|found| format!("{subject}: {found}")));
        }
        breaks
    }
}

impl Terms {
    fn name_breaks(&self, old: &Self) -> Vec<String> {
        let aliases = old.aliases.difference(&self.aliases);
        let import_ids = old.import_ids.difference(&self.import_ids);
        (aliases.map(|alias| format!("the name `{alias}` is gone")))
            .chain(import_ids.map(|id| format!("the import id `{id}` is gone")))
            .collect()
    }

    fn field_breaks(&self, old: &Self) -> Vec<String> {
        let mut breaks = Vec::new();
        for (path, before) in &old.fields {
            let found = match self.fields.get(path) {
                Some(now) => now.breaks(before),
                None if self.role(parent(path)).is_some() => vec!["is gone".to_owned()],
                None => Vec::new(),
            };
            breaks.extend(found.iter().map(|found| format!("`{path}` {found}")));
        }
        for (path, now) in &self.fields {
            if now.role == Role::Required && !old.requires(path) && old.accepts(parent(path)) {
                breaks.push(format!("`{path}` is now required"));
            }
        }
        breaks
    }

    /// The CLI reads a stored identity by itself, and refuses one with a part that it does not know.
    fn identity_breaks(&self, old: &Self) -> Vec<String> {
        let parts = self.fields.keys();
        (parts.filter(|part| !old.fields.contains_key(*part)))
            .map(|part| format!("`{part}` is new, so that version could not open this one's state"))
            .collect()
    }

    fn rule_breaks(&self, old: &Self) -> Vec<String> {
        let conflicts = (self.conflicts.difference(&old.conflicts))
            .filter(|(a, b)| old.accepts(a) && old.accepts(b))
            .map(|(a, b)| format!("`{a}` now conflicts with `{b}`"));
        let needs = (self.needs.difference(&old.needs))
            .filter(|(a, b)| old.accepts(a) && !old.requires(b))
            .map(|(a, b)| format!("`{a}` now needs `{b}`"));
        let choices = self.choices.iter().filter_map(|(block, names)| {
            let was_made = names.iter().any(|name| old.requires(name))
                || (old.choices.iter()).any(|(_, before)| before.is_subset(names));
            (old.accepts(block) && !was_made).then(|| format!("one of {names:?} must now be set"))
        });
        conflicts.chain(needs).chain(choices).collect()
    }

    /// The empty path is the type itself.
    fn role(&self, path: &str) -> Option<Role> {
        match path {
            "" => Some(Role::Required),
            _ => self.fields.get(path).map(|field| field.role),
        }
    }

    fn accepts(&self, path: &str) -> bool {
        self.role(path).is_some_and(|role| role != Role::ReadOnly)
    }

    fn requires(&self, path: &str) -> bool {
        self.role(path) == Some(Role::Required)
    }
}

impl FieldTerms {
    fn breaks(&self, old: &Self) -> Vec<String> {
        let mut breaks = Vec::new();
        if self.shape != old.shape && self.shape != old.shape.replace("whole ", "") {
            breaks.push(format!("was a {}, and is a {}", old.shape, self.shape));
        }
        if self.sensitive && !old.sensitive {
            breaks.push("is now sensitive, so an output of it would be refused".to_owned());
        }
        match (old.role, self.role) {
            (Role::ReadOnly, _) => {}
            (_, Role::ReadOnly) => breaks.push("is now read-only".to_owned()),
            _ => breaks.extend(self.argument_breaks(old)),
        }
        breaks
    }

    fn argument_breaks(&self, old: &Self) -> impl Iterator<Item = String> {
        let allows_less = !self.allowed.is_empty()
            && (old.allowed.is_empty() || !old.allowed.is_subset(&self.allowed));
        let bounds = |terms: &Self| terms.bounds.unwrap_or((i64::MIN, i64::MAX));
        let ((least, most), (old_least, old_most)) = (bounds(self), bounds(old));
        let has_new_default = old.role == Role::Optional && self.default != old.default;
        [
            allows_less.then(|| format!("now allows only {:?}", self.allowed)),
            (least > old_least || most < old_most).then(|| "has narrower bounds".to_owned()),
            has_new_default.then(|| format!("defaults to {}, not {}", self.default, old.default)),
            (self.replaces && !old.replaces).then(|| "now forces a replacement".to_owned()),
        ]
        .into_iter()
        .flatten()
    }
}

fn parent(path: &str) -> &str {
    path.rsplit_once('.').map_or("", |(parent, _)| parent)
}
