use std::fs;
use std::path::Path;

use harness_emulator::{AccountFile, Emulator, Snapshot};
use serde_json::{Value, json};

use super::{PIPELINES, graphql, issue_token, ok, pipeline, seeded, serve, works_as_key, write};

fn save(emulator: &Emulator, path: &Path) {
    let file = AccountFile::new(path).unwrap();
    file.save(&emulator.snapshot()).unwrap();
}

#[test]
fn an_account_of_both_generations_comes_back_whole() {
    let first = seeded(include_str!("everything.yaml"));
    let create = r#"mutation { createApplication(input: {name: "shop"}) { application { id } } }"#;
    let application = graphql(&first, create)["createApplication"].take();
    let mut in_git = pipeline("build", "");
    in_git["git_details"] =
        json!({"store_type": "REMOTE", "repo_name": "a", "file_path": "a.yaml"});
    ok(&first, "POST", PIPELINES, in_git);
    ok(
        &first,
        "POST",
        "/ng/api/connectors/testConnection/harnessSecretManager",
        Value::Null,
    );
    let token = issue_token(&first, "ci", json!({}));

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("account.json");
    save(&first, &path);
    let second = serve(Snapshot::load(&path).unwrap());
    assert_eq!(second.objects(), first.objects());
    for target in [
        &format!("{PIPELINES}/build"),
        "/ng/api/connectors/harnessSecretManager",
        "/ng/api/settings/cache_version",
        "/authz/api/permissions",
    ] {
        let [before, after] = [&first, &second].map(|it| ok(it, "GET", target, Value::Null));
        assert_eq!(after, before);
    }
    let read = graphql(&second, r#"{ applicationByName(name: "shop") { id } }"#);
    assert_eq!(read["applicationByName"], application["application"]);
    assert!(works_as_key(&second, &token));
    assert!(!fs::read_to_string(&path).unwrap().contains(&token));
}

#[cfg(unix)]
#[test]
fn the_file_is_replaced_whole_and_is_for_its_owner_alone() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let path = write(folder.path(), "account.json", "");
    fs::set_permissions(&path, fs::Permissions::from_mode(0o644)).unwrap();
    let [link, old] = ["link", "old"].map(|name| folder.path().join(name));
    symlink(&path, &link).unwrap();
    fs::hard_link(&path, &old).unwrap();

    save(&seeded(""), &link);
    assert!(Snapshot::load(&path).is_ok() && link.is_symlink());
    assert_eq!(fs::read(old).unwrap(), b"", "it was written in place");
    assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3);
}

#[test]
fn a_damaged_file_is_neither_loaded_nor_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("account.json");
    save(&seeded(""), &path);
    let sound = fs::read_to_string(&path).unwrap();
    for (content, cause) in [
        (sound[..sound.len() / 2].to_owned(), "is damaged"),
        (sound.replacen("admin@", "bdmin@", 1), "checksum"),
        (
            sound.replace(r#""format_version":1"#, r#""format_version":7"#),
            "format version 7",
        ),
        (
            r#"{"format_version": "sesame"}"#.to_owned(),
            "no saved account",
        ),
        ("users: []".to_owned(), "no saved account"),
    ] {
        fs::write(&path, &content).unwrap();
        for error in [Snapshot::load(&path).err(), AccountFile::new(&path).err()] {
            let error = format!("{:#}", error.expect(cause));
            assert!(
                error.contains(cause) && !error.contains("sesame"),
                "{error}"
            );
        }
        assert_eq!(fs::read_to_string(&path).unwrap(), content);
    }
}
