use yaml_model::Path;

use crate::{document, meaning};

fn same(left: &str, right: &str) -> bool {
    document(left).canonical() == document(right).canonical()
}

#[test]
fn layout_makes_no_difference() {
    let clean = "steps:\n  - name: café\n    run: |\n      make\n      \tmake test\n";
    for spelling in [
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        format!("\u{feff}{clean}"),
        format!("\n\n---\n# Build\n{clean}---\n"),
        r#"{"steps": [{"run": "make\n\tmake test\n", 'name': &unused "caf\u00e9"}]}"#.to_owned(),
    ] {
        assert!(same(clean, &spelling), "{spelling:?}");
    }
}

#[test]
fn quotes_around_text_make_no_difference() {
    for text in "main 1.2.3 10m 1e v1.10 10.0.0.1 8080:80 5e3a <+input> 2024-01 nOn".split(' ') {
        assert!(
            same(&format!("a: {text}"), &format!("a: '{text}'")),
            "{text}"
        );
    }
    assert!(same("[a: , b: ~]", "[a: null, b: NULL]"));
}

#[test]
fn quotes_around_anything_else_do() {
    let others = "no on y True 010 09 0o7 0x1F 0b1 1_000 1:30 1:30.5 1e3 .5 -.inf ~ 2024-01-01 <<";
    for text in others.split(' ').chain(["2024-01-01 10:00:00", ""]) {
        assert!(
            !same(&format!("a: {text}"), &format!("a: '{text}'")),
            "{text}"
        );
    }
}

#[test]
fn so_does_what_a_text_field_would_see() {
    for (left, right) in [
        ("1.1", "1.10"),
        ("1.0", "1.00"),
        ("0e12345", "0e54321"),
        ("0x10", "16"),
        ("true", "True"),
        ("[a, b]", "[b, a]"),
        ("!Ref x", "!Sub x"),
        ("[&a x, *a]", "[x, x]"),
        ("[&a x, y, *a]", "[x, &a y, *a]"),
        ("{<<: {a: b}}", "{a: b}"),
        ("|\n a\n", "|\n a"),
        ("a\n---\nb", "a\n---\nc"),
        ("a: b # \u{2028}c: d", "a: b"),
    ] {
        assert!(!same(left, right), "{left} and {right}");
    }
}

#[test]
fn the_canonical_text_is_json_where_it_can_be() {
    let text = "b: [1.5, true, ~]\na: \"é\\n\"";
    assert_eq!(
        document(text).canonical(),
        r#"{"a":"é\n","b":[1.5,true,null]}"#
    );
}

#[test]
fn differences_have_paths_and_paths_have_lines() {
    let old =
        "\u{feff}p:\r\n  name: é\r\n  gone: x\r\n  steps:\r\n    - v: 1.1\r\n    - a.b: no\r\n";
    let new = "p: {name: é,\n  steps: [{v: 1.10}, {a.b: 'no'},\n  more]}";
    let paths = meaning(old).differences(&meaning(new));
    let lines = |path: &Path| [old, new].map(|text| document(text).line_of(path));
    let found: Vec<_> = paths.iter().map(|p| (p.to_string(), lines(p))).collect();
    let expected = [
        ("p.gone", [Some(3), None]),
        ("p.steps[0].v", [Some(5), Some(2)]),
        (r#"p.steps[1]["a.b"]"#, [Some(6), Some(2)]),
        ("p.steps[2]", [None, Some(3)]),
    ];
    assert_eq!(found, expected.map(|(path, at)| (path.to_owned(), at)));
}

#[test]
fn a_list_has_the_path_that_its_named_elements_have() {
    let stage = |execution: &str| {
        format!("stages: [stage: {{identifier: t, spec: {{execution: {{{execution}}}}}}}]")
    };
    let before = meaning(&stage("steps: [{name: a, timeout: 1m}, {name: b}]"));
    let after = meaning(&stage(
        "steps: [{name: b}, {name: a, timeout: 2m}], rollbackSteps: [{name: c}]",
    ));
    let paths = Vec::from_iter(before.changes(&after).into_iter().map(|it| it.path));
    let expected = [
        "stages[t].rollbackSteps",
        "stages[t].steps[a].timeout",
        "stages[t].steps",
    ];
    assert_eq!(paths, expected);
}
