//! Mistakes that a configuration shows by itself. What is unknown is checked once it is known.

use std::cell::LazyCell;
use std::collections::BTreeMap;

use super::destroying::is_destroying;
use super::missing_secrets::asks_for_a_secret;
use super::{DataSourceType, ResourceType, write_only};
use crate::declare::split_tag;
use crate::diagnostic::listed;
use crate::schema::{Block, Count, Field, Kind, Lookup, Order, Presence, Rule, Shape};
use crate::{Diagnostic, Error, Layout, Path, Result, Step, Value};

impl ResourceType {
    /// `write_only_allowed` is what the CLI says of itself.
    pub fn validate(&self, config: &Value, write_only_allowed: bool) -> Vec<Diagnostic> {
        let block = &*self.block;
        block.register_secrets(config);
        let mut found = write_only::mistakes(block, config, &Path::default(), write_only_allowed);
        // A destroy goes by the state, so it is enough that each argument is sound by itself.
        let config = write_only::substituted(block, config);
        found.extend(findings(block, &config, !is_destroying()));
        found
    }

    pub fn validate_list(&self, filter: &Value) -> Vec<Diagnostic> {
        validate(&self.list_filter().unwrap_or_default(), filter)
    }
}

impl DataSourceType {
    pub fn validate(&self, config: &Value) -> Vec<Diagnostic> {
        validate(&self.block, config)
    }
}

pub(super) fn validate(block: &Block, config: &Value) -> Vec<Diagnostic> {
    findings(block, config, true)
}

fn findings(block: &Block, config: &Value, checks_agreement: bool) -> Vec<Diagnostic> {
    block.register_secrets(config);
    let mut findings = Findings {
        found: Vec::new(),
        checks_agreement,
    };
    findings.block(block, config, &Path::default());
    findings.found
}

struct Findings {
    found: Vec<Diagnostic>,
    /// Whether YAML is held against the arguments, and the type's own checks run.
    checks_agreement: bool,
}

impl Findings {
    fn block(&mut self, block: &Block, object: &Value, path: &Path) {
        if object.is_null() || object.is_unknown() {
            return;
        }
        let errors_before = self.errors();
        for field in &block.fields {
            self.field(block, field, object, &path.attribute(field.name));
        }
        for rule in &block.rules {
            let checked = check_rule(block, rule, object);
            self.note("Invalid combination of arguments", checked, path);
        }
        if !self.checks_agreement {
            return;
        }
        self.note("Invalid configuration", check_names(block, object), path);
        // A type's own checks may count on all of the above.
        if self.errors() > errors_before {
            return;
        }
        let known = LazyCell::new(|| object.known_part());
        for part in &block.part_checks {
            if part.can_run(block, object) {
                self.note("Invalid configuration", (part.check)(&known), path);
            }
        }
        if object.is_wholly_known() {
            for check in &block.checks {
                self.note("Invalid configuration", check(object), path);
            }
        }
    }

    fn field(&mut self, block: &Block, field: &Field, object: &Value, path: &Path) {
        let value = object.get(field.name);
        // The CLI asks only that it is written, and lets `null` through.
        if value.is_null() && field.presence == Presence::Required && !field.is_block() {
            let missing = Err(Error::new(format!("`{path}` cannot be null.")));
            self.note("Missing required argument", missing, path);
        }
        if value.is_null() || value.is_unknown() {
            return;
        }
        if field.is_set(value) {
            let deprecation =
                (field.deprecated).map(|why| (format!("`{path}` is deprecated"), why));
            let warning = field.warning.map(|why| (format!("`{path}` is set"), why));
            for (summary, why) in deprecation.into_iter().chain(warning) {
                (self.found).push(Diagnostic::warning(summary, why).at(path.clone()));
            }
        }
        let summary = format!("Invalid value for `{path}`");
        self.note(&summary, check_field(block, field, object), path);
        let path = if field.is_wrapped() {
            &path.then(Step::Index(0))
        } else {
            path
        };
        self.value(&field.shape, value, &summary, path);
    }

    fn value(&mut self, shape: &Shape, value: &Value, summary: &str, path: &Path) {
        match &shape.kind {
            Kind::Object(block) => self.block(block, value, path),
            Kind::Many(order, element) => {
                for (at, item) in value.items().iter().enumerate() {
                    let step = match order {
                        Order::Set => Step::Element,
                        _ => Step::Index(at),
                    };
                    self.value(element, item, summary, &path.then(step));
                }
            }
            Kind::Map(element) => {
                (value.children()).for_each(|entry| self.value(element, entry, summary, path));
            }
            _ => self.note(summary, check_scalar(shape, value), path),
        }
    }

    fn note(&mut self, summary: &str, checked: Result<()>, path: &Path) {
        let error = checked.err();
        (self.found).extend(error.map(|error| Diagnostic::failed(summary, &error, path)));
    }

    fn errors(&self) -> usize {
        self.found.iter().filter(|found| found.is_error()).count()
    }
}

