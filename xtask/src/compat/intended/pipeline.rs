use super::{Intended, swap};

pub const INTENDED: &[Intended] = &[
    swap(
        "harness_platform_pipeline",
        "from_git",
        "the Go provider too reads the imported description and tags, and plans to remove them",
    ),
    swap(
        "harness_platform_input_set",
        "from_git",
        "the Go provider too reads the imported description, and plans to remove it",
    ),
    swap(
        "harness_platform_pipeline",
        "full",
        "we fill in `template_applied_pipeline_yaml`; the Go provider never asks for it",
    ),
    swap(
        "harness_platform_gitx_webhook",
        "resource",
        "we read `is_enabled`, which the Go provider neither sends nor reads",
    ),
    swap(
        "harness_platform_template_filters",
        "resource",
        "the Go provider too reads the default `filter_visibility`, and plans to remove it",
    ),
];
