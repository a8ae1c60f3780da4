data "harness_har_registry" "example" {
  identifier = harness_har_registry.example.identifier
  parent_ref = harness_har_registry.example.parent_ref
  space_ref  = harness_har_registry.example.space_ref
}
