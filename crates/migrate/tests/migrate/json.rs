use insta::assert_snapshot;
use serde_json::Value;

use crate::{Tree, short_names};

const JSON: &str = include_str!("trees/json.txt");

#[test]
fn json_files_get_every_edit() {
    assert_snapshot!(Tree::new(JSON).settle(short_names).text());
}

#[test]
fn the_layout_makes_no_difference_to_what_they_say() {
    let meaning = |save: fn(&str) -> String| -> Vec<Value> {
        let files = Tree::saved_as(JSON, save).settle(short_names).files();
        let json = files.iter().filter(|(name, _)| name.ends_with(".json"));
        json.map(|(_, text)| serde_json::from_str(text).unwrap())
            .collect()
    };
    let expected = meaning(str::to_owned);
    assert_eq!(
        meaning(|text| text.lines().map(str::trim).collect()),
        expected
    );
    assert_eq!(
        meaning(|text| text.replace("\":", "\"\r\n:\r\n").replace(",\n", "\r\n,")),
        expected
    );
}

#[test]
fn objects_that_share_a_label_keep_the_long_name_together() {
    let tree = Tree::new(
        r#"-- main.tf.json
{"terraform": {"required_providers": {"harness": {"source": "harness/harness"}}},
 "resource": {"harness_environment": {"a": {}}, "harness_platform_environment": {"a": {}, "b": {}}}}"#,
    );
    let files = tree.settle(short_names).files();
    assert_eq!(Vec::from_iter(files.keys()), ["main.tf.json"]);
    crate::assert_has(&files["main.tf.json"], "harness_platform_environment");
}
