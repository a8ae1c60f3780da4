//! Two texts are the same only if Harness cannot tell them apart, and we refuse only what it would.

use std::convert::identity;

use harness_testkit::Result;

use super::samples::{SAMPLES, configure, unchanged};
use super::workspace;

/// Edits that a field of text shows, or a reader of YAML 1.1.
pub const CHANGES: [(&str, &str); 11] = [
    ("1.1", "1.10"),
    ("1.0", "1.00"),
    ("0e12345", "0e54321"),
    ("0x10", "16"),
    ("no", "\"no\""),
    ("'on'", "on"),
    ("010", "'010'"),
    ("1_000", "'1_000'"),
    ("'1:30'", "1:30"),
    ("&shared x", "&shared z"),
    ("*shared", "x"),
];

#[test]
fn an_edit_that_harness_can_see_is_a_change() -> Result<()> {
    let workspace = workspace()?;
    let before = CHANGES.map(|(before, _)| before);
    configure(&workspace, &before, identity)?;
    workspace.apply()?;
    workspace.assert_settles()?;
    for (at, (old, new)) in CHANGES.into_iter().enumerate() {
        let mut values = before;
        values[at] = new;
        configure(&workspace, &values, identity)?;
        let missed = unchanged(&workspace.outline(&[])?);
        assert!(missed.is_empty(), "{old} to {new}: {missed:?}");
    }
    configure(&workspace, &CHANGES.map(|(_, after)| after), identity)?;
    workspace.apply()?;
    workspace.assert_settles()
}

#[test]
fn the_way_that_a_text_is_laid_out_or_saved_is_none() -> Result<()> {
    let workspace = workspace()?;
    let values = ["main", "café", "|\n    a\n    \tb"];
    let as_on_windows = |text: String| format!("\u{feff}# Zoë\n\n{text}").replace('\n', "\r\n");
    configure(&workspace, &values, as_on_windows)?;
    workspace.apply()?;
    let layouts: [fn(String) -> String; 4] = [
        identity,
        |text| text.replace("main", "\"main\"# Quoted.") + "---\n",
        |text| text.lines().map(|line| format!("   {line}\n")).collect(),
        |text| {
            let entries = text.find("name: v0").unwrap()..text.find("main").unwrap() + 4;
            text.replace(&text[entries], "{value: main, type: 'String', name: v0}")
        },
    ];
    for layout in layouts {
        configure(&workspace, &values, layout)?;
        workspace.assert_settles()?;
    }
    Ok(())
}

#[test]
fn what_harness_reads_is_taken() -> Result<()> {
    let workspace = workspace()?;
    let script = format!("|{}", "\n    echo -e \"\\033[32mok\"".repeat(2100));
    let values = ["123456789012345678901234", "!Ref x", "*nowhere", &script];
    configure(&workspace, &values, |text| text + "---\n")?;
    workspace.apply()?;
    workspace.assert_settles()?;
    configure(&workspace, &values, identity)?;
    workspace.assert_settles()
}

#[test]
fn a_key_given_twice_and_a_text_past_a_limit_are_refused_in_the_plan() -> Result<()> {
    let workspace = workspace()?;
    let aliases = format!("[&a {}, {}]", "x".repeat(100 << 10), "*a,".repeat(100));
    for (value, cause) in [
        ("{key: 1, key: 2}", "the key `key` twice"),
        (&aliases, "expansion limit"),
        (&"[\"]\",".repeat(1000), "depth limit"),
    ] {
        configure(&workspace, &[value], identity)?;
        // The CLI would not look at what depends on an object that is refused.
        let blocks = String::from_iter(SAMPLES.iter().map(|sample| sample.block()));
        workspace.config(blocks.replace("depends_on", "#"))?;
        let diagnostics = workspace.plan_fails()?;
        let refusals = diagnostics.errors().filter(|error| error.mentions(cause));
        assert_eq!(refusals.count(), SAMPLES.len(), "{diagnostics}");
    }
    Ok(())
}
