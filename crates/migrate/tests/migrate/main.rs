//! `migrate` on whole trees of files.

#![allow(clippy::unwrap_used, reason = "a test may panic")]

mod diff;
mod input;
mod json;
mod recursive;
mod terragrunt;
mod test_files;
mod test_layouts;
mod versions;
mod writing;

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use harness_migrate::{Migrate, Served};
use insta::assert_snapshot;
use tempfile::TempDir;

const MIXED: &str = include_str!("trees/mixed.txt");
const NEXT_GEN: &str = include_str!("trees/next_gen.txt");
const FIRST_GEN: &str = include_str!("trees/first_gen.txt");
const UNFIXABLE: &str = include_str!("trees/unfixable.txt");
const TWO_ROOTS: &str = include_str!("trees/two_roots.txt");

/// What a module for the Go provider starts with.
const REQUIRED: &str = r#"terraform {
  required_providers {
    harness = { source = "harness/harness" }
  }
}
"#;
const PROJECT: &str = "resource \"harness_platform_project\" \"shop\" {}\n";
const APPLICATION: &str = "resource \"harness_application\" \"shop\" {}\n";

/// Files on disk. They are written, and shown, as one text with `-- name` above each.
struct Tree(TempDir);

impl Tree {
    fn new(text: &str) -> Self {
        Self::saved_as(text, str::to_owned)
    }

