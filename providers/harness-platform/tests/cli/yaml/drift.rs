//! What was changed outside Terraform in YAML or JSON is listed key by key.

use std::collections::BTreeSet;
use std::convert::identity;

use harness_testkit::{Example, Provider, Result, Run, Workspace};
use provider_core::schema::Block;
use serde_json::{Value, json};

use super::samples::{SAMPLES, configure};
use super::{call, workspace};

/// The lines of the warning about `address`.
fn listed(run: &Run, address: &str) -> Vec<String> {
    let warnings = run.diagnostics.warnings();
    let own = warnings.filter(|warning| warning.address.as_deref() == Some(address));
    let lines = own.flat_map(|warning| {
        warning
            .detail
            .lines()
            .filter_map(|it| it.strip_prefix("  "))
    });
    lines.map(str::to_owned).collect()
}

#[test]
fn every_argument_that_is_yaml_lists_its_drift() -> Result<()> {
    let mut workspace = workspace()?;
    configure(&workspace, &["45m", "same"], identity)?;
    workspace.apply()?;
    let state = workspace.state()?;
    configure(&workspace, &["10m", "same"], |text| {
        format!("# Edited.\n{text}")
    })?;
    workspace.apply()?;
    configure(&workspace, &["45m", "same"], identity)?;
    workspace.set_state(&state)?;

    let run = workspace.expect_drift().apply()?;
    for sample in SAMPLES.iter().filter(|sample| sample.is_read()) {
        let lines = listed(&run, &sample.address());
        let is_right = matches!(&*lines, [line] if line.ends_with("[v0].value: 45m -> 10m"));
        assert!(is_right, "{}: {lines:?}", sample.address());
    }
    workspace.expect_no_drift().assert_settles()
}

/// The dotted paths of the arguments that are read as data.
fn structured(block: &Block) -> Vec<String> {
    let mut paths = Vec::new();
    for field in (block.fields.iter()).filter(|it| it.is_argument() && !it.sensitive) {
        paths.extend(field.shape.structure.map(|_| field.name.to_owned()));
        let inner = field.shape.block().into_iter().flat_map(structured);
        paths.extend(inner.map(|path| format!("{}.{path}", field.name)));
    }
    paths
}

/// Changes one text within each JSON object that lies at `path`, and tells whether there was any.
fn edit_json(value: &mut Value, path: &[&str]) -> bool {
    fn edit_text(json: &mut Value) -> bool {
        match json {
            Value::String(text) => *text += "-was",
            Value::Array(items) => return items.iter_mut().any(edit_text),
            Value::Object(entries) => {
                let is_stored = |key: &String| !["title", "comment"].contains(&key.as_str());
                return entries
                    .iter_mut()
                    .any(|(key, it)| is_stored(key) && edit_text(it));
            }
            _ => return false,
        }
        true
    }
    match (value, path) {
        (Value::Array(items), _) => items.iter_mut().any(|item| edit_json(item, path)),
        (Value::Object(entries), [name, rest @ ..]) => {
            entries.get_mut(*name).is_some_and(|it| edit_json(it, rest))
        }
        (Value::String(text), []) => {
            let mut json = text.parse::<Value>().unwrap_or_default();
            let is_edited = json.is_object() && edit_text(&mut json);
            if is_edited {
                *text = json.to_string();
            }
            is_edited
        }
        _ => false,
    }
}

#[test]
fn json_lists_its_drift_too() -> Result<()> {
    let engine = crate::engine();
    let mut warned = BTreeSet::new();
    for example in Example::all(Provider::Platform)? {
        let kind = engine.catalog.resources.get(&*example.type_name).unwrap();
        let paths = structured(&kind.block);
        let first = &example.variants[0].config;
        if paths.is_empty() || !first.contains("jsonencode") {
            continue;
        }
        let mut workspace = Workspace::seeded(Provider::Platform)?;
        // What the examples refer to is of no concern here.
        workspace.env("HARNESS_PLAN_CHECKS", "false")?;
        example.copy_files(&workspace, "")?;
        workspace.config(first)?.apply()?;
        let mut state = workspace.state()?;
        let attributes = &mut state.resource_mut(&example.subject())?.attributes;
        let is_edited = |path: &&String| edit_json(attributes, &Vec::from_iter(path.split('.')));
        if paths.iter().filter(is_edited).count() == 0 {
            continue;
        }
        workspace.set_state(&state)?;
        let run = workspace.expect_drift().outline(&[])?;
        let lines = listed(&run, &example.subject());
        assert!(!lines.is_empty(), "{}: {run}", example.type_name);
        warned.insert(format!("{}: {}", example.type_name, lines.join("; ")));
    }
    insta::assert_snapshot!(Vec::from_iter(warned).join("\n"));
    Ok(())
}

