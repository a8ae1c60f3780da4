//! What a policy may use in Harness and the emulator does not have.
//!
//! The engine would take another package as undefined, and so deny nothing.

use anyhow::Result;
use regorus::unstable::{Module, Rule, RuleHead};

use super::builtins;
use super::tokens::Name;

/// A parenthesis may follow these, which are no functions.
const KEYWORDS: [&str; 6] = ["as", "else", "if", "in", "not", "set"];

pub(super) fn refuse(module: &Module, names: &[Name]) -> Result<()> {
    let package = format!("data.{}", module.package.refr.span().text());
    // A name ends at a bracket, so no more of the package can be compared.
    let own = format!("{}.", package.split('[').next().unwrap_or_default());
    let is_variable = names
        .iter()
        .any(|name| name.text == "data" && name.is_declared);
    for name in names {
        let (text, path) = (name.text.as_str(), format!("{}.", name.text));
        if path.starts_with(&own) {
            continue;
        }
        let is_import = module
            .imports
            .iter()
            .any(|it| it.refr.span().start == name.span.start);
        if path.starts_with("data.") && (is_import || !is_variable) {
            let cause = format!("the emulator evaluates each policy alone, so it has no `{text}`");
            return Err(name.span.error(&cause));
        }
        if name.is_called
            && !(KEYWORDS.contains(&text) || builtins::exists(text) || defines(module, text))
        {
            return Err(name
                .span
                .error(&format!("the emulator has no function `{text}`")));
        }
    }
    Ok(())
}

fn defines(module: &Module, function: &str) -> bool {
    module.policy.iter().any(|rule| match &**rule {
        Rule::Default { refr, .. }
        | Rule::Spec {
            head: RuleHead::Func { refr, .. },
            ..
        } => refr.span().text() == function,
        Rule::Spec { .. } => false,
    })
}
