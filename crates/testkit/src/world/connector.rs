use anyhow::Result;
use harness_emulator::Emulator;
use serde_json::json;

use super::platform::create;

const READ_SECRET: &str = "\
template:
  identifier: read_secret
  name: Read a secret
  versionLabel: '1'
  type: SecretManager
  spec:
    shell: Bash
    onDelegate: true
    source: {type: Inline, spec: {script: 'secret=$(pass show $store/$key)'}}
    environmentVariables:
      - {name: store, type: String, value: <+input>}
      - {name: key, type: String, value: <+input>}
";

/// The account's secret manager template `read_secret`, in version `1`.
pub(super) fn seed(emulator: &Emulator) -> Result<()> {
    let template = json!({"template_yaml": READ_SECRET});
    create(emulator, "/v1/templates", template)
}
