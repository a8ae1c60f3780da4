data "harness_application" "shop" {
  name = "shop"
}

resource "harness_provisioner_shell_script" "example" {
  app_id      = data.harness_application.shop.id
  name        = "hosts"
  description = "Leases hosts from the inventory."
  tags        = ["team:platform", "reviewed"]

  script_body = <<-EOT
    set -euo pipefail
    inventory lease --size "$size" --json > "$PROVISIONER_OUTPUT_PATH"
  EOT

  variable {
    name  = "size"
    value = "small"
  }

  variable {
    name = "admin_password"
    type = "ENCRYPTED_TEXT"
  }
}
