//! The commands that read a whole account. `export` writes it as a root module, and `doctor` checks
//! the provider against it.
//!
//! They know no type. The engine lists, reads and plans each one by its declaration, and the
//! provider's [`AccountLayout`] says how its lists hang together.

mod configuration;
mod doctor;
mod export;
mod inventory;
mod layout;
mod problem;
mod progress;
mod session;

use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, Subcommand};
use provider_core::Provider;

pub use crate::layout::{
    AccountLayout, Caller, Filler, Fixed, InGit, Level, Membership, Overlap, Upload,
};
use crate::session::Session;

/// The options by which a user names a part of the account.
pub trait Within: Args {
    /// One name for each [`Level`], from the top, as far down as the options go.
    fn path(self) -> Vec<String>;
}

#[derive(Subcommand)]
pub enum Survey<W: Within> {
    /// Write the account as a root module, with its `import` blocks. It only reads
    #[command(after_help = SETTINGS)]
    Export {
        /// The folder to write, which must be empty or new
        #[arg(long, value_name = "DIR")]
        out: PathBuf,
        #[command(flatten)]
        within: W,
        /// Only these resource types. A final `*` stands for any ending
        #[arg(long, value_name = "A,B", value_delimiter = ',')]
        types: Vec<String>,
    },
    /// Check this provider against a few objects of each type. It only reads, and shows no value
    #[command(after_help = SETTINGS)]
    Doctor {
        #[command(flatten)]
        within: W,
        /// Only these resource types. A final `*` stands for any ending
        #[arg(long, value_name = "A,B", value_delimiter = ',')]
        types: Vec<String>,
    },
}

const SETTINGS: &str = "The key, the endpoint and the other settings come from the provider's own \
    HARNESS_* variables.";

impl<W: Within> Survey<W> {
    pub fn run<P: Provider>(self, layout: &'static AccountLayout) -> Result<()> {
        match self {
            Self::Export { out, within, types } => {
                export::run(&Session::start::<P>(layout, within.path(), &types)?, &out)
            }
            Self::Doctor { within, types } => {
                doctor::run(&Session::start::<P>(layout, within.path(), &types)?)
            }
        }
    }
}
