use harness_first_gen_api::{from_yaml, to_yaml};
use serde_json::json;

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
        (wide, "expansion limit"),
        (deep(200), "depth limit"),
        (deep(100_000), "depth limit"),
    ] {
        let error = from_yaml(&text).unwrap_err();
        assert!(error.message.contains(cause), "{error}");
    }
}

#[test]
fn text_that_harness_prints_without_quotes_stays_text() {
    let text = "{a: 09, b: 1:30.5x, c: y, d: 1e999, e: 5}";
    let expected = json!({"a": "09", "b": "1:30.5x", "c": "y", "d": "1e999", "e": 5});
    assert_eq!(from_yaml(text).unwrap(), document(expected));
}
