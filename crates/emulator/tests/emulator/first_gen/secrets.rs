use harness_emulator::first_gen::SecretManagerType;
use serde_json::json;

use super::Harness;

#[test]
fn a_reference_needs_a_manager_that_takes_one_and_reads_back_as_its_address() {
    let mut harness = Harness::new();
    let input = r#"secretType: ENCRYPTED_TEXT, encryptedText: {name: "token", secretReference: "apps/spot#token"}"#;
    let refusal = harness.mutate("createSecret", input).unwrap_err();
    assert_eq!(
        refusal,
        "Cannot create a referenced secret with the selected secret manager"
    );

    harness
        .server
        .add_secret_manager("vault", SecretManagerType::Vault, true);
    let id = harness.create("createSecret", "secret", input);
    harness.write(
        "Setup/Cloud Providers/s.yaml",
        "type: SPOT_INST\nspotInstToken: secretName:token",
    );
    assert_eq!(
        harness.on_server("cloud-provider/s")["spotInstToken"],
        "hashicorpvault://vault/apps/spot#token"
    );
    let refusal = harness
        .mutate(
            "deleteSecret",
            &format!(r#"secretId: "{id}", secretType: ENCRYPTED_TEXT"#),
        )
        .unwrap_err();
    assert!(refusal.starts_with("Can not delete secret because it is still being used"));
}

#[test]
fn a_refused_update_keeps_the_value() {
    let mut harness = Harness::new();
    let id = harness.secret("token");
    let update = |text: &str| {
        format!(r#"secretId: "{id}", secretType: ENCRYPTED_TEXT, encryptedText: {{{text}}}"#)
    };
    let both = harness.mutate(
        "updateSecret",
        &update(r#"value: "new", secretReference: null"#),
    );
    assert!(
        both.unwrap_err()
            .contains("Cannot update both value and secret reference")
    );
    let switch = harness.mutate("updateSecret", &update(r#"secretReference: "a""#));
    assert_eq!(switch.unwrap_err(), "Cannot change the type of secret");
    harness.server.forbid_secret_writes(true);
    let forbidden = harness.mutate("updateSecret", &update(r#"value: "new""#));
    assert_eq!(
        forbidden.unwrap_err(),
        "Invalid request: User not authorized"
    );
    assert_eq!(harness.on_server("encrypted-text/token")["value"], "hush");
}

#[test]
fn a_usage_scope_is_a_set() {
    let mut harness = Harness::new();
    let entry =
        "{application: {filterType: ALL}, environment: {filterType: PRODUCTION_ENVIRONMENTS}}";
    let text = format!(
        r#"name: "a", value: "b", scopedToAccount: true, usageScope: {{appEnvScopes: [{entry}, {entry}]}}"#
    );
    harness.create(
        "createSecret",
        "secret",
        &format!("secretType: ENCRYPTED_TEXT, encryptedText: {{{text}}}"),
    );
    let selection = "... on EncryptedText { scopedToAccount } usageScope { appEnvScopes { application { appId filterType } } }";
    assert_eq!(
        harness
            .query(&format!(
                r#"secretByName(name: "a", secretType: ENCRYPTED_TEXT) {{ {selection} }}"#
            ))
            .unwrap(),
        json!({"scopedToAccount": false, "usageScope": {"appEnvScopes": [{"application": {"appId": null, "filterType": "ALL"}}]}})
    );
}

#[test]
fn credentials_check_their_secrets_and_get_defaults() {
    let mut harness = Harness::new();
    let secret = harness.secret("key");
    let ssh = |id: &str| {
        let method =
            format!(r#"sshCredentialType: SSH_KEY, inlineSSHKey: {{sshKeySecretFileId: "{id}"}}"#);
        let authentication =
            format!(r#"userName: "u", port: 22, sshAuthenticationMethod: {{{method}}}"#);
        format!(
            r#"secretType: SSH_CREDENTIAL, sshCredential: {{name: "ssh", authenticationScheme: SSH, sshAuthentication: {{{authentication}}}}}"#
        )
    };
    assert_eq!(
        harness.mutate("createSecret", &ssh("none")).unwrap_err(),
        "Invalid request: Invalid input secret"
    );
    harness.create("createSecret", "secret", &ssh(&secret));
    let selection =
        "... on SSHCredential { authenticationType { ... on SSHAuthentication { port } } }";
    let read = harness.query(&format!(
        r#"secretByName(name: "ssh", secretType: SSH_CREDENTIAL) {{ {selection} }}"#
    ));
    assert_eq!(read.unwrap()["authenticationType"]["port"], 22);

    let winrm = format!(
        r#"name: "win", userName: "u", passwordSecretId: "{secret}", authenticationScheme: KERBEROS"#
    );
    harness.create(
        "createSecret",
        "secret",
        &format!("secretType: WINRM_CREDENTIAL, winRMCredential: {{{winrm}}}"),
    );
    let read = harness.query(r#"secretByName(name: "win", secretType: WINRM_CREDENTIAL) { ... on WinRMCredential { authenticationScheme port } }"#);
    assert_eq!(
        read.unwrap(),
        json!({"authenticationScheme": "NTLM", "port": 5986})
    );
}
