//! Waiting for the end: that of the command, or else a signal.

use std::ffi::OsString;
use std::process::{ExitCode, ExitStatus};

use anyhow::{Context, Result};
use tokio::process::{Child, Command};

pub use self::system::Signals;

pub fn start(
    program: &OsString,
    arguments: &[OsString],
    environment: Vec<(&str, String)>,
) -> Result<Child> {
    (Command::new(program).args(arguments))
        .envs(environment)
        .spawn()
        .with_context(|| format!("cannot start {}", program.display()))
}

/// Lets a command run to its end, whatever signals come: Terraform needs the server in order to stop cleanly.
///
/// `on_signal` is called at each, since the next may be one that cannot be caught.
pub async fn wait(
    mut child: Child,
    signals: &mut Signals,
    on_signal: impl Fn(),
) -> Result<ExitCode> {
    loop {
        tokio::select! {
            status = child.wait() => return Ok(exit_code(status?)),
            signal = signals.next() => {
                on_signal();
                system::pass_on(signal, &child);
            }
        }
    }
}

fn exit_code(status: ExitStatus) -> ExitCode {
    let code = system::code(status).and_then(|code| u8::try_from(code).ok());
    code.map_or(ExitCode::FAILURE, ExitCode::from)
}

#[cfg(unix)]
mod system {
    use std::os::unix::process::ExitStatusExt;
    use std::process::{Command, ExitStatus};

    use futures_util::future::OptionFuture;
    use rustix::process::{Pid, Signal, kill_process};
    use tokio::signal::unix::{self, SignalKind};

    use super::Child;

    /// The signals that ask a process to end. None ends this one by itself any more.
    pub struct Signals {
        interrupt: unix::Signal,
        terminate: unix::Signal,
        hangup: Option<unix::Signal>,
    }

    impl Signals {
        pub fn listen() -> std::io::Result<Self> {
            Ok(Self {
                interrupt: unix::signal(SignalKind::interrupt())?,
                terminate: unix::signal(SignalKind::terminate())?,
                hangup: (!is_hangup_ignored())
                    .then(|| unix::signal(SignalKind::hangup()))
                    .transpose()?,
            })
        }

        pub async fn next(&mut self) -> Signal {
            let hangup = OptionFuture::from(self.hangup.as_mut().map(unix::Signal::recv));
            tokio::select! {
                _ = self.interrupt.recv() => Signal::INT,
                _ = self.terminate.recv() => Signal::TERM,
                Some(_) = hangup => Signal::HUP,
            }
        }
    }

    /// As under `nohup`, which listening would undo. Safe Rust cannot ask, but a child inherits it.
    fn is_hangup_ignored() -> bool {
        let probe = Command::new("/bin/sh")
            .args(["-c", "kill -HUP $$"])
            .output();
        probe.is_ok_and(|probe| probe.status.success())
    }

    /// As a shell gives it.
    pub fn code(status: ExitStatus) -> Option<i32> {
        status.code().or_else(|| Some(128 + status.signal()?))
    }

    /// A terminal sends Ctrl-C to the command too, and Terraform gives up its state at a second one.
    pub fn pass_on(signal: Signal, child: &Child) {
        let pid = child.id().and_then(|id| Pid::from_raw(id.try_into().ok()?));
        if let Some(pid) = pid.filter(|_| signal != Signal::INT) {
            // This fails only when the command has ended already.
            let _ = kill_process(pid, signal);
        }
    }
}

#[cfg(windows)]
mod system {
    use tokio::signal::windows::{CtrlC, ctrl_c};

    use super::Child;

    pub struct Signals(CtrlC);

    impl Signals {
        pub fn listen() -> std::io::Result<Self> {
            ctrl_c().map(Self)
        }

        pub async fn next(&mut self) -> Option<()> {
            self.0.recv().await
        }
    }

    pub fn code(status: std::process::ExitStatus) -> Option<i32> {
        status.code()
    }

    /// The console sends Ctrl-C to the command too.
    pub fn pass_on(_: Option<()>, _: &Child) {}
}
