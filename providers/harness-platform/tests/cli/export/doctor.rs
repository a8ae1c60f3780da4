use harness_testkit::{Fault, Result, Workspace};
use serde_json::{Value, json};

use super::PLATFORM;

const ARGS: [&str; 3] = ["doctor", "--types", "project,secret_text,variables"];

/// Edits each project of a list.
fn in_list(edit: fn(&mut Value)) -> Fault {
    let each = move |reply: &mut Value| {
        let items = reply
            .pointer_mut("/data/content")
            .and_then(Value::as_array_mut);
        items
            .into_iter()
            .flatten()
            .for_each(|it| edit(&mut it["project"]));
    };
    Fault::rewrite(each).path("/ng/api/projects")
}

/// Edits the read of the project `shop`.
fn in_read(edit: fn(&mut Value)) -> Fault {
    Fault::rewrite(move |reply| edit(&mut reply["data"]["project"])).path("/projects/shop")
}

#[test]
fn it_names_what_is_wrong_and_shows_no_value() -> Result<()> {
    let workspace = Workspace::seeded(PLATFORM)?;
    let emulator = workspace.emulator();
    let mut transcript = String::new();
    let mut examine = |title: &str, faults: Vec<Fault>, passes: bool| -> Result<()> {
        emulator.clear_faults();
        faults.into_iter().for_each(|fault| emulator.inject(fault));
        let run = workspace.survey(PLATFORM, &ARGS)?;
        let said = format!("{}{}", run.stdout, run.stderr);
        assert_eq!(run.succeeded, passes, "{title}: {run}");
        for value in ["shop", "retail", "private", "github_token"] {
            assert!(!said.to_lowercase().contains(value), "{title}: {said}");
        }
        let said = said.replace(emulator.endpoint(), "ENDPOINT");
        transcript += &format!(
            "## {title}\n{}\n",
            said.replace(env!("CARGO_PKG_VERSION"), "V")
        );
        Ok(())
    };
    examine("A sound account", vec![], true)?;
    let unknown = in_read(|project| {
        project["owners"] = json!({"private_key_of_a_map": "private"});
        project["private@example.com"] = json!(1);
    });
    examine("Unknown properties", vec![unknown], true)?;
    let lacking = in_list(|project| project["name"] = Value::Null);
    examine("A list that lacks a field", vec![lacking], false)?;
    let misshapen = in_read(|project| project["color"] = json!({"private": 1}));
    examine("A reply that does not decode", vec![misshapen], false)?;
    let unplannable = in_read(|project| project["tags"] = json!({"": "private"}));
    examine("An object that cannot be written", vec![unplannable], false)?;
    let refusal = Fault::refusal(403, "No access to private").path("/v2/secrets");
    examine("A forbidden list", vec![refusal], false)?;
    examine("A refused key", vec![Fault::status(401)], false)?;
    insta::with_settings!({filters => vec![(r"(?i)(correlation id:?) [\w-]+", "$1 X")]}, {
        insta::assert_snapshot!(transcript);
    });
    Ok(())
}
