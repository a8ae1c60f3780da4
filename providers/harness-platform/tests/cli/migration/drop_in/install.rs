//! `install --as`: where it goes, the version that it goes by, and the lock file.

use std::fs;

use harness_testkit::{Provider, Result, Workspace};
use provider_command::host_platform;

use super::{HERE, INIT, LOCK, ORGANIZATION, command, init_with_go, on_go, read, requiring, swap};

const VERSION: &str = env!("CARGO_PKG_VERSION");

fn platform(workspace: &Workspace, line: &str) -> Result<String> {
    command(workspace, Provider::Platform, line)
}

fn refusal(workspace: &Workspace, provider: Provider, line: &str) -> String {
    command(workspace, provider, line).unwrap_err().to_string()
}

fn is_locked_at(workspace: &Workspace, version: &str) -> Result<bool> {
    Ok(read(workspace, LOCK)?.contains(&format!("version     = \"{version}\"")))
}

#[test]
fn it_goes_by_the_locked_version_only_where_the_modules_rule_out_its_own() -> Result<()> {
    for (constraint, version) in [
        ("~> 0.45", VERSION),
        (">= 0.41, != 0.44.0, < 1.0", VERSION),
        ("~> 0.45.0", "0.45.1"),
        ("> 0.40, <= 0.45.1", "0.45.1"),
    ] {
        let workspace = on_go(&requiring(constraint))?;
        platform(&workspace, &format!("install {HERE}"))?;
        let lock = read(&workspace, LOCK)?;
        workspace.run(&INIT)?;
        assert_eq!(read(&workspace, LOCK)?, lock);
        assert!(is_locked_at(&workspace, version)?, "{constraint}");
    }
    Ok(())
}

#[test]
fn one_working_directory_is_swapped_and_no_other_provider_moves() -> Result<()> {
    let workspace = Workspace::bare()?;
    let publish = |version: &str| -> Result<()> {
        for host in ["registry.terraform.io", "registry.opentofu.org"] {
            let folder = format!("{host}/example/other/{version}/{}", host_platform());
            let file = format!(".terraform.d/plugins/{folder}/terraform-provider-other");
            workspace.write(file, version)?;
        }
        Ok(())
    };
    let other = "\nother = { source = \"example/other\", version = \">= 1.0\" }\n}\n}";
    let config = requiring(">= 0.41").replace("\n}\n}", other);
    publish("1.0.0")?;
    command(&workspace, Provider::FirstGen, "install")?;
    workspace.config(&config)?.run(&INIT)?;
    workspace.write("beside/main.tf", &config)?;
    let before = read(&workspace, LOCK)?;
    publish("1.1.0")?;

    swap(&workspace)?;
    assert!(is_locked_at(&workspace, "1.0.0")?);
    assert_ne!(read(&workspace, LOCK)?, before);

    workspace.write(format!("beside/{LOCK}"), &before)?;
    let mut init = workspace.command(&["init", "-lockfile=readonly"]);
    let output = init.current_dir(workspace.path().join("beside")).output()?;
    assert!(output.status.success(), "{output:?}");
    Ok(())
}

#[test]
fn for_a_whole_machine_it_takes_a_pinned_version_once_the_lock_entry_is_gone() -> Result<()> {
    let workspace = on_go(&(requiring("0.45.1") + ORGANIZATION))?;
    platform(&workspace, "install --as Harness/Harness --version v0.45.1")?;
    let lock = read(&workspace, LOCK)?;
    let providers = workspace.path().join(".terraform/providers");
    fs::remove_file(workspace.path().join(LOCK))?;
    fs::remove_dir_all(&providers)?;
    workspace.init_and_cycle()?;

    platform(&workspace, "uninstall --as harness/harness")?;
    let left = fs::read_dir(workspace.path().join(".terraform.d/plugins"))?;
    assert_eq!(left.count(), 0);
    workspace.write(LOCK, &lock)?;
    fs::remove_dir_all(&providers)?;
    init_with_go(&workspace)?;
    assert_eq!(read(&workspace, LOCK)?, lock);
    Ok(())
}

