## Delete old snapshots every night

resource "harness_har_lifecycle_rule" "example" {
  org_id       = "default"
  project_id   = "shop"
  name         = "Clear old snapshots"
  description  = "Keeps the last ten, and any that is in use."
  action       = "DELETE"
  package_type = "MAVEN"

  apply_to {
    mode       = "EXPLICIT"
    registries = ["shop-jars"]
  }

  criteria {
    match = "ALL"

    rules {
      type  = "KEEP_LAST_N"
      value = 10
    }

    rules {
      type  = "UNUSED_FOR"
      value = 3
      unit  = "MONTHS"
    }
  }

  filter_config {
    package_type                 = "MAVEN"
    group_id_allowed_pattern     = ["com.example.*"]
    package_name_allowed_pattern = ["shop-*"]
    version_name_allowed_pattern = ["*-SNAPSHOT"]
  }

  schedule {
    expression = "0 2 * * *"
    timezone   = "Europe/Berlin"
  }
}
