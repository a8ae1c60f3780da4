use harness_testkit::{Law, Result, assert_lifecycle};

use super::lifecycle;

#[test]
fn text() -> Result<()> {
    assert_lifecycle!(
        lifecycle("harness_secret_text").unread(["value"], "Harness never returns it.")
    );
    Ok(())
}

#[test]
fn file() -> Result<()> {
    assert_lifecycle!(
        lifecycle("harness_secret_file")
            .unread(["file_path", "value"], "Harness never returns the content.")
            .unread(
                ["additional_metadata"],
                "Harness does not return it for a file."
            )
            .exempt(
                Law::Known,
                "file_sha256",
                "This run may yet write the file."
            )
    );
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
