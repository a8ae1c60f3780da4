//! The language of policies.

use anyhow::{Context, Result, bail};
use regorus::Engine;
use regorus::unstable::{Module, Ref, Rule, RuleHead, Span};
use serde_json::Value;

use super::tokens::{self, Name};
use super::{builtins, lacking, recursion};

/// A policy that parses.
pub(super) struct Rego {
    engine: Engine,
    module: Ref<Module>,
    names: Vec<Name>,
}

impl Rego {
    /// Takes the syntax of Harness's own samples, and else that of OPA 1.0.
    pub fn parse(name: &str, source: &str) -> Result<Self> {
        let source = source.strip_prefix('\u{feff}').unwrap_or(source);
        let file = format!("{name}.rego");
        let tokens = tokens::read(&file, source)?;
        tokens::limit_nesting(&tokens)?;
        let as_version = |is_v0| -> Result<Self> {
            let mut engine = Engine::new();
            engine.set_rego_v0(is_v0);
            // As in OPA, a division by zero is undefined. `builtins` decides for the functions.
            engine.set_strict_builtin_errors(false);
            engine.add_policy(file.clone(), source.to_owned())?;
            let module = engine
                .get_modules()
                .first()
                .context("it has no package")?
                .clone();
            if let Some(keyword) = keyword_as_rule(&module) {
                return Err(keyword.error("this keyword needs `import future.keywords`"));
            }
            let names = tokens::names(&tokens);
            Ok(Self {
                engine,
                module,
                names,
            })
        };
        let rego = as_version(true).or_else(|error| as_version(false).map_err(|_| error))?;
        recursion::refuse(&rego.module)?;
        Ok(rego)
    }

    /// The messages of the rule `deny`. With none, the policy passes.
    pub fn denials(mut self, input: &Value) -> Result<Vec<String>> {
        let package = self.module.package.refr.span();
        lacking::refuse(&self.module, &self.names)?;
        builtins::install(&mut self.engine)?;
        self.engine.set_input_json(&input.to_string())?;
        let query = format!("data.{}.deny", package.text());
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

/// With no import, the older syntax reads `deny[x] if { ... }` as two rules, of which one is named `if`.
fn keyword_as_rule(module: &Module) -> Option<&Span> {
    module.policy.iter().find_map(|rule| {
        let Rule::Spec { head, .. } = &**rule else {
            return None;
        };
        let (name, keywords): (_, &[&str]) = match head {
            RuleHead::Func { refr, .. } => (refr.span(), &["if"]),
            RuleHead::Compr { refr, .. } | RuleHead::Set { refr, .. } => {
                (refr.span(), &["if", "contains"])
            }
        };
        keywords.contains(&name.text()).then_some(name)
    })
}
