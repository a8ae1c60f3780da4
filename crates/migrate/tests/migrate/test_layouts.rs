//! Wherever a mocked test is kept, it must not come to reach a real account.

use harness_migrate::Migrate;

use crate::{APPLICATION, PROJECT, REQUIRED, Tree, assert_has, recursive, write, write_all};

const MOCK: &str = "mock_provider \"harness\" {}\n";

fn mixed(rest: &str) -> Tree {
    Tree::new(&format!(
        "-- a/main.tf\n{REQUIRED}{PROJECT}{APPLICATION}\n{rest}"
    ))
}

fn in_a() -> Migrate {
    Migrate {
        dir: "a".into(),
        ..Migrate::default()
    }
}

#[track_caller]
fn assert_is_mocked(tree: &Tree, test: &str) {
    assert!(tree.path("a/mocks.tofu").exists(), "{test}");
    assert_has(&tree.file(test), "mock_provider \"firstgen\"");
}

#[cfg(unix)]
#[test]
fn links_to_folders_are_followed_and_a_loop_ends() {
    use std::os::unix::fs::symlink;

    for command in [in_a, recursive] {
        for (link, target) in [("a/tests", "../kept"), ("a/spec/unit", "../../kept")] {
            let tree = mixed(&format!("-- a/spec/README\n\n-- kept/a.tftest.hcl\n{MOCK}"));
            symlink(target, tree.path(link)).unwrap();
            symlink(".", tree.path("kept/again")).unwrap();
            symlink("..", tree.path("a/up")).unwrap();
            assert_is_mocked(tree.settle(command), "kept/a.tftest.hcl");
        }
    }
}

#[test]
fn a_test_folder_may_be_deep_and_may_hold_configuration() {
    let uses_harness = format!("{REQUIRED}{PROJECT}");
    for command in [in_a, recursive] {
        for (folder, helper) in [
            ("tests/unit", Some("locals {}")),
            ("tests/unit", Some(uses_harness.as_str())),
            ("spec", Some("locals {}")),
            ("ci/checks/mocked/fast/unit", None),
        ] {
            let helper = helper.map(|text| format!("-- a/{folder}/h.tf\n{text}\n"));
            let test = format!("a/{folder}/a.tftest.hcl");
            let tree = mixed(&format!("{}-- {test}\n{MOCK}", helper.unwrap_or_default()));
            assert_is_mocked(tree.settle(command), &test);
        }
    }
}

#[test]
fn the_tests_of_a_module_below_stay_its_own() {
    let run = "run \"a\" {\n  module { source = \"./setup\" }\n}";
    let tree = mixed(&format!(
        "-- a/shop/main.tf\n{REQUIRED}{PROJECT}\n-- a/shop/tests/a.tftest.hcl\n{MOCK}\n\
         -- a/vpc/main.tf\n\n-- a/vpc/setup/main.tf\n\n-- a/vpc/a.tftest.hcl\n{run}"
    ));
    tree.settle(recursive);
    assert_eq!(tree.file("a/shop/tests/a.tftest.hcl"), MOCK);
    assert!(!tree.path("a/mocks.tofu").exists());
}

#[test]
fn a_test_that_may_be_for_either_of_two_modules_is_guarded_and_named() {
    let tree = mixed(&format!(
        "-- a/spec/h.tf\n{REQUIRED}{PROJECT}\n-- a/spec/a.tftest.hcl\n{MOCK}"
    ));
    let printed = tree.migrate(Migrate {
        dir: "a".into(),
        ..write()
    });
    assert_has(&printed, "by hand:\n- spec/a.tftest.hcl:1: ");
    assert!(tree.path("a/mocks.tofu").exists());
}

#[test]
fn a_mock_that_lies_in_no_module_is_named() {
    let printed = mixed(&format!("-- tests/a.tftest.hcl\n{MOCK}")).migrate(write_all());
    assert_has(&printed, "by hand:\n- tests/a.tftest.hcl:1: ");
}

#[test]
fn a_module_whose_requirement_terragrunt_writes_is_guarded() {
    let required = REQUIRED.replace("harness/harness", "harness/harness-platform");
    let tree = Tree::new(&format!(
        "-- .git/HEAD\n\n-- main.tf\n{PROJECT}\n-- tests/a.tftest.hcl\n{MOCK}\n\
         -- terragrunt.hcl\ngenerate \"v\" {{\n  contents = <<X\n{required}X\n}}\n"
    ));
    assert!(tree.settle(Migrate::default).path("mocks.tofu").exists());
}