/// A pipeline with these stages and variables.
fn pipeline(stages: Value, variables: Value) -> Value {
    json!({"pipeline": {
        "orgIdentifier": "default", "projectIdentifier": "shop", "identifier": "a", "name": "A",
        "stages": stages, "variables": variables,
    }})
}

fn stage(identifier: &str, steps: Value) -> Value {
    json!({"stage": {"identifier": identifier, "spec": {"execution": {"steps": steps}}}})
}

fn step(identifier: &str, timeout: &str, spec: Value) -> Value {
    json!({"step": {"identifier": identifier, "timeout": timeout, "spec": spec}})
}

/// The warning of a plan after Harness's editor has saved `after` over `before`.
fn drift(before: &Value, after: &Value) -> Result<String> {
    let mut workspace = Workspace::seeded(Provider::Platform)?;
    workspace.write("a.yaml", format!("{before:#}"))?;
    workspace.config(
        r#"resource "harness_pipeline" "a" {
          org_id     = "default"
          project_id = "shop"
          identifier = "a"
          name       = "A"
          yaml       = file("a.yaml")
        }"#,
    )?;
    workspace.apply()?;
    let body = json!({"identifier": "a", "name": "A", "pipeline_yaml": after.to_string()});
    call(
        &workspace,
        "PUT",
        "/v1/orgs/default/projects/shop/pipelines/a",
        body,
    );
    Ok(workspace
        .expect_drift()
        .outline(&[])?
        .diagnostics
        .to_string())
}

#[test]
fn elements_go_by_their_names_and_long_values_are_cut() -> Result<()> {
    let long = |word: &str| format!("{}{word}{}", "ab ".repeat(50), " yz".repeat(50));
    let steps = |timeout, word: &str, flag: Value| {
        let spec =
            json!({"script": format!("cd app\nmake {word}\n"), "note": long(word), "on": flag});
        json!([step("smoke", timeout, json!({})), step("run", "1m", spec)])
    };
    let [build, scan, old, new] = ["build", "scan", "old", "new"].map(|it| stage(it, json!([])));
    let deploy = stage("deploy", steps("45m", "test", json!("true")));
    let before = pipeline(json!([build, scan, deploy, old]), json!([{"name": "a"}]));
    let deploy = stage("deploy", steps("10m", "lint", json!(true)));
    let stages = json!([new, {"parallel": [build, scan]}, deploy]);
    let after = pipeline(stages, json!([{"name": "a", "value": "1.10"}]));
    insta::assert_snapshot!(drift(&before, &after)?);
    Ok(())
}

#[test]
fn a_long_list_of_differences_is_cut() -> Result<()> {
    let all = |value| (0..50).map(move |at| json!({"name": format!("v{at}"), "value": value}));
    let [before, after] = [1, 2].map(|value| pipeline(json!([]), all(value).collect()));
    let warning = drift(&before, &after)?;
    assert_eq!(warning.matches("1 -> 2").count(), 20, "{warning}");
    assert!(warning.contains("... and 30 more"), "{warning}");
    Ok(())
}

#[test]
fn no_secret_is_shown() -> Result<()> {
    let [before, after] = ["swordfish", "tigerlily"].map(|word| {
        let spec = json!({
            "password": word,
            "env": {"DB_PASS": word, "SLACK_TOKENS": [word]},
            "headers": [{"key": "Authorization", "value": word}],
            "url": format!("https://me:{word}@example.com/"),
            "hook": format!("https://example.com/a1b2c3{word}"),
            "script": format!("set -e\nexport API_KEY={word}\n"),
            "command": format!("login --password {word}"),
            "manifest": {"kind": "Secret", "stringData": {"a": word}},
            "inputYaml": format!("variables:\n- name: token\n  value: {word}\n"),
        });
        let variables = json!([
            {"name": "db_password", "type": "String", "value": word},
            {"name": "login", "type": "Secret", "default": word},
        ]);
        pipeline(
            json!([stage("a", json!([step("b", "1m", spec)]))]),
            variables,
        )
    });
    let warning = drift(&before, &after)?;
    assert!(
        !warning.contains("swordfish") && !warning.contains("tigerlily"),
        "{warning}"
    );
    assert_eq!(
        warning.matches(": changed [redacted]").count(),
        12,
        "{warning}"
    );
    Ok(())
}

#[test]
fn a_definition_that_is_left_to_harness_draws_no_warning() -> Result<()> {
    let workspace = workspace()?;
    workspace
        .config("resource \"harness_service\" \"a\" {\n identifier = \"a\"\n name = \"A\"\n}")?;
    workspace.apply()?;
    let yaml = "service:\n  identifier: a\n  name: A\n  variables: []\n";
    let body = json!({"identifier": "a", "name": "A", "yaml": yaml});
    call(&workspace, "PUT", "/ng/api/servicesV2", body);
    workspace.apply()?;
    assert_eq!(
        workspace
            .state()?
            .resource("harness_service.a")?
            .string("yaml")?,
        yaml
    );
    Ok(())
}
