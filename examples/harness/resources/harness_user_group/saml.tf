## Members from a SAML group

data "harness_sso_provider" "saml" {
  name = "Company sign-in"
}

resource "harness_user_group" "example" {
  name = "Payroll team"

  saml_settings {
    sso_provider_id = data.harness_sso_provider.saml.id
    group_name      = "payroll-staff"
  }

  permissions {
    account_permissions = ["VIEW_AUDITS"]
  }
}
