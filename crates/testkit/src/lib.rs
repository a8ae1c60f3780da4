//! Drives a real Terraform or OpenTofu CLI against the emulator.
//!
//! A [`Workspace`] takes HCL and gives plans, state and diagnostics. A [`Lifecycle`] takes one
//! type's examples through all that a user does with it. Nothing here panics, so a test returns
//! [`Result`]:
//!
//! ```ignore
//! let workspace = Workspace::seeded(Provider::Platform)?;
//! workspace.config(project("Books"))?.apply()?;
//! let plan = workspace.config(project("Films"))?.plan()?;
//! assert_eq!(plan.actions(), [("harness_project.example", Action::Update)]);
//! ```

mod adoption;
mod catalog;
mod diagnostic;
mod environment;
mod example;
mod export;
mod fullest;
mod hcl;
mod installed;
pub mod json;
mod lifecycle;
mod named_types;
pub mod paths;
mod plan;
mod process;
mod provider;
mod rules;
mod run;
pub mod schema;
mod state;
pub mod tools;
mod unpacked;
mod whole_example;
mod workspace;
pub mod world;

pub use anyhow::Result;
pub use harness_emulator::{Effect, Emulator, Exchange, Fault};
pub use insta;

pub use crate::catalog::check_catalog;
pub use crate::diagnostic::{Diagnostic, Diagnostics, Severity};
pub use crate::example::{Example, Variant};
pub use crate::export::Exported;
pub use crate::lifecycle::{Applied, Lifecycle, Step, Transcript};
pub use crate::plan::{Change, Plan};
pub use crate::process::Running;
pub use crate::provider::{Plugin, Provider};
pub use crate::rules::{Law, misfits};
pub use crate::run::{Action, Run};
pub use crate::schema::{Schema, schema};
pub use crate::state::{Instance, Mode, Resource, State};
pub use crate::unpacked::wait_until_startable;
pub use crate::workspace::Workspace;
