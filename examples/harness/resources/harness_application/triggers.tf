## Restrict its triggers

# Harness must have enabled each of these settings for the account.
resource "harness_application" "example" {
  name = "Billing"

  is_manual_trigger_authorized = true
  are_webhook_secrets_mandated = true
  disable_triggers             = true
}
