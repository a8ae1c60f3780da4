//! `examples/module-test`, by the commands of its guide.
#![cfg(unix)]

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;

use harness_testkit::tools::{NEWEST_TERRAFORM, OPENTOFU, Tool};
use harness_testkit::{Result, Workspace, paths};

/// The example, with the emulator and a CLI named `terraform` on the `PATH`.
fn module(cli: &Tool) -> Result<Workspace> {
    let workspace = Workspace::bare()?;
    workspace.install(Path::new(env!(
        "CARGO_BIN_EXE_terraform-provider-harness-platform"
    )))?;
    workspace.copy_example("module-test")?;
    fs::remove_file(workspace.path().join("terraform.tfvars"))?;
    let emulator = paths::binaries()?.join("harness-emulator");
    assert!(emulator.exists(), "run `cargo build -p harness-emulator`");
    let programs = workspace.path().join("bin");
    fs::create_dir(&programs)?;
    symlink(emulator, programs.join("harness-emulator"))?;
    symlink(cli.path()?, programs.join("terraform"))?;
    Ok(workspace)
}

/// The guide's first block of code in a language.
fn guide(language: &str) -> Result<String> {
    let guide = paths::root().join("docs/guides/harness-platform/testing-modules.md");
    let (guide, opening) = (fs::read_to_string(guide)?, format!("{language}\n"));
    let mut blocks = guide
        .split("```")
        .filter_map(|it| it.strip_prefix(&opening));
    Ok(blocks.next().unwrap().to_owned())
}

/// Whether the commands passed, and what they said.
fn run(workspace: &Workspace, commands: &str) -> Result<(bool, String)> {
    let path = format!("{}:/usr/bin:/bin", workspace.path().join("bin").display());
    let mut shell = workspace.program(Path::new("/bin/sh"));
    shell.env("PATH", path).env("TF_CLI_ARGS", "-no-color");
    let output = shell.args(["-ec", commands]).output()?;
    let said = String::from_utf8([output.stdout, output.stderr].concat())?;
    Ok((output.status.success(), said))
}

#[test]
fn the_guides_commands_pass_a_sound_module_and_fail_a_broken_one() -> Result<()> {
    let (workspace, commands) = (module(&NEWEST_TERRAFORM)?, guide("sh")?);
    let (passed, said) = run(&workspace, &commands)?;
    assert!(passed && said.contains("3 passed, 0 failed"), "{said}");

    workspace.write("terraform.tfvars", "org_id = \"absent\"")?;
    let (passed, said) = run(&workspace, &commands)?;
    assert!(
        !passed && said.contains("Cannot create harness_project"),
        "{said}"
    );
    assert!(
        workspace.emulator().exchanges().is_empty(),
        "it used the caller's account"
    );
    Ok(())
}

fn follow_the_ci_job(cli: &Tool) -> Result<Workspace> {
    let workspace = module(cli)?;
    let (passed, said) = run(&workspace, &ci_script()?)?;
    assert!(passed, "{said}");
    for expected in [
        "3 passed, 0 failed",
        "1 passed, 0 failed",
        "policy no_sudo denies: The step 'Probe' must not use sudo.",
        "ended as Failed",
    ] {
        assert!(said.contains(expected), "{expected}: {said}");
    }
    Ok(workspace)
}

fn ci_script() -> Result<String> {
    let guide = paths::root().join("docs/guides/harness-platform/testing-modules.md");
    let guide = fs::read_to_string(guide)?;
    let (_, script) = guide.split_once("run: |\n").unwrap();
    Ok(script.split("```").next().unwrap().to_owned())
}

#[test]
fn the_guides_ci_job_passes_on_terraform() -> Result<()> {
    follow_the_ci_job(&NEWEST_TERRAFORM)?;
    let seed = fs::read_to_string(paths::root().join("examples/module-test/tests/seed.yaml"))?;
    assert_eq!(guide("yaml")?, seed);
    Ok(())
}

#[test]
fn the_guides_ci_job_passes_on_opentofu_and_fails_once_the_policy_stops_denying() -> Result<()> {
    let workspace = follow_the_ci_job(&OPENTOFU)?;
    workspace.write("policies/no_sudo.rego", "package pipeline")?;
    let (passed, said) = run(&workspace, &ci_script()?)?;
    assert!(
        !passed && said.contains("tests/denied should have failed"),
        "{said}"
    );
    Ok(())
}
