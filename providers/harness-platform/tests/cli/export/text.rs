//! The account's own words stay text, and its files stay bytes.

use std::fs;

use harness_testkit::{Action, Result, Workspace, tools};
use serde_json::json;

use super::PLATFORM;

const AWKWARD: &str = "../../${file(\"x\")} $${a} %${b} $%{ if c }\\ \"q\"\r\n\tü # /* <<EOT $";
const PICTURE: &[u8] = b"\x89PNG\r\n\x00\xff\xfe";
const SCRIPT: &str = "\u{feff}echo ${HOME} e\u{301}\r\n\r\n";
const REGO: &str = "package pipeline\r\n\r\n# ${not} %{ hcl }\r\n";

const ACCOUNT: &str = r#"
variable "text" {}

resource "harness_variables" "twins" {
  for_each = { a_b = "one", A_B = "two", "a$b" = "three" }

  identifier  = each.key
  name        = each.value
  description = var.text
  type        = "String"

  spec {
    value_type  = "FIXED"
    fixed_value = replace(var.text, "\n", "")
  }
}

resource "harness_dashboard_folder" "awkward" {
  name = var.text
}

resource "harness_gitops_agent" "tagged" {
  identifier = "tagged"
  name       = "Tagged"
  type       = "MANAGED_ARGO_PROVIDER"
  tags       = { (var.text) = var.text, "for" = "x", "a.b $${c}" = "y", plain = "z" }

  metadata {
    namespace = "argo"
  }
}

resource "harness_file_store_file" "file" {
  for_each = { picture = "picture.png", script = "script.sh", code = "code.tf" }

  identifier        = each.key
  name              = each.value
  parent_identifier = "Root"
  file_content_path = replace(each.value, ".tf", ".tf.txt")
}

resource "harness_policy" "crlf" {
  identifier = "crlf"
  name       = "CRLF"
  rego       = file("policy.rego")
}
"#;

#[test]
fn awkward_text_reaches_neither_the_code_nor_a_path() -> Result<()> {
    let source = Workspace::new(PLATFORM)?;
    source.write(
        "terraform.tfvars.json",
        json!({"text": AWKWARD}).to_string(),
    )?;
    source.write("picture.png", PICTURE)?;
    source.write("script.sh", SCRIPT)?;
    source.write("code.tf.txt", "a=1")?;
    source.write("policy.rego", REGO)?;
    source.config(ACCOUNT)?.apply()?;

    let types = "variables,dashboard_folder,gitops_agent,file_store_file,policy";
    let exported = source.export(PLATFORM, &["--types", types])?.succeeded()?;
    let file = |name| exported.files[&format!("files/{name}")].as_slice();
    assert_eq!(file("file_store_file/account_picture.png"), PICTURE);
    assert_eq!(file("file_store_file/account_script.sh"), SCRIPT.as_bytes());
    assert_eq!(file("file_store_file/account_code.tf.txt"), b"a=1");
    assert_eq!(file("policy/account_crlf.rego"), REGO.as_bytes());
    let imports = exported.text("imports.tf").to_lowercase();
    let names = imports
        .lines()
        .filter_map(|it| it.strip_prefix("  to = harness_variables."));
    let names = std::collections::BTreeSet::from_iter(names);
    assert_eq!(names.len(), 3, "{imports}");
    assert!(
        names
            .iter()
            .all(|it| it.starts_with("account_") && it.ends_with("_a_b"))
    );

    // An empty plan shows that the CLI reads each text as the server has it.
    let workspace = exported.adopted(&source, &tools::NEWEST_TERRAFORM)?;

    let edited = [PICTURE, b"\xfd"].concat();
    let path = "files/file_store_file/account_picture.png";
    fs::write(workspace.path().join(path), &edited)?;
    let changes = Vec::from_iter(workspace.apply()?.changes);
    let address = "harness_file_store_file.account_picture";
    assert_eq!(changes, [(address.into(), Action::Update)]);
    workspace.assert_settles()?;
    let again = workspace.export(PLATFORM, &["--types", "file_store_file"])?;
    assert_eq!(again.files[path], edited);
    Ok(())
}

#[test]
fn an_object_in_git_points_there_and_references_form_no_cycle() -> Result<()> {
    let mut source = Workspace::seeded(PLATFORM)?;
    let service = "resources/harness_service/full.tf";
    let service = harness_testkit::Example::read(PLATFORM, service)?;
    let pipelines = r#"
        resource "harness_pipeline" "chained" {
          for_each = { ping = "pong", pong = "ping" }

          org_id     = "default"
          project_id = "shop"
          identifier = each.key
          name       = each.key
          yaml = yamlencode({ pipeline = {
            identifier = each.key, name = each.key, orgIdentifier = "default", projectIdentifier = "shop"
            stages = [{ stage = {
              identifier = "next", name = "Next", type = "Pipeline"
              spec       = { org = "default", project = "shop", pipeline = each.value }
            } }]
          } })
        }"#;
    source
        .expect_warning("")
        .config(service + pipelines)?
        .apply()?;

    let exported = (source.export(PLATFORM, &["--types", "service,pipeline"])?).succeeded()?;
    let code = exported.code();
    assert!(code.contains("= \".harness/services/cart.yaml\""), "{code}");
    assert!(!code.contains("default_shop_cart.yaml") && !code.contains("commit"));
    let waits_for = |name| code.contains(&format!("[harness_pipeline.default_shop_{name}]"));
    assert_eq!(
        [waits_for("ping"), waits_for("pong")],
        [true, false],
        "{code}"
    );
    exported.adopted(&source, &tools::OPENTOFU).map(drop)
}
