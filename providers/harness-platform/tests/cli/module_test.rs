//! `examples/module-test`, by the commands of its guide.
#![cfg(unix)]

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;

use harness_testkit::tools::NEWEST_TERRAFORM;
use harness_testkit::{Result, Workspace, paths};

const FILES: [&str; 4] = [
    "main.tf",
    "variables.tf",
    "outputs.tf",
    "tests/team.tftest.hcl",
];

#[test]
fn the_guides_commands_pass_a_sound_module_and_fail_a_broken_one() -> Result<()> {
    let guide = paths::root().join("docs/guides/harness-platform/testing-modules.md");
    let guide = fs::read_to_string(guide)?;
    let commands = guide
        .split("```")
        .find_map(|part| part.strip_prefix("sh\n"));

    let workspace = Workspace::bare()?;
    workspace.install(Path::new(env!(
        "CARGO_BIN_EXE_terraform-provider-harness-platform"
    )))?;
    let example = paths::root().join("examples/module-test");
    for file in FILES {
        workspace.write(file, fs::read(example.join(file))?)?;
    }
    let emulator = paths::binaries()?.join("harness-emulator");
    assert!(emulator.exists(), "run `cargo build -p harness-emulator`");
    let programs = workspace.path().join("bin");
    fs::create_dir(&programs)?;
    symlink(emulator, programs.join("harness-emulator"))?;
    symlink(NEWEST_TERRAFORM.path()?, programs.join("terraform"))?;
    let follow_guide = || -> Result<(bool, String)> {
        let mut shell = workspace.program(Path::new("/bin/sh"));
        shell.env("PATH", &programs).env("TF_CLI_ARGS", "-no-color");
        let output = shell.args(["-ec", commands.unwrap()]).output()?;
        let said = String::from_utf8([output.stdout, output.stderr].concat())?;
        Ok((output.status.success(), said))
    };

    let (passed, said) = follow_guide()?;
    assert!(passed && said.contains("3 passed, 0 failed"), "{said}");

    workspace.write("terraform.tfvars", "org_id = \"absent\"")?;
    let (passed, said) = follow_guide()?;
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
