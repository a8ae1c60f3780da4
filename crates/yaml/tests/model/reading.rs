use serde_json::json;
use yaml_model::{Charset, Document, Error, print};

use crate::document;

#[test]
fn a_value_is_taken_as_written() {
    for (written, text) in [
        ("1.10", Some("1.10")),
        ("1234e56", Some("1234e56")),
        ("123456789012345678901234", Some("123456789012345678901234")),
        ("no", Some("no")),
        ("!Ref x", Some("x")),
        ("*nowhere", Some("nowhere")),
        ("*here", Some("here")),
        ("\"x\"#tight\nc: [d]#é", Some("x")),
        ("x\n---\n[", Some("x")),
        ("'null'", Some("null")),
        ("null", None),
        ("[x]", None),
    ] {
        let document = document(&format!("a: &here 1\nb: {written}"));
        assert_eq!(document.root().get("b").unwrap().text(), text, "{written}");
    }
}

#[test]
fn a_refusal_gives_the_line() {
    for (text, message) in [
        ("a: 1\nb:\n\t- c\n", "at line 3"),
        (
            "a:\n  1: x\n  b: y\n  '1': z",
            "`1` twice in one mapping, at lines 2 and 4",
        ),
        ("a: 1\nb: {{ c }}", "for a key, at line 2"),
    ] {
        let error = Document::parse(text).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn json_has_aliases_and_merge_keys_resolved() {
    let text = "a: &a {n: 0x10, on: yes}\nb: {<<: *a, n: 1.50}\nc: [True, !!str 1, 1e999, 010, *a]";
    let a = json!({"n": 16, "on": "yes"});
    let expected = json!({"a": a, "b": {"n": 1.5, "on": "yes"}, "c": [true, "1", "1e999", 8, a]});
    assert_eq!(document(text).to_json(), Ok(expected));
    assert_eq!(document("").to_json(), Ok(json!(null)));
    assert_eq!(
        document("a\n---\nb").to_json(),
        Err(Error::SeveralDocuments)
    );
}

#[test]
fn printing_quotes_all_but_words() {
    let value = json!({"a": [{"b": "No", "c": ["é"]}, {}], "on": "word"});
    let expected = "a:\n  - b: \"No\"\n    c:\n      - \"é\"\n  - {}\n\"on\": word\n";
    assert_eq!(print(&value, Charset::Unicode), expected);
    assert_eq!(
        print(&value, Charset::Ascii),
        expected.replace('é', "\\u00E9")
    );
}
