use harness_first_gen_api::{from_yaml, to_yaml};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use crate::server::document;

#[test]
fn text_that_yaml_1_1_would_read_as_another_type_is_quoted() {
    for text in [
        "yes",
        "No",
        "ON",
        "y",
        "010",
        "1_000",
        "1:30",
        "2024-01-01",
        "~",
        "<<",
        "=",
        "",
    ] {
        let yaml = to_yaml(&document(json!({ text: [text] })));
        assert_eq!(yaml, format!("\"{text}\":\n  - \"{text}\"\n"));
    }
}

#[test]
fn yaml_past_a_limit_is_refused() {
    let wide = format!("a: &a {}\nb: [{}]", "x".repeat(1 << 20), "*a,".repeat(50));
    let deep = |levels| format!("a: {}{}", "[".repeat(levels), "]".repeat(levels));
    for (text, cause) in [
        (wide, "8 MiB"),
        (deep(200), "recursion limit"),
        (deep(100_000), "nested too deeply"),
        ("a: &a [*a]".into(), "limit"),
    ] {
        let error = from_yaml(&text).unwrap_err();
        assert!(error.message.contains(cause), "{error}");
    }
}

fn value() -> impl Strategy<Value = Value> {
    let text = || prop::collection::vec(any::<char>(), 0..8).prop_map(String::from_iter);
    let scalar = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::from),
        any::<i64>().prop_map(Value::from),
        text().prop_map(Value::from),
    ];
    scalar.prop_recursive(4, 24, 4, move |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..4).prop_map(Value::from),
            prop::collection::vec((text(), inner), 0..4).prop_map(Value::from_iter),
        ]
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_document_reads_back_as_written(value in value()) {
        let written = document(json!({ "key": value }));
        prop_assert_eq!(from_yaml(&to_yaml(&written)).unwrap(), written);
    }
}
