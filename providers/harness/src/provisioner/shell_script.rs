use provider_core::Resource;

use super::Provisioner;
use super::parts::Inputs;

/// A script that a workflow runs on a delegate to build or to find infrastructure.
#[derive(Resource)]
#[tf(name = "harness_provisioner_shell_script", calls = Provisioner, data_source)]
#[tf(is = "type = SHELL_SCRIPT")]
pub struct ShellScript {
    #[tf(flatten)]
    provisioner: Provisioner,
    /// The Bash script. It writes its outputs, as JSON, to the file `$PROVISIONER_OUTPUT_PATH`.
    script_body: String,
    #[tf(flatten)]
    inputs: Inputs,
}
