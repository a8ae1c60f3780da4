//! The language of policies.

use anyhow::{Context, Result, bail};
use regorus::Engine;
use serde_json::Value;

use super::recursion;

/// A policy that parses.
pub(super) struct Rego {
    engine: Engine,
    /// As it is written after `package`.
    package: String,
}

impl Rego {
    /// Takes the syntax of Harness's own samples, and else that of OPA 1.0.
    pub fn parse(name: &str, source: &str) -> Result<Self> {
        let source = source.strip_prefix('\u{feff}').unwrap_or(source);
        let as_version = |is_v0| -> Result<Engine> {
            let mut engine = Engine::new();
            engine.set_rego_v0(is_v0);
            // As in OPA, a function that is given the wrong type is undefined, and no error.
            engine.set_strict_builtin_errors(false);
            engine.add_policy(format!("{name}.rego"), source.to_owned())?;
            Ok(engine)
        };
        let mut engine = as_version(true).or_else(|error| as_version(false).map_err(|_| error))?;
        let module = engine.get_modules().first().context("it has no package")?;
        recursion::refuse(module)?;
        let package = module.package.refr.span().text().to_owned();
        Ok(Self { engine, package })
    }

    /// The messages of the rule `deny`. With none, the policy passes.
    pub fn denials(mut self, input: &Value) -> Result<Vec<String>> {
        self.engine.set_input_json(&input.to_string())?;
        let query = format!("data.{}.deny", self.package);
        let results = self.engine.eval_query(query, false)?.result;
        let Some(denials) = results.first().and_then(|it| it.expressions.first()) else {
            return Ok(Vec::new());
        };
        let text = |message: Value| match message {
            Value::String(text) => text,
            other => other.to_string(),
        };
        Ok(match serde_json::to_value(&denials.value)? {
            Value::Array(messages) => messages.into_iter().map(text).collect(),
            // `deny[message] if ...` makes an object.
            Value::Object(messages) => messages.into_iter().map(|(key, _)| key).collect(),
            Value::Bool(false) => Vec::new(),
            _ => bail!("`deny` must be a set of messages"),
        })
    }
}
