## Upload a local file

resource "harness_file_store_file" "example" {
  org_id            = "default"
  project_id        = "shop"
  identifier        = "values"
  name              = "cart-values.yaml"
  description       = "Helm values of the cart service."
  parent_identifier = "Root"
  file_content_path = "${path.module}/values.yaml"
  file_usage        = "MANIFEST_FILE"
  mime_type         = "yaml"
}
