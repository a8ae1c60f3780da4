# This must fail: tests/seed.yaml makes the run fail, and the module waits for it.
run "runs_the_smoke_test" {
  variables {
    team           = "order_history"
    run_smoke_test = true
  }
}
