## With a README, a license and a .gitignore

resource "harness_repo" "example" {
  org_id         = "default"
  project_id     = "shop"
  identifier     = "checkout"
  default_branch = "trunk"
  readme         = true
  git_ignore     = "Rust"
  license        = "mit"
}
