use std::fs;
use std::path::Path;

use harness_emulator::{Emulator, Snapshot};
use serde_json::{Value, json};

use super::{PIPELINES, import, ok, pipeline, pipeline_yaml, serve, with_shop, write};

fn over(emulator: &Emulator, folder: &Path) -> Emulator {
    let mut account = emulator.snapshot();
    account.serve_folder("definitions", folder).unwrap();
    serve(account)
}

fn on_main(emulator: &Emulator, path: &str) -> Option<String> {
    emulator.platform(|platform| platform.git().file("definitions", "main", path))
}

#[test]
fn a_file_can_be_imported_and_a_commit_leaves_the_folder_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let saved = format!(
        "\u{feff}{}",
        pipeline_yaml("build", "").replace('\n', "\r\n")
    );
    let file = write(folder.path(), ".harness/ci/build.yaml", &saved);
    let emulator = over(&with_shop(), folder.path());
    assert_eq!(import(&emulator, "build", "build.yaml").0, 400);
    let (status, reply) = import(&emulator, "build", ".harness/ci/build.yaml");
    assert_eq!(status, 200, "{reply}");

    let target = format!("{PIPELINES}/build");
    let read = ok(&emulator, "GET", &target, Value::Null);
    assert_eq!(read["pipeline_yaml"], saved);
    let mut edit = pipeline("build", "timeout: 1h");
    edit["git_details"] =
        json!({"branch_name": "main", "last_object_id": read["git_details"]["object_id"]});
    ok(&emulator, "PUT", &target, edit);
    assert!(
        on_main(&emulator, ".harness/ci/build.yaml")
            .unwrap()
            .contains("1h")
    );
    assert_eq!(fs::read_to_string(file).unwrap(), saved);
}

#[test]
fn what_harness_cannot_keep_in_git_is_left_out() {
    let folder = tempfile::tempdir().unwrap();
    let left_out = [
        "terraform.tfstate",
        ".terraform/modules/a.yaml",
        ".git/a.yaml",
    ];
    for path in left_out.into_iter().chain(["a.rego", "b.YML"]) {
        write(folder.path(), path, "text");
    }
    write(folder.path(), "logo.png", [0xff, 0xfe]);
    let emulator = over(&with_shop(), folder.path());
    assert_eq!(
        left_out.map(|path| on_main(&emulator, path)),
        [None, None, None]
    );
    assert!(
        on_main(&emulator, "a.rego")
            .and(on_main(&emulator, "b.YML"))
            .is_some()
    );

    write(folder.path(), "wide.yaml", [0xff, 0xfe]);
    let error = Snapshot::default()
        .serve_folder("a", folder.path())
        .unwrap_err();
    assert!(format!("{error:#}").contains("wide.yaml: stream did not contain valid UTF-8"));
}

#[test]
fn a_later_run_takes_the_folders_changes_and_keeps_other_commits() {
    let folder = tempfile::tempdir().unwrap();
    let paths = ["committed.yaml", "edited.yaml", "deleted.yaml"];
    let [_, edited, deleted] = paths.map(|path| write(folder.path(), path, "first"));
    let first = over(&with_shop(), folder.path());
    first.platform(|it| {
        it.git()
            .commit("definitions", "main", paths[0], "by Harness")
    });
    fs::write(edited, "by hand").unwrap();
    fs::remove_file(deleted).unwrap();

    let second = over(&first, folder.path());
    assert_eq!(
        paths.map(|path| on_main(&second, path)),
        [Some("by Harness".into()), Some("by hand".into()), None]
    );
}
