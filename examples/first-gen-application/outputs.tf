output "webhook_url" {
  description = "The address to which GitHub should send pushes."
  value       = harness_trigger.staging_on_push.on_webhook[0].url
  sensitive   = true
}

output "staging_deployment" {
  description = "How the deployment to staging ended, and its page in Harness."

  value = {
    status = harness_execution.staging.status
    url    = harness_execution.staging.url
  }
}
