variable "teams" {
  description = "Each team, by the identifier of its project."
  type        = map(object({ name = string, repository = string }))
  default = {
    checkout = { name = "Checkout", repository = "checkout" }
    search   = { name = "Search", repository = "product-search" }
  }
}

variable "github_token" {
  description = "Reads the teams' repositories, and registers webhooks on them."
  type        = string
  sensitive   = true
}
