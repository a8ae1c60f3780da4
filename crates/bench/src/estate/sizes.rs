//! Configurations that grow in one direction, to show how the provider's cost follows.

use anyhow::{Context, Result, ensure};
use harness_testkit::{Emulator, json::at, world::accept_invitations};
use serde_json::json;

use super::Estate;

/// One direction of growth.
pub struct Size {
    /// What is counted.
    pub what: &'static str,
    /// The lesser count. The greater is ten times that.
    pub count: usize,
    /// The value of `TF_LOG`.
    pub log: Option<&'static str>,
    /// Makes what a configuration of so many items refers to.
    pub seed: fn(&Emulator, usize) -> Result<()>,
    /// The configuration that has the items with these numbers.
    config: fn(&[usize]) -> String,
}

pub const EMAILS: Size = Size {
    what: "`user_emails` of one group",
    count: 500,
    log: None,
    seed: users,
    config: |numbers| {
        let emails = json!(Vec::from_iter(numbers.iter().map(email)));
        let named = named("harness_usergroup", "estate");
        format!("{named}user_emails = {emails}\n}}\n")
    },
};

pub const BLOCKS: Size = Size {
    what: "blocks in one set",
    count: 200,
    log: None,
    seed: |_, _| Ok(()),
    config: |numbers| {
        let block = |n| {
            format!(
                "terraform_variable {{\nkey = \"key_{n}\"\nvalue = \"{n}\"\nvalue_type = \"string\"\n}}\n"
            )
        };
        let named = named("harness_infra_variable_set", "estate");
        format!(
            "{named}{}}}\n",
            String::from_iter(numbers.iter().map(block))
        )
    },
};

pub const SECRETS: Size = Size {
    what: "secrets under `TF_LOG=DEBUG`",
    count: 30,
    log: Some("DEBUG"),
    seed: |_, _| Ok(()),
    config: |numbers| {
        let secret = |n| {
            // As long as a private key, and with as many lines.
            let value = String::from_iter((0..26).map(|line| format!("{n:032}+{line:031}\n")));
            let named = named("harness_secret_text", &format!("secret_{n}"));
            format!(
                "{named}secret_manager_identifier = \"harnessSecretManager\"\n\
                 value_type = \"Inline\"\nvalue = {value:?}\n}}\n"
            )
        };
        numbers.iter().map(secret).collect()
    },
};

impl Size {
    /// `count` items from the number `first` on, in the reverse of the server's order.
    pub fn estate(&self, first: usize, count: usize) -> Estate {
        Estate {
            provider: "harness-platform",
            groups: 1,
            preamble: (self.config)(&Vec::from_iter((first..first + count).rev())),
            kinds: Vec::new(),
        }
    }
}

/// The first lines of a resource of the account.
fn named(type_name: &str, name: &str) -> String {
    format!("resource {type_name:?} {name:?} {{\nidentifier = {name:?}\nname = {name:?}\n")
}

fn email(number: &usize) -> String {
    format!("user{number}@example.com")
}

/// Harness leaves out of a group whoever is not a user yet.
fn users(emulator: &Emulator, count: usize) -> Result<()> {
    // One page of invitations at a time.
    for numbers in Vec::from_iter(0..count).chunks(50) {
        let emails = Vec::from_iter(numbers.iter().map(email));
        let body = json!({"emails": emails, "roleBindings": []});
        let (status, reply) = emulator.call("POST", "/ng/api/user/users", Some(body));
        ensure!(status == 200, "{}", at(&reply, "message"));
        accept_invitations(emulator, "pageSize=50").context("cannot seed the users")?;
    }
    Ok(())
}
