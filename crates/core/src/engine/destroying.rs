//! Whether the CLI is running a destroy.
//!
//! A destroy starts with an ordinary plan of the configuration, and an error there ends it. Nothing
//! in the protocol tells that plan from another, so this goes by the CLI's command line.

use std::sync::LazyLock;

/// The variables through which the CLI takes more arguments.
const MORE_ARGUMENTS: [&str; 3] = ["TF_CLI_ARGS", "TF_CLI_ARGS_apply", "TF_CLI_ARGS_plan"];

/// False where it cannot be told, as on Windows.
pub(super) fn is_destroying() -> bool {
    static ANSWER: LazyLock<bool> = LazyLock::new(|| {
        let more = MORE_ARGUMENTS.iter().flat_map(std::env::var);
        let line = Vec::from_iter([command_line().unwrap_or_default()].into_iter().chain(more));
        asks_to_destroy(&line.join(" "))
    });
    *ANSWER
}

fn asks_to_destroy(line: &str) -> bool {
    let words = || line.split(['\0', ' ', '\n']);
    let command = words().find(|word| ["apply", "destroy", "plan"].contains(word));
    let is_flag = |word: &str| {
        word.starts_with('-') && ["destroy", "destroy=true"].contains(&word.trim_start_matches('-'))
    };
    command == Some("destroy") || words().any(is_flag)
}

/// That of the process which started the provider.
#[cfg(unix)]
fn command_line() -> Option<String> {
    let parent = std::os::unix::process::parent_id().to_string();
    let from_ps = || {
        let mut ps = std::process::Command::new("/bin/ps");
        Some(
            ps.args(["-ww", "-o", "args=", "-p", &parent])
                .output()
                .ok()?
                .stdout,
        )
    };
    let line = std::fs::read(format!("/proc/{parent}/cmdline"))
        .ok()
        .or_else(from_ps)?;
    Some(String::from_utf8_lossy(&line).into_owned())
}

#[cfg(not(unix))]
fn command_line() -> Option<String> {
    None
}
