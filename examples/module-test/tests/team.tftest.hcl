variables {
  team = "order_history"
}

run "creates_the_project" {
  assert {
    condition     = harness_project.team.name == "Order History"
    error_message = "The project is not named after the team."
  }

  # Only a server can answer this one.
  assert {
    condition     = startswith(harness_project.team.color, "#")
    error_message = "Harness gave the project no colour."
  }
}

run "adds_production" {
  variables {
    environments = ["staging", "production"]
  }

  assert {
    condition     = [for one in harness_environment.all : one.id if one.type == "Production"] == ["production"]
    error_message = "Exactly one environment must count as production."
  }
}

run "refuses_production_alone" {
  command = plan

  variables {
    environments = ["production"]
  }

  expect_failures = [var.environments]
}