    fn saved_as(text: &str, save: impl Fn(&str) -> String) -> Self {
        let tree = Self(TempDir::new().unwrap());
        for file in format!("\n{text}").split("\n-- ").skip(1) {
            let (name, content) = file.split_once('\n').unwrap();
            let path = tree.0.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, save(content)).unwrap();
        }
        tree
    }

    fn files(&self) -> BTreeMap<String, String> {
        let (mut files, mut folders) = (BTreeMap::new(), vec![self.0.path().to_owned()]);
        while let Some(folder) = folders.pop() {
            for path in fs::read_dir(folder)
                .unwrap()
                .map(|entry| entry.unwrap().path())
            {
                let name = path.strip_prefix(self.0.path()).unwrap().to_string_lossy();
                match fs::read(&path) {
                    Ok(content) => {
                        let content = String::from_utf8_lossy(&content).into_owned();
                        files.insert(name.replace('\\', "/"), content);
                    }
                    Err(_) => folders.push(path),
                }
            }
        }
        files
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn file(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn is_migrated(&self, name: &str) -> bool {
        self.file(name).contains("harness/harness-platform")
    }

    fn text(&self) -> String {
        let files = self.files().into_iter();
        files
            .map(|(name, content)| format!("-- {name}\n{content}\n"))
            .collect()
    }

    /// What the command prints, its error included.
    fn migrate(&self, mut command: Migrate) -> String {
        command.dir = self.0.path().join(&command.dir);
        let mut out = Vec::new();
        let error = command.run(&served(), &mut out).err();
        let error = error.map(|error| format!("error: {error:#}\n"));
        String::from_utf8(out).unwrap() + &error.unwrap_or_default()
    }

    /// Writes the edits, and makes sure that a second run finds no more.
    fn settle(&self, command: impl Fn() -> Migrate) -> &Self {
        let first = self.migrate(Migrate {
            write: true,
            ..command()
        });
        assert!(
            first.contains("\nChanged ") && !first.contains("error: "),
            "{first}"
        );
        let second = self.migrate(command());
        assert!(
            second.starts_with("Nothing to change.\n") && !second.contains("error: "),
            "{second}"
        );
        self
    }
}

fn served() -> Served {
    let types = [
        "connector_kubernetes",
        "environment",
        "organization",
        "pipeline",
        "project",
    ];
    let both_names = |name| {
        [
            format!("harness_{name}"),
            format!("harness_platform_{name}"),
        ]
    };
    let names = || {
        types
            .into_iter()
            .chain(["autostopping_alert"])
            .flat_map(both_names)
            .collect()
    };
    Served {
        version: "0.46.0",
        resources: names(),
        data_sources: names(),
    }
}

fn write() -> Migrate {
    Migrate {
        write: true,
        ..Migrate::default()
    }
}

fn recursive() -> Migrate {
    Migrate {
        recursive: true,
        ..Migrate::default()
    }
}

fn write_all() -> Migrate {
    Migrate {
        write: true,
        ..recursive()
    }
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in:\n{text}");
}

fn short_names() -> Migrate {
    Migrate {
        short_names: true,
        ..Migrate::default()
    }
}

#[test]
fn without_write_it_prints_a_diff_and_changes_nothing() {
    let tree = Tree::new(NEXT_GEN);
    let before = tree.files();
    assert_snapshot!(tree.migrate(Migrate::default()));
    assert_eq!(tree.files(), before);
}

#[test]
fn first_gen_alone_keeps_its_blocks_and_can_come_from_a_private_registry() {
    let private = || Migrate {
        source: Some("registry.example.com/platform".parse().unwrap()),
        ..Migrate::default()
    };
    assert_snapshot!(Tree::new(FIRST_GEN).settle(private).text());
}

#[test]
fn a_mixed_tree_gets_two_providers() {
    assert_snapshot!(Tree::new(MIXED).settle(Migrate::default).text());
}

#[test]
fn short_names_reach_every_reference_and_no_text() {
    assert_snapshot!(Tree::new(NEXT_GEN).settle(short_names).text());
}

#[test]
fn short_names_can_come_later_and_never_take_a_first_gen_address() {
    let (at_once, later) = (Tree::new(MIXED), Tree::new(MIXED));
    later.settle(Migrate::default).settle(short_names);
    assert_eq!(at_once.settle(short_names).text(), later.text());
    assert_snapshot!(later.migrate(short_names()), @r"
    Nothing to change.

    Notes:
    - main.tf:26: harness_platform_environment.production keeps its type's long name, since harness_environment.production is taken.
    ");
}

#[test]
fn a_second_root_follows_a_module_that_the_first_has_migrated() {
    let tree = Tree::new(TWO_ROOTS);
    for root in ["live", "test"] {
        tree.settle(|| Migrate {
            dir: root.into(),
            ..Migrate::default()
        });
    }
    let files = tree.files();
    assert_eq!(files.get("live/main.tf"), files.get("test/main.tf"));
    assert_snapshot!(files.get("test/main.tf").unwrap());
}

#[test]
fn line_endings_and_byte_order_marks_are_kept() {
    for text in [MIXED, NEXT_GEN, FIRST_GEN] {
        let windows = |content: &str| format!("\u{feff}{}", content.replace('\n', "\r\n"));
        let mut expected = Tree::new(text).settle(short_names).files();
        for (name, content) in &mut expected {
            *content = windows(content);
            if !text.contains(&format!("-- {name}\n")) {
                content.remove(0);
            }
        }
        assert_eq!(
            Tree::saved_as(text, windows).settle(short_names).files(),
            expected
        );
    }
}

#[test]
fn a_file_needs_no_final_newline() {
    let trimmed = |content: &str| content.trim_end().to_owned();
    for text in [MIXED, NEXT_GEN] {
        let files = |tree: Tree| {
            Vec::from_iter(
                tree.settle(short_names)
                    .files()
                    .values()
                    .map(|c| trimmed(c)),
            )
        };
        assert_eq!(files(Tree::saved_as(text, trimmed)), files(Tree::new(text)));
    }
}

#[test]
fn it_names_what_it_cannot_fix_and_leaves_other_files_alone() {
    let tree = Tree::new(UNFIXABLE);
    let mut before = tree.files();
    assert_snapshot!(tree.migrate(write()));
    let mut after = tree.files();
    assert_ne!(before.remove("main.tf"), after.remove("main.tf"));
    assert_eq!(before, after);
}

#[test]
fn generated_configuration_gets_the_local_names() {
    let tree = Tree::new(&format!("-- main.tf\n{REQUIRED}{PROJECT}{APPLICATION}"));
    tree.settle(Migrate::default);
    let generated = r#"resource "harness_organization" "default" {
  provider = harness-platform.eu
}
import {
  provider = firstgen
  to       = harness_service_ssh.old
}
resource "harness_service_ssh" "old" {
  provider = harness
}
"#;
    fs::write(tree.path("generated.tf"), generated).unwrap();
    let mended =
        (generated.replace("= harness\n", "= firstgen\n")).replace("harness-platform", "harness");
    assert_eq!(tree.settle(Migrate::default).file("generated.tf"), mended);
}

#[test]
fn a_provider_line_stays_where_the_module_has_that_local_name() {
    let tree = Tree::new(
        r#"-- main.tf
terraform {
  required_providers {
    harness-platform = { source = "harness/harness-platform" }
  }
}
resource "harness_project" "shop" { provider = harness-platform }
"#,
    );
    assert_eq!(tree.migrate(write()), "Nothing to change.\n");
}

#[test]
fn a_second_local_name_is_named() {
    let second = REQUIRED.replace("    harness =", "    europe =");
    let tree = Tree::new(&format!(
        "-- main.tf\n{REQUIRED}{PROJECT}\n-- more.tf\n{second}"
    ));
    assert_has(
        &tree.migrate(write()),
        "- more.tf:3: this is a second local name",
    );
}
