## Hosts from a script

data "harness_application" "shop" {
  name = "shop"
}

resource "harness_provisioner_shell_script" "example" {
  app_id      = data.harness_application.shop.id
  name        = "hosts"
  script_body = "inventory list --json > \"$PROVISIONER_OUTPUT_PATH\""
}
