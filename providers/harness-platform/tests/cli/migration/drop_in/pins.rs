//! `install --dir` goes by what the modules ask for today.

use std::fs;

use harness_testkit::{Provider, Result, Workspace};

use super::{HERE, LOCK, command, on_go, read, requiring, swap};

#[test]
fn the_modules_count_and_not_a_stale_lock_file() -> Result<()> {
    let own = env!("CARGO_PKG_VERSION");
    for (locked, now, version) in [(">= 0.30", "0.45.1", "0.45.1"), ("0.45.1", ">= 0.46", own)] {
        let workspace = on_go(&requiring(locked))?;
        swap(workspace.config(requiring(now))?)?;
        assert!(read(&workspace, LOCK)?.contains(&format!("= \"{version}\"")));
    }
    Ok(())
}

#[test]
fn a_pin_is_found_with_no_lock_file() -> Result<()> {
    let call = "module \"a\" { source = \"./a\" }";
    let generate = format!(
        "generate \"v\" {{\ncontents = <<X\n{}X\n}}",
        requiring("0.44.2")
    );
    for (file, text, version) in [
        ("a/main.tf", requiring("0.45.1"), "0.45.1"),
        ("a/main.tf", requiring("~> 0.43.2"), "0.43.2"),
        ("a/main.tf", requiring("< 0.45"), "0.30.0"),
        ("override.tf", requiring("0.29.0"), "0.29.0"),
        ("terragrunt.hcl", generate, "0.44.2"),
    ] {
        let workspace = Workspace::bare()?;
        workspace.config(requiring(">= 0.30") + call)?;
        workspace.write("a/empty.tf", "")?;
        workspace.write(file, text)?;
        swap(&workspace)?;
        assert!(read(&workspace, LOCK)?.contains(&format!("= \"{version}\"")));
    }
    Ok(())
}

#[test]
fn undoing_leaves_no_package_of_any_version() -> Result<()> {
    let workspace = on_go(&requiring(">= 0.30"))?;
    for verb in [
        "install",
        "install --version 0.45.1",
        "uninstall --version 0.45.1",
    ] {
        command(&workspace, Provider::Platform, &format!("{verb} {HERE}"))?;
    }
    let left = fs::read_dir(workspace.path().join("terraform.d/plugins"))?;
    assert_eq!(left.count(), 0);
    Ok(())
}
