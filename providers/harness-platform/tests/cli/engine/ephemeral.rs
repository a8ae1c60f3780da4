//! The examples hand each token to a shell script.
#![cfg(unix)]

use std::fs;
use std::time::Duration;

use harness_testkit::{Example, Fault, Provider, Result, Workspace};
use serde_json::{Value, json};

const TYPES: [(&str, &str); 2] = [
    ("harness_token", "smoke-test.sh"),
    ("harness_delegatetoken", "migrate.sh"),
];

/// The example of `type_name`, whose script saves the token as `received` and then does `more`.
fn example((type_name, script): (&str, &str), more: &str) -> Result<Workspace> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    let emulator = workspace.emulator();
    let deployer = json!({
        "accountIdentifier": emulator.account_id(),
        "identifier": "deployer", "name": "Deployer", "email": "deployer@example.com",
    });
    emulator.call("POST", "/ng/api/serviceaccount", Some(deployer));
    let path = format!("ephemeral-resources/{type_name}/ephemeral-resource.tf");
    workspace.config(Example::read(Provider::Platform, &path)?)?;
    workspace.write(script, format!("printf %s \"$TOKEN\" > received\n{more}"))?;
    Ok(workspace)
}

fn tokens_left(workspace: &Workspace) -> Vec<String> {
    let keys = workspace.emulator().objects().into_keys();
    keys.filter(|key| key.contains("/smoke_test_") || key.contains("/migration_"))
        .collect()
}

/// The value of each token that the server has made.
fn issued(workspace: &Workspace) -> Vec<String> {
    let creates = workspace.writes().into_iter();
    let replies = creates.filter(|sent| sent.method == "POST");
    let values = replies.filter_map(|sent| {
        let reply: Value = serde_json::from_str(&sent.reply).ok()?;
        let value = reply["data"]
            .as_str()
            .or(reply["resource"]["value"].as_str());
        value.map(str::to_owned)
    });
    values.collect()
}

#[test]
fn a_token_is_in_no_state_no_plan_and_no_log_and_is_gone_afterwards() -> Result<()> {
    for kind in TYPES {
        let mut workspace = example(kind, "")?;
        workspace.log("TRACE")?;
        let late = Duration::from_millis(300);
        (workspace.emulator()).configure(|options| options.visibility_delay = late);
        let planned = workspace.run(&["plan", "-json", "-out=saved.tfplan"])?;
        let applied = workspace.run(&["apply", "-json", "saved.tfplan"])?;
        let places = [
            (super::saved_plan(&workspace)?, "terraform_data"),
            (
                fs::read_to_string(workspace.state_path())?,
                "terraform_data",
            ),
            (planned.log + &applied.log, "[redacted]"),
            (planned.stdout + &applied.stdout, kind.0),
        ];

        let issued = issued(&workspace);
        let received = fs::read_to_string(workspace.path().join("received"))?;
        assert_eq!(issued.last(), Some(&received));
        for (text, landmark) in places {
            assert!(text.contains(landmark), "{text}");
            assert!(!issued.iter().any(|value| text.contains(value)), "{text}");
        }
        assert_eq!(tokens_left(&workspace), [""; 0]);
    }
    Ok(())
}

#[test]
fn a_token_is_revoked_after_a_failure_and_after_an_interrupt() -> Result<()> {
    for kind in TYPES {
        let workspace = example(kind, "exit 1")?;
        workspace.apply_fails()?;
        assert_eq!(tokens_left(&workspace), [""; 0]);

        let workspace = example(kind, "exec sleep 60")?;
        let mut apply = workspace.spawn_apply()?;
        apply.wait_until(|| workspace.path().join("received").exists())?;
        assert_eq!(tokens_left(&workspace).len(), 1);
        apply.interrupt()?;
        let run = apply.finish()?;
        assert_eq!(tokens_left(&workspace), [""; 0], "{run}");
    }
    Ok(())
}

#[test]
fn a_token_that_cannot_be_revoked_fails_the_run_and_expires_by_itself() -> Result<()> {
    for (kind, expiry, minutes) in [(TYPES[0], "validTo", 15), (TYPES[1], "revokeAfter", 120)] {
        let workspace = example(kind, "")?;
        for method in ["PUT", "DELETE"] {
            (workspace.emulator()).inject(Fault::status(403).method(method));
        }
        let errors = workspace.plan_fails()?;
        assert!(
            errors.mention(&format!("Cannot close {}", kind.0)),
            "{errors}"
        );

        let key = &tokens_left(&workspace)[0];
        let made: u64 = key.rsplit('_').nth(1).unwrap().parse()?;
        let expires = workspace.emulator().objects()[key][expiry].as_u64();
        assert_eq!(expires.unwrap() / 1000 - made, minutes * 60);
    }
    Ok(())
}
