use serde_json::{Value, json};
use yaml_model::Result;

use crate::document;

fn edit(text: &str, changes: &Value) -> Result<String> {
    document(text).edit(&["s"], changes.as_object().unwrap())
}

/// With each kind of line end, and with a byte-order mark.
fn assert_edit(before: &str, changes: Value, after: &str) {
    for (mark, end) in [("", "\n"), ("\u{feff}", "\r\n"), ("", "\r")] {
        let [before, after] =
            [before, after].map(|text| mark.to_owned() + &text.replace('\n', end));
        assert_eq!(edit(&before, &changes), Ok(after), "{before:?}");
    }
}

#[test]
fn a_value_is_replaced_where_it_stands() {
    let changes = || json!({"name": "Café: no"});
    for (before, after) in [
        (
            "s:\n  name:   é # c\n  v: 1.10",
            "s:\n  name:   \"Café: no\" # c\n  v: 1.10",
        ),
        (
            "s: {v: 0x1F, name: 'a'}",
            "s: {v: 0x1F, name: \"Café: no\"}",
        ),
        (
            "s:\n  name: # c\n  v: \"no\"",
            "s:\n  name: \"Café: no\" # c\n  v: \"no\"",
        ),
        (
            "s:\n  name: >-\n    a\n    b\n\n  # c\n",
            "s:\n  name: \"Café: no\"\n\n  # c\n",
        ),
        (
            "s:\n  name: |\n  v: 1\n",
            "s:\n  name: \"Café: no\"\n  v: 1\n",
        ),
        ("s:\n  name: !!int 1\n", "s:\n  name: \"Café: no\"\n"),
        ("s: {name, v: 1}", "s: {name: \"Café: no\", v: 1}"),
    ] {
        assert_edit(before, changes(), after);
    }
}

#[test]
fn a_key_is_added_in_the_style_of_its_mapping() {
    for (before, after) in [
        (
            "s:\n    a: b # c\n    d:\n    - e\n",
            "s:\n    a: b # c\n    k: v\n    d:\n    - e\n",
        ),
        ("s:\n  a: b", "s:\n  a: b\n  k: v"),
        ("s:\n  a: |\n    b", "s:\n  k: v\n  a: |\n    b"),
        ("s: {a: b, } # c", "s: {a: b, k: v, } # c"),
        ("s: { }", "s: {k: v }"),
    ] {
        assert_edit(before, json!({"k": "v", "absent": null}), after);
    }
}

#[test]
fn a_key_is_removed_with_its_lines_or_its_comma() {
    for (before, after) in [
        (
            "s:\n  k:\n  - a:\n  -\n\n  # c\n  v: 1\n",
            "s:\n\n  # c\n  v: 1\n",
        ),
        ("s:\n  v: 1\n  k: a # c\n  l: |\n    b\n", "s:\n  v: 1\n"),
        ("s: {k: a, v: 1, l: b}", "s: {v: 1}"),
        ("s: {v: 1, k: a, l: b}", "s: {v: 1}"),
        ("s: {v: 1, # c\n  k: a}", "s: {v: 1 # c\n  }"),
        ("s: {k: a, l: b}", "s: {}"),
    ] {
        assert_edit(before, json!({"k": null, "l": null}), after);
    }
}

#[test]
fn a_mapping_is_edited_key_by_key() {
    let tags = || json!({"tags": {"v": "1.10", "bare": "", "new": "on"}});
    assert_edit(
        "s:\n  tags:\n    v: 1.10 # c\n    bare:\n    old: x\n",
        tags(),
        "s:\n  tags:\n    v: 1.10 # c\n    bare:\n    new: \"on\"\n",
    );
    let inline = "s:\n  tags: {bare: \"\", new: \"on\", v: \"1.10\"}\n";
    assert_edit("s:\n  tags:\n", tags(), inline);
    assert_edit("s:\n  tags: {}\n", tags(), inline);
    assert_edit(
        "s:\n  tags:\n    a: b\n",
        json!({"tags": {}}),
        "s:\n  tags: {}\n",
    );
}

#[test]
fn what_would_change_more_is_refused_with_the_place() {
    for (text, message) in [
        (
            "s: {name: &n a, label: *n}",
            "more than was asked, at `s.label`",
        ),
        ("t: &t {name: a}\ns: *t", "no mapping at `s`"),
    ] {
        let error = edit(text, &json!({"name": "b"})).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}
