package pipeline

deny[message] {
  step := input.pipeline.stages[_].stage.spec.execution.steps[_].step
  step.type == "ShellScript"
  regex.match(`\bsudo\b`, step.spec.source.spec.script)
  message := sprintf("The step '%s' must not use sudo.", [step.name])
}
