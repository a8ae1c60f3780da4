## Protect the images of releases

resource "harness_har_lifecycle_rule" "example" {
  org_id     = "default"
  project_id = "shop"
  name       = "Keep releases"
  action     = "PROTECT"

  apply_to {
    mode = "ALL_IN_SCOPE"
  }

  filter_config {
    package_type             = "DOCKER"
    tag_name_allowed_pattern = ["v*"]
  }
}
