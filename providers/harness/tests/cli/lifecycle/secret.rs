use harness_testkit::{Lifecycle, Provider, Result, assert_lifecycle};

#[test]
fn encrypted_text() -> Result<()> {
    assert_lifecycle!(
        Lifecycle::new(Provider::FirstGen, "harness_encrypted_text")
            .unread(["value", "scoped_to_account"], "Harness returns neither")
            .replaces("reference")
    );
    Ok(())
}

#[test]
fn ssh_credential() -> Result<()> {
    assert_lifecycle!(
        Lifecycle::new(Provider::FirstGen, "harness_ssh_credential").unread(
            ["kerberos_authentication.tgt_generation_method"],
            "Harness does not return it"
        )
    );
    Ok(())
}
