use anyhow::Result;
use harness_publish::{Mode, changelog, schema};

use crate::sample::{Checkout, refusal};

const CHANGELOG: &str = "providers/harness/CHANGELOG.md";

fn note(kind: &str, body: &str) -> String {
    format!("```release-note:{kind}\n{body}\n```\n")
}

#[test]
fn notes_are_gathered_by_version_and_section() -> Result<()> {
    let mut checkout = Checkout::new()?;
    schema::freeze(&checkout.project)?;
    checkout.project.version = "0.100.0".parse()?;
    let bug = note("bug", "resource/harness_queue: Keeps\n  its order.");
    let untidy = format!(
        "\u{feff}\n{bug}\n\n{}",
        note("note", "provider: Is faster.")
    );
    for (path, text) in [
        ("0.46.0/gone.txt", note("new-resource", "harness_topic")),
        ("0.100.0/a.txt", untidy.replace('\n', "\r\n")),
        ("0.100.0/b.txt", note("new-data-source", "harness_queue")),
    ] {
        checkout.write(&format!(".changelog/harness/{path}"), text)?;
    }
    let check = || refusal(changelog::run(&checkout.project, Mode::Check));
    assert!(check().contains("CHANGELOG.md is stale"));
    changelog::run(&checkout.project, Mode::Write)?;
    assert_eq!(check(), "");
    insta::assert_snapshot!(checkout.read(CHANGELOG)?);
    Ok(())
}

#[test]
fn a_wrong_note_is_refused_by_name() -> Result<()> {
    let checkout = Checkout::new()?;
    for (text, complaint) in [
        (String::new(), "it holds no note"),
        ("\nFixed it.".into(), "line 2: expected ```release-note:"),
        ("```release-note:bug\nprovider: A".into(), "is not closed"),
        (note("bug", " "), "the note is empty"),
        (note("fix", "provider: A."), "`fix` is not one of"),
        (note("bug", "Fixed it: a crash."), "must start with"),
        (
            note("bug", "resource/harness_que: A."),
            "there is no resource/harness_que",
        ),
        (
            note("new-data-source", "harness_topic"),
            "there is no data-source/harness_topic",
        ),
    ] {
        checkout.write(".changelog/harness/0.46.0/change.txt", text)?;
        let said = refusal(changelog::run(&checkout.project, Mode::Write));
        assert!(
            said.contains("change.txt: ") && said.contains(complaint),
            "{said}"
        );
    }
    assert!(!checkout.has(CHANGELOG));
    Ok(())
}

#[test]
fn a_note_out_of_place_is_not_passed_over() -> Result<()> {
    for path in [
        "change.txt",
        "next/change.txt",
        "0.47.0/change.txt",
        "0.46.0/change.md",
    ] {
        let checkout = Checkout::new()?;
        checkout.write(
            &format!(".changelog/harness/{path}"),
            note("bug", "provider: A."),
        )?;
        let said = refusal(changelog::run(&checkout.project, Mode::Write));
        assert!(said.contains(" must "), "{path}: {said}");
    }
    Ok(())
}
