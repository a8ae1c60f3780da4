use proptest::prelude::*;
use redact::{scrub_document, scrub_url};
use serde_json::{Value, json};

/// Checks that exactly the values called `HIDE` are hidden.
#[track_caller]
fn check(text: &str) {
    assert_eq!(
        scrub_document(text, false),
        text.replace("HIDE", "[redacted]")
    );
}

#[track_caller]
fn check_json(json: &Value) {
    check(&json.to_string());
}

#[test]
fn credentials_are_hidden_and_references_to_them_are_not() {
    check_json(&json!({
        "decryptedKey": "HIDE", "client_secret": "HIDE", "sshPrivateKey": "HIDE",
        "slackWebhookUrl": "HIDE", "bearerToken": "HIDE", "PASSWORD": ["HIDE"],
        "passwordRef": "a", "tokenRef": "b", "passwordSecretId": "c", "token": null,
    }));
}

#[tokio::test]
async fn a_listed_name_is_hidden_only_from_the_work_that_lists_it() {
    let listing = async { check_json(&json!({"caData": "HIDE", "metadata": "a"})) };
    redact::with_sensitive_names(vec!["caData".to_owned()], listing).await;
    check_json(&json!({"caData": "a"}));
}

#[test]
fn a_value_is_hidden_only_where_it_is_a_secrets() {
    check_json(&json!({"secret": {"name": "db", "spec": {"value": "HIDE"}}}));
    check_json(&json!({"variables": {"input": {"encryptedText": {"value": "HIDE"}}}}));
    check_json(&json!([
        {"valueType": "ENCRYPTED_TEXT", "value": "HIDE"},
        {"name": "DB_PASSWORD", "value": "HIDE"},
        {"name": "replicas", "type": "String", "value": "3"},
    ]));
    check("secret:\n  name: db\n  spec:\n    value: HIDE\n");
    check("variables:\n- name: replicas\n  value: 3\n");
}

#[test]
fn documents_inside_json_strings_are_scrubbed_and_graphql_stays_readable() {
    check_json(&json!({
        "query": "mutation($secret: CreateSecretInput!) { createSecret(input: $secret) { id } }",
        "yaml": "spec:\n  password: HIDE\n  user: ann\n",
        "spec": json!({"token": "HIDE", "user": "ann"}).to_string(),
        "repo": "https://HIDE@git.test/a@b",
    }));
}

#[test]
fn every_style_of_yaml_value_is_hidden_to_its_end() {
    for value in [
        " one",
        " 'one\n    two'",
        " |\n    one\n\n    two: three",
        "\n    one\n    two",
        "\n    - one\n    - two",
        " {a: one,\n    b: two}",
    ] {
        let yaml = format!("- \"password\":{value}\n  user: ann\n");
        for yaml in [yaml.replace('\n', "\r\n"), yaml] {
            let scrubbed = scrub_document(&yaml, false).replace('\r', "");
            assert_eq!(scrubbed, "- \"password\": [redacted]\n  user: ann\n");
        }
    }
}

#[test]
fn malformed_json_forms_and_private_keys_are_scrubbed_too() {
    check("{\"user\":\"ann\",\"password\":HIDE");
    check("user=ann&access_token=HIDE");
    let key = "a -----BEGIN RSA PRIVATE KEY-----\nMIIE\n-----END RSA PRIVATE KEY-----\nb";
    assert_eq!(
        scrub_document(key, false),
        "a -----BEGIN RSA PRIVATE KEY-----[redacted]\nb"
    );
}

#[test]
fn an_address_loses_its_login_and_its_sensitive_parameters() {
    let url = "https://ann:HIDE@harness.test/a?api_key=HIDE&org=x";
    assert_eq!(
        scrub_url(&url.parse().unwrap()),
        "https://[redacted]@harness.test/a?api_key=[redacted]&org=x"
    );
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn a_password_is_hidden_however_it_is_wrapped(
        password in "LEAK[ -~é\n]{0,12}LEAK",
        wrappers in prop::collection::vec(0..3, 0..6),
    ) {
        let json = wrappers.iter().fold(json!({"password": password}), |inner, wrapper| {
            match wrapper {
                0 => json!([1, inner]),
                1 => json!({"spec": inner}),
                _ => json!({"text": inner.to_string()}),
            }
        });
        let scrubbed = scrub_document(&json.to_string(), false);
        prop_assert!(!scrubbed.contains("LEAK"), "{}", scrubbed);
    }

    #[test]
    fn any_text_is_scrubbed_without_a_panic_and_keeps_its_start(
        text in "(token|value|://|PRIVATE KEY-----|[-:=@$ é€\r\n\"{}]){0,30}",
    ) {
        let scrubbed = scrub_document(&format!("start\n{text}"), true);
        prop_assert!(scrubbed.starts_with("start\n"));
    }
}
