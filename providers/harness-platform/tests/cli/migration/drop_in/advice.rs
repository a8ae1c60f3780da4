//! What the commands say of a drop-in, and that following it works.

use std::{fs, io};

use harness_testkit::{Provider, Result, Workspace};

use super::{HERE, INIT, LOCK, ORGANIZATION, binary, command, on_go, read, requiring, swap};

const UNDO: &str = "terraform-provider-harness-platform uninstall --as harness/harness";
const APPLICATION: &str = "resource \"harness_application\" \"a\" { name = \"a\" }\n";

#[test]
fn an_install_for_the_user_says_that_it_stops_folders_on_the_go_provider() -> Result<()> {
    for (provider, line) in [
        (Provider::Platform, "install --as harness/harness"),
        (Provider::FirstGen, "install"),
    ] {
        let workspace = on_go(&requiring(">= 0.30"))?;
        let said = command(&workspace, provider, line)?;
        assert!(!workspace.try_run(&INIT)?.succeeded);
        assert!(
            said.contains("`init` now fails") && said.contains("--dir ."),
            "{said}"
        );
    }
    Ok(())
}

#[test]
fn each_command_that_a_drop_in_hinders_names_its_removal() -> Result<()> {
    let workspace = on_go(&(requiring(">= 0.30") + ORGANIZATION + APPLICATION))?;
    command(
        &workspace,
        Provider::Platform,
        "install --as harness/harness",
    )?;
    for (provider, line) in [
        (Provider::FirstGen, "install"),
        (Provider::FirstGen, "uninstall"),
        (Provider::Platform, "uninstall"),
        (Provider::Platform, "migrate"),
    ] {
        let output = workspace.program(&binary(provider)?).arg(line).output()?;
        let said = String::from_utf8([output.stdout, output.stderr].concat())?;
        assert!(
            !output.status.success() && said.contains(&format!("`{UNDO}`")),
            "{said}"
        );
    }
    Ok(())
}

#[test]
fn migrate_leads_from_a_drop_in_to_a_working_init() -> Result<()> {
    let workspace = on_go(&(requiring(">= 0.30") + ORGANIZATION + APPLICATION))?;
    swap(&workspace)?;
    let mut migrate = workspace.program(&binary(Provider::Platform)?);
    let output = migrate.args(["migrate", "--write"]).output()?;
    let said = String::from_utf8(output.stdout)?;
    assert!(said.contains(&format!("`{UNDO} --dir .`")), "{said}");
    assert!(
        said.contains("`install --dir .`") && !output.status.success(),
        "{said}"
    );

    command(&workspace, Provider::Platform, &format!("uninstall {HERE}"))?;
    for provider in Provider::ALL {
        workspace.install(&binary(provider)?)?;
    }
    workspace.run(&["init", "-upgrade"])?;
    command(&workspace, Provider::Platform, "migrate --check").map(drop)
}

#[test]
fn a_read_only_lock_file_stops_the_install() -> Result<()> {
    let workspace = on_go(&requiring(">= 0.30"))?;
    let (path, before) = (workspace.path().join(LOCK), read(&workspace, LOCK)?);
    let mut permissions = fs::metadata(&path)?.permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions)?;
    let said = command(&workspace, Provider::Platform, &format!("install {HERE}"));
    assert!(said.unwrap_err().to_string().contains("read-only"));
    assert_eq!(read(&workspace, LOCK)?, before);
    assert!(!workspace.path().join("terraform.d").exists());
    Ok(())
}

#[cfg(unix)]
#[test]
fn a_linked_lock_file_is_named_and_keeps_its_link_and_mode() -> Result<()> {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let workspace = on_go(&requiring(">= 0.30"))?;
    let [link, shared] = [LOCK, "shared.lock"].map(|name| workspace.path().join(name));
    fs::rename(&link, &shared)?;
    fs::set_permissions(&shared, fs::Permissions::from_mode(0o660))?;
    symlink(&shared, &link)?;
    let said = command(&workspace, Provider::Platform, &format!("install {HERE}"))?;
    assert!(
        said.contains("is a link to") && said.contains("shared.lock"),
        "{said}"
    );
    assert!(link.is_symlink());
    assert_eq!(fs::metadata(&shared)?.permissions().mode() & 0o777, 0o660);
    Ok(())
}

#[test]
fn a_closed_pipe_stops_no_command() -> Result<()> {
    let workspace = Workspace::bare()?;
    workspace.config(requiring(">= 0.30") + ORGANIZATION)?;
    for line in ["migrate --write", "install --dir .", "uninstall --dir ."] {
        let (_, closed) = io::pipe()?;
        let mut program = workspace.program(&binary(Provider::Platform)?);
        let output = program.args(line.split(' ')).stdout(closed).output()?;
        assert!(output.status.success(), "{line}: {output:?}");
    }
    Ok(())
}
