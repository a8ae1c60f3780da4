use harness_testkit::{Result, assert_lifecycle};

use super::lifecycle;

#[test]
fn text() -> Result<()> {
    assert_lifecycle!(lifecycle("harness_secret_text").unread(["value", "force_delete"], "REASON"));
    Ok(())
}

#[test]
fn file() -> Result<()> {
    let unread = ["file_path", "value", "file_sha256", "additional_metadata"];
    assert_lifecycle!(lifecycle("harness_secret_file").unread(unread, "REASON"));
    Ok(())
}

#[test]
fn ssh_key() -> Result<()> {
    assert_lifecycle!(lifecycle("harness_secret_sshkey"));
    Ok(())
}

#[test]
fn winrm() -> Result<()> {
    assert_lifecycle!(lifecycle("harness_secret_winrm"));
    Ok(())
}
