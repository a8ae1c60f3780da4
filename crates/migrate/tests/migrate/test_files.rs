use harness_migrate::Migrate;
use insta::assert_snapshot;

use crate::{APPLICATION, PROJECT, REQUIRED, Tree, assert_has, short_names, write};

const MOCK: &str = "-- tests/a.tftest.hcl\nmock_provider \"harness\" {}\n";

/// The files that a run adds.
fn added(text: &str) -> Vec<String> {
    let tree = Tree::new(text);
    let before = tree.files();
    let after = tree.settle(Migrate::default).files().into_keys();
    after.filter(|name| !before.contains_key(name)).collect()
}

#[test]
fn tests_follow_their_module() {
    assert_snapshot!(
        Tree::new(include_str!("trees/tested.txt"))
            .settle(short_names)
            .text()
    );
}

#[test]
fn a_mock_that_opentofu_would_ignore_gets_a_guard() {
    let module = format!("-- main.tf\n{REQUIRED}{PROJECT}\n");
    assert_eq!(added(&format!("{module}{MOCK}")), ["mocks.tofu"]);
    let migrated = module.replace("harness/harness", "harness/harness-platform");
    assert_eq!(added(&format!("{migrated}{MOCK}")), ["mocks.tofu"]);
    let json = r#"{"mock_provider": {"harness": {}}}"#;
    assert_eq!(
        added(&format!("{module}-- a.tofutest.json\n{json}")),
        ["mocks.tofu"]
    );
}

#[test]
fn so_does_each_module_that_such_a_test_runs_however_deep_the_provider_is() {
    let run = "run \"example\" {\n  module { source = \"./example\" }\n}";
    let call = "module \"shop\" { source = \"../shop\" }";
    let text = format!(
        "-- main.tf\n\n-- example/main.tf\n{call}\n-- shop/main.tf\n{REQUIRED}{PROJECT}\n{MOCK}{run}"
    );
    assert_eq!(added(&text), ["example/mocks.tofu", "mocks.tofu"]);
}

#[test]
fn the_guard_hides_no_file_and_is_not_overridden() {
    let module = format!("-- main.tf\n{REQUIRED}{PROJECT}\n{MOCK}");
    let taken = "-- Mocks.tf\n\n-- mocks_2.tf.json\n{}";
    assert_eq!(added(&format!("{module}{taken}")), ["mocks_3.tofu"]);
    let overriding = "-- override.tf\nterraform { required_version = \">= 1.6\" }";
    assert_eq!(
        added(&format!("{module}{overriding}")),
        ["override_mocks_override.tofu"]
    );
    let hidden = "-- v.tf\nterraform { required_version = \">= 1.12\" }\n-- v.tofu\n";
    assert_eq!(added(&format!("{module}{hidden}")), ["mocks.tofu"]);
}

#[test]
fn no_guard_is_added_where_none_is_needed() {
    let newer = "terraform { required_version = \"~> 1.12\" }\n";
    for text in [
        format!("-- main.tf\n{REQUIRED}{APPLICATION}\n{MOCK}"),
        format!("-- main.tf\n{REQUIRED}{PROJECT}{newer}\n{MOCK}"),
        format!(
            "-- main.tf\n{REQUIRED}{PROJECT}\n{}",
            MOCK.replace("harness", "aws")
        ),
    ] {
        assert_eq!(added(&text), [""; 0]);
    }
}

#[test]
fn a_run_that_would_get_the_other_generation_is_named() {
    let run = "run \"old\" {\n  module { source = \"./old\" }\n}";
    let tree = Tree::new(&format!(
        "-- main.tf\n{REQUIRED}{PROJECT}\n-- old/main.tf\n{REQUIRED}{APPLICATION}\n{MOCK}{run}"
    ));
    let named = "- tests/a.tftest.hcl:2: run \"old\" uses a module that needs other providers";
    assert_has(&tree.migrate(write()), named);
}