#[test]
fn a_lock_file_keeps_its_line_ends_and_the_hashes_of_other_platforms() -> Result<()> {
    let workspace = on_go(&requiring(">= 0.41"))?;
    let (install, original) = (format!("install {HERE}"), read(&workspace, LOCK)?);
    platform(&workspace, &install)?;
    let clean = read(&workspace, LOCK)?;
    assert_ne!(clean, original);

    workspace.write(LOCK, format!("\u{feff}{}", original.replace('\n', "\r\n")))?;
    platform(&workspace, &install)?;
    assert_eq!(read(&workspace, LOCK)?, clean.replace('\n', "\r\n"));

    let shared = clean.replace("hashes = [\n", "hashes = [\n    \"h1:another\",\n");
    workspace.write(LOCK, &shared)?;
    platform(&workspace, &install)?;
    assert_eq!(read(&workspace, LOCK)?, shared);
    Ok(())
}

#[test]
fn it_neither_replaces_nor_removes_another_provider() -> Result<()> {
    let workspace = on_go(&requiring(">= 0.41"))?;
    let (first_gen, next_gen) = (Provider::FirstGen, Provider::Platform);
    let taken = |provider, line| {
        let said = refusal(&workspace, provider, line);
        assert!(said.contains("already has this address"), "{said}");
    };
    let over_go = "install --as harness/harness --version 0.45.1 --mirror registry";
    taken(next_gen, over_go);

    command(&workspace, first_gen, "install")?;
    taken(next_gen, "install --as harness/harness");
    let said = refusal(&workspace, next_gen, "uninstall --as harness/harness");
    assert!(said.contains("is not installed"), "{said}");
    command(&workspace, first_gen, "uninstall")?;

    platform(&workspace, "install --as harness/harness")?;
    taken(first_gen, "install");
    let said = refusal(&workspace, first_gen, "uninstall");
    assert!(said.contains("is not installed"), "{said}");
    Ok(())
}

#[test]
fn wrong_arguments_are_refused_and_nothing_is_written() -> Result<()> {
    let workspace = on_go(&requiring("0.45.1"))?;
    let lock = read(&workspace, LOCK)?;
    for (args, complaint) in [
        ("--as harness", "expected NAMESPACE/NAME"),
        ("--as ../harness", "the namespace"),
        ("--as hashicorp/aws", "`harness/harness` only"),
        ("--version 0.45.1", "--as"),
        ("--as harness/harness --version 0.45", "three numbers"),
        ("--as harness/harness --dir absent", "is not a folder"),
        ("--as harness/harness --dir . --version 0.44.0", "rules out"),
    ] {
        let said = refusal(&workspace, Provider::Platform, &format!("install {args}"));
        assert!(said.contains(complaint), "{args}: {said}");
    }
    let said = refusal(&workspace, Provider::FirstGen, &format!("install {HERE}"));
    assert!(said.contains("cannot take the place"), "{said}");
    assert_eq!(read(&workspace, LOCK)?, lock);

    workspace.write(LOCK, format!("<<<<<<< HEAD\n{lock}"))?;
    let said = refusal(&workspace, Provider::Platform, &format!("install {HERE}"));
    assert!(said.contains(LOCK) && said.contains("line 1"), "{said}");
    assert!(!workspace.path().join("terraform.d").exists());
    assert!(!workspace.path().join(".terraform.d/plugins").exists());
    Ok(())
}

/// The CLI unpacks a zip over whatever it has of the same version.
#[test]
fn the_provider_that_was_unpacked_last_is_the_only_program_left() -> Result<()> {
    let workspace = on_go(&(requiring("0.45.1") + ORGANIZATION))?;
    let lock = read(&workspace, LOCK)?;
    swap(&workspace)?;
    workspace.write(LOCK, lock)?;
    init_with_go(&workspace)?;
    workspace.try_run(&["apply", "-auto-approve"])?;
    assert!(workspace.writes().is_empty());
    Ok(())
}
