data "harness_idp_catalog_entity" "example" {
  org_id     = harness_idp_catalog_entity.example.org_id
  project_id = harness_idp_catalog_entity.example.project_id
  kind       = harness_idp_catalog_entity.example.kind
  identifier = harness_idp_catalog_entity.example.identifier
}
