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
        "only a peer that reads nothing: the Go provider's refresh empties the \
         `template_applied_pipeline_yaml` that we fill in, and then plans nothing",
    ),
    swap(
        "harness_platform_template_filters",
        "resource",
        "the Go provider too reads the default `filter_visibility`, and plans to remove it",
    ),
];
