//! A stateful local Harness, for both generations.
