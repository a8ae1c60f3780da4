//! Rego forbids a function to call itself. The engine does not check, and would overflow its stack.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, bail};
use regorus::unstable::{Lexer, Module, Rule, RuleHead, Source, Token, TokenKind};

pub(super) fn refuse(module: &Module) -> Result<()> {
    let own_package = format!("data.{}.", module.package.refr.span().text());
    let mut calls = BTreeMap::<&str, Vec<String>>::new();
    for rule in &module.policy {
        if let Rule::Spec { span, head, .. } = &**rule
            && let RuleHead::Func { refr, .. } = head
        {
            // The first is the function's own head.
            let called = called_in(span.text())?.into_iter().skip(1);
            let called = called.map(|name| name.trim_start_matches(&own_package).to_owned());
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

/// Each name, such as `regex.match`, that a parenthesis follows.
fn called_in(text: &str) -> Result<Vec<String>> {
    let source = Source::from_contents(String::new(), text.to_owned())?;
    let mut lexer = Lexer::new(&source);
    let (mut called, mut name) = (Vec::new(), String::new());
    loop {
        let Token(kind, span) = lexer.next_token()?;
        match (kind, span.text()) {
            (TokenKind::Eof, _) => return Ok(called),
            (TokenKind::Ident, part) if name.ends_with('.') => name.push_str(part),
            (TokenKind::Ident, first) => first.clone_into(&mut name),
            (TokenKind::Symbol, ".") => name.push('.'),
            (TokenKind::Symbol, "(") => called.push(std::mem::take(&mut name)),
            _ => name.clear(),
        }
    }
}
