//! Custom dashboards, and the folders that hold them.

#[allow(clippy::module_inception, reason = "each type has a file of its name")]
mod dashboard;
mod folder;
mod folder_list;

use harness_platform_api::Platform;
use provider_core::{Block, Tags, Types};

use crate::rest::RestTypes;

pub fn types(types: &mut Types<Platform>) {
    types.family("Dashboards");
    types.rest::<dashboard::Dashboard>();
    types.rest::<folder::DashboardFolder>();
    types.rest::<folder::UnderItsOldName>();
    types.data_source::<folder_list::FolderList>();
}

/// What the data sources have in common with all others, although this service has no such thing.
#[derive(Block)]
struct NoEntity {
    /// It has no effect.
    #[tf(data_source_only, lookup, no_effect)]
    identifier: Option<String>,
    /// Always empty.
    #[tf(data_source_only, no_default_tags)]
    tags: Tags,
}