fn check_field(block: &Block, field: &Field, object: &Value) -> Result<()> {
    let value = object.get(field.name);
    let is_needed = field.presence == Presence::Required
        && (field.lookup == Lookup::Key || !field.shape.allowed.is_empty());
    if is_needed && *value == "".into() {
        return Err(Error::new("It cannot be empty."));
    }
    if let Some(other) = field.requires.and_then(|name| block.field(name))
        && field.is_set(value)
        && !other.is_set(object.get(other.name))
    {
        return Err(Error::new(format!("It needs `{}` too.", other.name)));
    }
    if let Some(range) = &field.between {
        let (size, unit) = match value {
            Value::Number(number) => (number.as_i64(), "be"),
            Value::List(items) if value.is_wholly_known() && !items.is_empty() => {
                (i64::try_from(items.len()).ok(), "have a number of items")
            }
            _ => (None, ""),
        };
        if size.is_some_and(|size| !range.contains(&size)) {
            let bounds = match (*range.start(), *range.end()) {
                (least, i64::MAX) => format!("at least {least}"),
                (least, most) => format!("from {least} to {most}"),
            };
            return Err(Error::new(format!("It must {unit} {bounds}.")));
        }
    }
    if field.shape.tags {
        check_tags(value)?;
    }
    Ok(())
}

/// Refuses YAML that is about another object. Each name is compared as soon as it is known.
fn check_names(block: &Block, object: &Value) -> Result<()> {
    for (field, layout) in block.layouts() {
        let text = object.get(field.name).text();
        for name in layout.names.iter().filter(|name| name.must_agree) {
            let Some(stated) = layout.stated(text, name.key) else {
                continue;
            };
            let value = object.get(name.argument);
            let is_scope = block.field(name.argument).is_some_and(|it| it.is_scope);
            let is = match value.text() {
                "" if is_scope && !value.is_unknown() => "not set".to_owned(),
                given if given.is_empty() || given == stated => continue,
                given => format!("`{given}`"),
            };
            return Err(Layout::mismatch(
                layout.root,
                name.key,
                &stated,
                name.argument,
                &is,
            ));
        }
    }
    Ok(())
}

/// The server keeps one value for a key, so a second would never settle.
fn check_tags(tags: &Value) -> Result<()> {
    let mut seen = BTreeMap::new();
    for tag in tags
        .items()
        .iter()
        .filter(|tag| matches!(tag, Value::String(_)))
    {
        let (key, value) = split_tag(tag.text());
        if key.is_empty() {
            return Err(Error::new(format!("The tag `{}` has no key.", tag.text())));
        }
        if seen
            .insert(key.clone(), value)
            .is_some_and(|other| other != value)
        {
            return Err(Error::new(format!("The key `{key}` has two values.")));
        }
    }
    Ok(())
}

fn check_scalar(shape: &Shape, value: &Value) -> Result<()> {
    match value {
        Value::Number(number) if matches!(shape.kind, Kind::Int) && !number.is_i64() => {
            Err(Error::new("It must be a whole number."))
        }
        Value::String(text) if !text.is_empty() => {
            let canonical = shape.canonical.unwrap_or(str::to_owned);
            let is_it = |allowed: &&str| canonical(allowed) == canonical(text);
            if !shape.allowed.is_empty() && !shape.allowed.iter().any(is_it) {
                let allowed = listed(shape.allowed, "or");
                return Err(Error::new(format!("It must be {allowed}, not `{text}`.")));
            }
            shape.check.map_or(Ok(()), |check| check(text))
        }
        _ => Ok(()),
    }
}

/// An empty value is not one too many, as generated configuration writes such values out.
fn check_rule(block: &Block, rule: &Rule, object: &Value) -> Result<()> {
    let values = rule.names.iter().map(|name| (*name, object.at(name)));
    let is_set = |(name, value): &(&str, &Value)| {
        !value.is_unknown() && block.field(name).is_some_and(|field| field.is_set(value))
    };
    let set: Vec<_> = values
        .clone()
        .filter(is_set)
        .map(|(name, _)| name)
        .collect();
    let may_be_more = values.clone().any(|(_, value)| value.is_unknown());
    let has_flag = (values.clone()).any(|(_, v)| matches!(v, Value::Bool(_) | Value::Number(_)));
    let is_none = set.is_empty() && !may_be_more && !has_flag && !asks_for_a_secret(block, rule);

    let message = match rule.count {
        Count::ExactlyOne | Count::AtMostOne if set.len() > 1 => {
            format!("{} cannot be set together.", listed(&set, "and"))
        }
        Count::ExactlyOne | Count::AtLeastOne if is_none => {
            format!("One of {} must be set.", listed(rule.names, "or"))
        }
        Count::AllOrNone if (1..rule.names.len()).contains(&set.len()) && !may_be_more => {
            format!("{} must be set together.", listed(rule.names, "and"))
        }
        _ => return Ok(()),
    };
    let culprit = set.last().and_then(|name| name.split('.').next());
    Err(culprit.into_iter().fold(Error::new(message), Error::at))
}
