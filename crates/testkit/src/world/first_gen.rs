use anyhow::{Result, ensure};
use harness_emulator::Emulator;
use serde_json::{Value, json};

/// The application `shop`. The server chooses ids, so examples look it up by name.
pub fn first_gen(emulator: &Emulator) -> Result<()> {
    graphql(
        emulator,
        r#"mutation { createApplication(input: {name: "shop"}) { application { id } } }"#,
    )?;
    Ok(())
}

fn graphql(emulator: &Emulator, query: &str) -> Result<Value> {
    let (status, reply) = emulator.call("POST", "/api/graphql", Some(json!({"query": query})));
    let accepted = status == 200 && reply.get("errors").is_none();
    ensure!(accepted, "{query}: {status} {reply}");
    Ok(reply)
}
