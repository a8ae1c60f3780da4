//! State as the Go provider's reads leave it, which a peer that calls no server cannot write.

mod chaos;
mod cost;
mod everyday;
mod feature_flag;
mod gitops;
mod iacm;
mod small_modules;

use std::fs;

use harness_testkit::{Fault, Provider, Result, Workspace, paths};
use serde_json::Value;

fn example(type_name: &str, variant: &str) -> Result<String> {
    let folder = paths::root().join("examples/harness-platform/resources");
    Ok(fs::read_to_string(
        folder.join(format!("{type_name}/{variant}.tf")),
    )?)
}

/// The example, with `lines` at the end of its last resource.
fn example_with(name: &str, lines: &str) -> Result<String> {
    let example = example(name, "resource")?;
    let open = example.trim_end().strip_suffix('}').unwrap_or_default();
    Ok(format!("{open}{lines}\n}}\n"))
}

/// `config` without the lines that set these arguments.
fn without(config: &str, names: &[&str]) -> String {
    let sets_one =
        |line: &str| (line.split_whitespace().next()).is_some_and(|it| names.contains(&it));
    let kept: Vec<_> = config.lines().filter(|line| !sets_one(line)).collect();
    assert!(kept.len() < config.lines().count());
    kept.join("\n")
}

fn applied(config: impl AsRef<str>) -> Result<Workspace> {
    let workspace = Workspace::seeded(Provider::Platform)?.with_dangling_references();
    workspace.config(config)?.apply()?;
    Ok(workspace)
}

/// From now on, reads give `value` for each `key`, or leave it out.
fn reply_with(workspace: &Workspace, key: &'static str, value: Option<Value>) {
    fn set(json: &mut Value, key: &str, value: Option<&Value>) {
        match json {
            Value::Array(items) => items.iter_mut().for_each(|item| set(item, key, value)),
            Value::Object(entries) => {
                if let Some((_, value)) = entries.remove(key).zip(value) {
                    entries.insert(key.to_owned(), value.clone());
                }
                entries.values_mut().for_each(|it| set(it, key, value));
            }
            _ => {}
        }
    }
    let fault = Fault::rewrite(move |reply| set(reply, key, value.as_ref()));
    workspace.emulator().inject(fault.method("GET"));
}

/// Takes over the state, after `edit` has given the type's example the Go provider's shape.
fn assert_takes_over(workspace: &Workspace, name: &str, edit: impl Fn(&mut Value)) -> Result<()> {
    let mut state = workspace.state()?;
    state.forget_our_data();
    edit(&mut state.resource_mut(&format!("{name}.example"))?.attributes);
    workspace.set_state(&state)?;
    workspace.emulator().take_exchanges();
    let run = workspace.apply()?;
    assert!(run.changes.is_empty(), "{:?}", run.changes);
    assert!(workspace.writes().is_empty());
    Ok(())
}
