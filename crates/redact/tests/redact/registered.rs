use base64::prelude::*;
use proptest::prelude::*;
use redact::{Secret, register, scrub, scrub_document, scrub_own};
use serde_json::json;

#[test]
fn a_secret_hides_itself_and_is_scrubbed_from_then_on() {
    assert_eq!(scrub("bad key pat.a.b.c1"), "bad key pat.a.b.c1");
    let secret = Secret::new("pat.a.b.c1\r\n");
    assert_eq!(format!("{secret:?}"), "[redacted]");
    assert_eq!(secret.expose(), "pat.a.b.c1\r\n");
    assert_eq!(scrub("bad key pat.a.b.c1."), "bad key [redacted].");
}

#[test]
fn overlapping_secrets_leave_no_remnant() {
    register("north-east");
    register("east-south");
    assert_eq!(scrub("<north-east-south>"), "<[redacted]>");
}

#[test]
fn a_short_secret_is_scrubbed_only_as_a_word() {
    register("zq");
    assert_eq!(scrub("zq, azq, zqa"), "[redacted], azq, zqa");
    assert_eq!(
        scrub_document(r#"["a\nzq"]"#, false),
        r#"["a\n[redacted]"]"#
    );
}

#[test]
fn a_blank_secret_scrubs_nothing() {
    register("");
    register(" \n");
    assert_eq!(scrub("a \n b"), "a \n b");
}

#[test]
fn a_secret_is_found_as_yaml_writes_it() {
    register("it's-a-secret");
    register("the first long line\nthe second long line");
    assert_eq!(
        scrub("a: 'it''s-a-secret'\nb: |\n  the first long line\n  the second long line\n"),
        "a: '[redacted]'\nb: |\n  [redacted]\n  [redacted]\n"
    );
}

#[test]
fn a_secret_that_spells_a_sensitive_name_does_not_expose_that_names_value() {
    register("passphrase");
    assert_eq!(
        scrub_document("passphrase: other\n", false),
        "[redacted]: [redacted]\n"
    );
}

#[test]
fn our_own_words_lose_only_what_cannot_be_one_of_them() {
    for secret in ["zy", "workspace", "p4ss-w0rd!", "vault_2031"] {
        register(secret);
    }
    assert_eq!(
        scrub_own(
            "The workspace zy/vault_2031 has `p4ss-w0rd!`",
            "zy/vault_2031"
        ),
        "The workspace zy/vault_2031 has `[redacted]`"
    );
}

#[test]
fn a_long_secret_is_scrubbed_whole_and_most_of_one_that_was_cut() {
    let secret: String = (0..100).map(|number| format!("Ж{number}")).collect();
    register(&secret);
    assert_eq!(scrub(&format!("<{secret}>")), "<[redacted]>");
    let cut: String = secret.chars().take(200).collect();
    assert!(scrub(&cut).len() < "[redacted]".len() + 64);
}

#[test]
fn a_secret_that_is_json_or_a_number_is_scrubbed_from_a_body() {
    let key = "{\n \"z\": \"QV\",\n \"y\": 1\n}";
    register(key);
    register("7351937");
    assert_eq!(
        scrub_document(&json!([key, 7_351_937]).to_string(), false),
        r#"["[redacted]","[redacted]"]"#
    );
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn every_spelling_of_a_secret_is_scrubbed_whole(secret in "QX[ -~é\n\t]{4,12}XQ") {
        register(&secret);
        let in_form: String = url::form_urlencoded::byte_serialize(secret.as_bytes()).collect();
        let in_path = in_form.replace('+', "%20");
        for spelling in [&secret, &in_form, &in_path, &BASE64_STANDARD.encode(&secret)] {
            prop_assert_eq!(scrub(&format!("é{spelling}z")), "é[redacted]z");
        }
        let by_number: String = secret.encode_utf16().map(|unit| format!("\\u{unit:04X}")).collect();
        prop_assert_eq!(scrub(&format!("é{by_number}z")), "é[redacted]z");
        let wrapped = |text: &str| json!([json!([text]).to_string()]).to_string();
        prop_assert_eq!(scrub(&wrapped(&secret)), wrapped("[redacted]"));
    }

    #[test]
    fn text_with_no_secret_is_unchanged(text in "[a-m0-9 é\n{}\"]{0,60}") {
        prop_assert_eq!(scrub(&text), text);
    }
}
