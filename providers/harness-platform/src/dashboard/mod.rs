//! Custom dashboards, and the folders that hold them.

mod copy;
mod folder;
mod folder_list;

use crate::common::*;

pub fn types(types: &mut Types<Platform>) {
    types.family("Dashboards");
    types.resource::<copy::Dashboard>();
    types.resource::<folder::DashboardFolder>();
    types.resource::<folder::UnderItsOldName>();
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
