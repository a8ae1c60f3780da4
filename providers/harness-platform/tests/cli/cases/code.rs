use harness_testkit::{Fault, Provider, Result, Workspace};

const PATH: &str = "/repos/catalogue";

fn imported(arguments: &str) -> String {
    format!(
        r#"resource "harness_repo" "example" {{
          identifier = "catalogue"
          source {{
            type = "github"
            repo = "example/catalogue"
          }}
          {arguments}
        }}"#
    )
}

fn still_importing() -> Fault {
    Fault::rewrite(|reply| reply["importing"] = true.into())
        .method("GET")
        .path(PATH)
}

fn reads(workspace: &Workspace) -> usize {
    let exchanges = workspace.emulator().take_exchanges();
    exchanges
        .iter()
        .filter(|sent| sent.path.ends_with(PATH))
        .count()
}

#[test]
fn an_import_that_reads_as_missing_until_it_ends_takes_one_apply() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    let emulator = workspace.emulator();
    emulator.inject(
        Fault::refusal(404, "Not Found")
            .method("GET")
            .path(PATH)
            .times(2),
    );
    emulator.inject(still_importing());
    workspace.config(imported(""))?.apply()?;
    assert_eq!(workspace.writes().len(), 1);
    assert_eq!(
        reads(&workspace),
        3,
        "the first read that finds it is the last"
    );
    Ok(())
}

#[test]
fn an_apply_waits_for_the_import_when_asked() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    let emulator = workspace.emulator();
    emulator.inject(
        Fault::refusal(404, "Not Found")
            .method("GET")
            .path(PATH)
            .once(),
    );
    emulator.inject(still_importing().times(2));
    workspace
        .config(imported("wait_for_import = true"))?
        .apply()?;
    assert_eq!(
        reads(&workspace),
        5,
        "three too early, one that ends the wait, one for the state"
    );
    Ok(())
}

#[test]
fn an_import_that_outlasts_the_timeout_fails_and_is_in_the_state() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    workspace.emulator().inject(still_importing());
    let impatient = imported("wait_for_import = true\ntimeouts { create = \"300ms\" }");
    let said = workspace.config(impatient)?.apply_fails()?;
    assert!(
        said.mention("Timed out waiting for the import to end"),
        "{said}"
    );
    assert!(
        workspace
            .state()?
            .resource("harness_repo.example")?
            .is_tainted()
    );
    Ok(())
}

#[test]
fn what_only_shapes_a_new_repository_is_no_change_afterwards() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    let repo = |branch: &str, license: &str| {
        format!(
            r#"resource "harness_repo" "example" {{
              identifier     = "catalogue"
              default_branch = "{branch}"
              license        = "{license}"
            }}"#
        )
    };
    workspace.config(repo("trunk", "mit"))?.apply()?;
    workspace.config(repo("main", "isc"))?.assert_settles()
}

#[test]
fn a_secret_that_is_taken_out_no_longer_signs_the_webhook() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    let webhook = |secret: &str| {
        imported("")
            + &format!(
                r#"
                resource "harness_repo_webhook" "example" {{
                  repo_identifier = harness_repo.example.id
                  identifier      = "builds"
                  url             = "https://ci.example.com"
                  enabled         = true
                  insecure        = false
                  {secret}
                }}"#
            )
    };
    for (secret, is_signed) in [("secret = \"signing-key\"", true), ("", false)] {
        workspace.config(webhook(secret))?.apply()?;
        let path = "/code/api/v1/repos/catalogue/webhooks/builds";
        let (_, held) = workspace.emulator().call("GET", path, None);
        assert_eq!(held["has_secret"], is_signed);
    }
    Ok(())
}
