# This must fail: the policy `no_sudo` denies the pipeline.
run "saves_a_script_with_sudo" {
  variables {
    team              = "order_history"
    smoke_test_script = "sudo systemctl status shop"
  }
}
