//! Rego forbids a function to call itself. The engine does not check, and would overflow its stack.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, bail};
use regorus::unstable::{Module, Rule, RuleHead};

use super::tokens;

pub(super) fn refuse(module: &Module) -> Result<()> {
    let own_package = format!("data.{}.", module.package.refr.span().text());
    let mut calls = BTreeMap::<&str, Vec<String>>::new();
    for rule in &module.policy {
        if let Rule::Spec { span, head, .. } = &**rule
            && let RuleHead::Func { refr, .. } = head
        {
            // The first is the function's own head.
            let names = tokens::names(&tokens::read("", span.text())?);
            let called = names.iter().filter(|name| name.is_called).skip(1);
            let called = called.map(|name| name.text.trim_start_matches(&own_package).to_owned());
            calls.entry(refr.span().text()).or_default().extend(called);
        }
    }
    for (function, called) in &calls {
        let (mut pending, mut seen) = (Vec::from_iter(called), BTreeSet::new());
        while let Some(next) = pending.pop() {
            if next == function {
                bail!("the function `{function}` is recursive");
            }
            if seen.insert(next) {
                pending.extend(calls.get(next.as_str()).into_iter().flatten());
            }
        }
    }
    Ok(())
}
