//! All files change or none, and links stay links.

use std::fs;

use harness_migrate::Migrate;

use crate::{NEXT_GEN, Tree, assert_has, short_names, write};

#[test]
fn a_file_that_cannot_be_written_leaves_all_as_they_were() {
    let tree = Tree::new(NEXT_GEN);
    let before = tree.files();
    let mut permissions = fs::metadata(tree.path("main.tf")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(tree.path("main.tf"), permissions).unwrap();
    assert_eq!(
        tree.migrate(write()),
        "error: cannot write main.tf, so no file was changed: it is read-only\n"
    );
    assert_eq!(tree.files(), before);
}

#[test]
fn a_failure_at_the_last_file_puts_the_others_back() {
    let tree = Tree::new(&NEXT_GEN.replace("-- moved.tf\n", "-- moved.tf/in_the_way\n"));
    let before = tree.files();
    let printed = tree.migrate(Migrate {
        write: true,
        ..short_names()
    });
    assert_has(
        &printed,
        "error: cannot write moved.tf, so no file was changed",
    );
    assert_eq!(tree.files(), before);
}

#[cfg(unix)]
mod links {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};

    use harness_migrate::Migrate;

    use crate::{APPLICATION, PROJECT, REQUIRED, Tree, assert_has, recursive, write, write_all};

    /// `b/versions.tf` is a link to that of `a`, which is a NextGen module.
    fn linked(b: &str, is_hard: bool) -> Tree {
        let tree = Tree::new(&format!(
            "-- a/versions.tf\n{REQUIRED}\n-- a/main.tf\n{PROJECT}\n-- b/main.tf\n{b}"
        ));
        match is_hard {
            true => fs::hard_link(tree.path("a/versions.tf"), tree.path("b/versions.tf")),
            false => symlink("../a/versions.tf", tree.path("b/versions.tf")),
        }
        .unwrap();
        tree
    }

    #[test]
    fn a_file_that_two_modules_need_differently_is_named_and_left() {
        for is_hard in [false, true] {
            let tree = linked(APPLICATION, is_hard);
            let (before, printed) = (tree.files(), tree.migrate(write_all()));
            assert_has(&printed, "- a/versions.tf and b/versions.tf are one file");
            assert_has(&printed, "error: ");
            assert_eq!(tree.files(), before);
        }
    }

    #[test]
    fn a_file_that_they_need_alike_keeps_its_links_and_its_mode() {
        for is_hard in [false, true] {
            let tree = linked("module \"a\" { source = \"../a\" }", is_hard);
            fs::set_permissions(tree.path("a/versions.tf"), Permissions::from_mode(0o640)).unwrap();
            assert_has(&tree.settle(recursive).file("b/versions.tf"), "\">= 0.46\"");
            let [a, b] =
                ["a", "b"].map(|m| fs::metadata(tree.path(m).join("versions.tf")).unwrap());
            assert_eq!((a.ino(), a.mode() & 0o777), (b.ino(), 0o640));
            assert_eq!(tree.path("b/versions.tf").is_symlink(), !is_hard);
            assert_eq!(tree.files().len(), 4);
        }
    }

    #[test]
    fn a_link_out_of_the_folder_is_noted() {
        let printed = linked(PROJECT, false).migrate(Migrate {
            dir: "b".into(),
            ..write()
        });
        assert_has(&printed, "- versions.tf is a link to ../a/versions.tf.");
    }
}
