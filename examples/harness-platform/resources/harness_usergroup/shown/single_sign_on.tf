## Members from a SAML group

resource "harness_usergroup" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "operations"
  name       = "Operations"

  sso_linked              = true
  linked_sso_id           = "corporate_saml"
  linked_sso_type         = "SAML"
  linked_sso_display_name = "Corporate sign-in"
  sso_group_id            = "shop-operations"
  sso_group_name          = "shop-operations"
}
