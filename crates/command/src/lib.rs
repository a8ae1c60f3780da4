//! A provider's `main`: it serves the CLI that started it, or takes a command from a person.

/// As `println!`, but a reader that has gone, as `head` does, stops nothing halfway.
macro_rules! say {
    ($($text:tt)*) => {{
        use std::io::Write;
        let _ = writeln!(std::io::stdout(), $($text)*);
    }};
}

mod install;
mod packaging;
mod source;

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use clap::{FromArgMatches, Subcommand};
use provider_core::{Declared, Provider};

use crate::install::Installation;
pub use crate::install::{Constraints, LOCAL_MIRROR, drop_in_removal, lock_entry, plugin_folder};
pub use crate::packaging::{
    Contents, checksum_line, drop_in_note, executable_name, host_platform, is_drop_in,
};
pub use crate::source::Namespace;

/// A provider's `main`. Its help and its `install` also show `notice`.
pub fn main<P: Provider, C: Commands>(notice: &'static str) -> ExitCode {
    run::<P, C>(Program {
        notice: Some(notice),
        ..Program::of::<P>()
    })
}

/// The `main` of a provider that serves `DropIn` where it is installed under that one's address.
pub fn main_with<P: Provider, DropIn: Provider, C: Commands>() -> ExitCode {
    if provider_core::started_as_plugin() && is_started_as(Program::of::<DropIn>().name) {
        return provider_core::serve::<DropIn>();
    }
    run::<P, C>(Program {
        drop_in: Some(DropIn::SOURCE),
        ..Program::of::<P>()
    })
}

/// The protocol does not tell a provider its address, but the CLI picks the file by its name.
fn is_started_as(provider: &str) -> bool {
    let path = std::env::args_os().next().unwrap_or_default();
    let name = Path::new(&path).file_name().unwrap_or_default();
    packaging::is_executable_of(provider, &name.to_string_lossy())
}

fn run<P: Provider, C: Commands>(program: Program) -> ExitCode {
    if provider_core::started_as_plugin() {
        return provider_core::serve::<P>();
    }
    let mut parser = Command::<C>::augment_subcommands(clap::Command::new(program.file_name()))
        .version(program.version)
        .about(P::Settings::block().doc)
        .after_help(program.usage());
    // Go's providers take it as a flag, and editors' launch files are written for those.
    let words = std::env::args_os().enumerate().map(|(at, word)| match at {
        1 if word == "-debug" || word == "--debug" => std::ffi::OsString::from("debug"),
        _ => word,
    });
    let matches = (parser.try_get_matches_from_mut(words)).unwrap_or_else(|e| e.exit());
    if matches.subcommand().is_none() {
        let _ = write!(io::stderr(), "{}", parser.render_help());
        return ExitCode::FAILURE;
    }
    let done = match Command::<C>::from_arg_matches(&matches).unwrap_or_else(|e| e.exit()) {
        Command::Install(installation) => installation.install(&program, C::constraints),
        Command::Uninstall(installation) => installation.uninstall(&program),
        Command::Debug { source } => {
            let namespace = source.unwrap_or_else(|| Namespace::public(program.namespace));
            provider_core::serve_attached::<P>(&namespace.source(program.name))
                .map_err(|error| anyhow!("{error}"))
        }
        Command::Own(command) => command.run(),
    };
    if let Err(error) = done {
        let _ = writeln!(io::stderr(), "error: {error:#}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

/// The commands that one provider adds.
pub trait Commands: Subcommand {
    fn run(self) -> Result<()>;

    /// What the modules of a working directory ask of the provider that a drop-in replaces.
    fn constraints(_dir: &Path, _namespace: &Namespace) -> Constraints {
        Constraints::default()
    }
}

#[derive(Subcommand)]
enum Command<C: Commands> {
    /// Copy this program to where `terraform init` and `tofu init` find it
    Install(Installation),
    /// Remove what `install` copied
    Uninstall(Installation),
    /// Stay running, and print the TF_REATTACH_PROVIDERS that leads the CLI here (also `-debug`)
    Debug {
        /// The address to use in place of the public one
        #[arg(long, value_name = "HOST/NAMESPACE")]
        source: Option<Namespace>,
    },
    #[command(flatten)]
    Own(C),
}

struct Program {
    namespace: &'static str,
    name: &'static str,
    version: &'static str,
    /// The source of the provider whose place it can take.
    drop_in: Option<&'static str>,
    notice: Option<&'static str>,
}

impl Program {
    fn of<P: Provider>() -> Self {
        let (namespace, name) = P::SOURCE.split_once('/').unwrap_or_default();
        Self {
            namespace,
            name,
            version: P::VERSION,
            drop_in: None,
            notice: None,
        }
    }

    fn file_name(&self) -> String {
        format!("terraform-provider-{}", self.name)
    }

    fn usage(&self) -> String {
        format!(
            "This program is a plugin: Terraform or OpenTofu starts it. Run its `install` command, \
             put this in\neach module, and run `terraform init` or `tofu init`:\n\n{}\n{}",
            Namespace::public(self.namespace).requirement(self.name, self.version),
            self.notice()
        )
    }

    /// A paragraph, or nothing.
    fn notice(&self) -> String {
        (self.notice).map_or_else(String::new, |notice| format!("{notice}\n"))
    }
}
