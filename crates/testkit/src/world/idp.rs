use harness_emulator::Emulator;

const SEARCH: &str = "apiVersion: harness.io/v1
kind: Component
orgIdentifier: default
projectIdentifier: shop
identifier: search
name: Search
";

/// A catalog entity's file in the repository `definitions`, from which no entity is made yet.
pub(super) fn seed(emulator: &Emulator) {
    let path = ".harness/catalog/search.yaml";
    emulator.platform(|platform| platform.git().commit("definitions", "main", path, SEARCH));
}
